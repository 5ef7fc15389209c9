"""What the questions of this game have in common."""

from collections.abc import Iterable, Iterator

from engine.contract import Choice, Question
from engine.steps import Ask
from games.wizards.state import Quest
from games.wizards.words import garrison, prize_name, strength

BACK = Choice("back", "Back")


class Decision(Ask[Quest], frozen=True):
    """A question for the player whose turn it is. A deadline takes the last public choice."""

    def prompt(self, quest: Quest) -> str:
        raise NotImplementedError

    def choices(self, quest: Quest) -> Iterable[Choice]:
        raise NotImplementedError

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        """Takes a choice's id, split at its colons."""
        raise NotImplementedError

    def default(self, quest: Quest, choices: tuple[Choice, ...]) -> str:
        return next((choice for choice in reversed(choices) if not choice.private), choices[-1]).id

    def ask(self, quest: Quest) -> Iterator[Question]:
        choices, key = tuple(self.choices(quest)), str(self.__struct_config__.tag)
        yield Question(quest.seat, key, self.prompt(quest), choices, self.default(quest, choices))

    def answer(self, quest: Quest, seat: int, choice: str) -> None:
        self.decide(quest, *choice.split(":"))


def pick_space(quest: Quest, kind: str, spaces: Iterable[str], menu: str) -> Iterator[Choice]:
    """A menu of spaces, each with what stands there and what it means to the player."""
    own = [t for t in quest.board.treasures if t.owner == quest.seat and t.status != "home"]
    notes = {
        near: f"next to your treasure in {t.space}" for t in own if t.lying for near in quest.ways[t.space]
    }
    notes |= {t.space: f"with your {prize_name(quest.content, t)}" for t in own}
    notes[quest.player.home] = "your Home Castle"
    for space in spaces:
        army = quest.armies[space]
        holds = strength(army) if army.owner == quest.seat else garrison(army)
        hint = f"{holds} · {notes[space]}" if space in notes else holds
        yield Choice(f"{kind}:{space}", space, hint=hint, group=menu)
