"""The blank Petition Card's eleven events, from Thomas Boeche's variant."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from engine.contract import Choice
from engine.prose import count
from games.wizards import wilds
from games.wizards.asking import Decision, pick_space
from games.wizards.events import cards as told
from games.wizards.island import SIDES
from games.wizards.state import ORCS, Quest
from games.wizards.war.treasures import deliver, slay
from games.wizards.words import prize_name, region_name

LASTS = 2
"""Turns of peace, and phases of exile or plague."""
HOST_TROOPS = 10
HOST_CAMPAIGNS = 2


def marvel(quest: Quest) -> None:
    board, dice = quest.board, quest.chance.dice(2, SIDES)
    quest.tell(told.Marvelled(quest.seat, dice))
    match sum(dice):
        case 3:
            for player in board.players:
                player.peace = LASTS
        case 5:
            board.bridges = False
            if quest.flooded:
                quest.tell(told.Flooded())
        case 9:
            board.banished, board.dragon = LASTS, None
        case 10:
            board.plague = LASTS
        case 12:
            quest.player.reserve += HOST_TROOPS
            board.turn.anywhere = HOST_TROOPS if quest.content.as_printed else 0
            board.turn.campaigns += HOST_CAMPAIGNS
        case total if any(_BOONS[total].offers(quest)):
            quest.then(_BOONS[total])
        case _:
            quest.tell(told.Forgone(quest.seat, declined=False))


class Boon(Decision, frozen=True):
    """An event that says "may", and so can be declined."""

    harmless: ClassVar[bool] = False
    """True if taking it can only help, so that a deadline takes it too."""

    def offers(self, quest: Quest) -> Iterable[Choice]:
        raise NotImplementedError

    def accept(self, quest: Quest, picked: str) -> None:
        raise NotImplementedError

    def choices(self, quest: Quest) -> list[Choice]:
        return [*self.offers(quest), Choice("decline", "Decline")]

    def default(self, quest: Quest, choices: tuple[Choice, ...]) -> str:
        return choices[0 if self.harmless else -1].id

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        if details:
            self.accept(quest, details[0])
        else:
            quest.tell(told.Forgone(quest.seat, declined=True))


class Dig(Boon, frozen=True, tag="dig"):
    def prompt(self, quest: Quest) -> str:
        return "open a new entry to the Great Tunnel. It will join all the others, for everyone."

    def offers(self, quest: Quest) -> Iterator[Choice]:
        closed = (space for space in quest.island.territories if space not in quest.board.entries)
        return pick_space(quest, "dig", closed, "Open it in…")

    def accept(self, quest: Quest, picked: str) -> None:
        quest.board.entries += (picked,)
        quest.tell(told.Tunnelled(picked))


def _migrants(quest: Quest, region: int) -> int:
    """One orc stays in each territory."""
    return sum(
        quest.armies[s].units - 1 for s in quest.island.region(region) if quest.armies[s].owner == ORCS
    )


def _refuges(quest: Quest, region: int) -> list[str]:
    region_of = quest.island.region_of
    elsewhere = (space for space in quest.held(ORCS) if region_of.get(space, region) != region)
    return [space for space in elsewhere if quest.content.as_printed or quest.room(space)]


class Uproot(Boon, frozen=True, tag="uproot"):
    def prompt(self, quest: Quest) -> str:
        return "which region will the orcs leave? One stays in each of its territories."

    def offers(self, quest: Quest) -> Iterator[Choice]:
        for region in range(SIDES):
            if (orcs := _migrants(quest, region)) and _refuges(quest, region):
                name = region_name(quest.content, region)
                yield Choice(f"region:{region}", name, hint=f"{count(orcs, 'orc')} to move", group="Empty…")

    def accept(self, quest: Quest, picked: str) -> None:
        quest.then(Disperse(int(picked)))


class Disperse(Decision, frozen=True, tag="disperse"):
    """In the first edition no territory passes four, and orcs for whom there is no room stay."""

    region: int

    def prompt(self, quest: Quest) -> str:
        orcs = count(_migrants(quest, self.region), "orc")
        return f"send {orcs} from {region_name(quest.content, self.region)} to other orc territories."

    def choices(self, quest: Quest) -> Iterator[Choice]:
        refuges = _refuges(quest, self.region)
        yield from pick_space(quest, "one", refuges, "Send one to…")
        if _migrants(quest, self.region) > 1 and quest.content.as_printed:
            yield from pick_space(quest, "fill", refuges, "Or send them all to…")
        elif _migrants(quest, self.region) > 1:
            yield from pick_space(quest, "fill", (s for s in refuges if quest.room(s) > 1), "Or fill up…")

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        orcs = quest.grow(details[0], 1 if kind == "one" else _migrants(quest, self.region), crowding=True)
        camps = [space for space in quest.island.region(self.region) if quest.armies[space].owner == ORCS]
        for _ in range(orcs):
            slay(quest, max(camps, key=lambda space: quest.armies[space].units), 1)
        quest.tell(told.Migrated(details[0], orcs))
        if _migrants(quest, self.region) and _refuges(quest, self.region):
            quest.then(self)


class Peek(Boon, frozen=True, tag="peek"):
    harmless = True

    def prompt(self, quest: Quest) -> str:
        return "look at one of your hidden treasures. Only you will see it."

    def offers(self, quest: Quest) -> Iterator[Choice]:
        for number, treasure in quest.treasures(quest.seat, "hidden").items():
            if not treasure.peeked:
                yield Choice(f"peek:{number}", f"Look in {treasure.space}")

    def accept(self, quest: Quest, picked: str) -> None:
        treasure = quest.play.uncover(quest.change(int(picked), peeked=True))
        assert treasure.prize is not None
        quest.tell(told.Peeked(quest.seat, treasure.space))
        quest.tell(told.Glimpsed(treasure.prize, only=(quest.seat,)))


class SendDragon(Boon, frozen=True, tag="send-dragon"):
    def prompt(self, quest: Quest) -> str:
        return "send the dragon to a territory. It lands once, and eats 1D6."

    def offers(self, quest: Quest) -> Iterator[Choice]:
        open_sky = () if quest.board.banished else quest.island.territories
        return pick_space(quest, "send", (s for s in open_sky if not quest.in_truce(s)), "Send it to…")

    def accept(self, quest: Quest, picked: str) -> None:
        wilds.feast(quest, wilds.swoop(quest, picked))


class SendWizard(Boon, frozen=True, tag="send-wizard"):
    def prompt(self, quest: Quest) -> str:
        return "send the wizard to a territory. Whoever holds it gains three, and the truce moves with him."

    def offers(self, quest: Quest) -> Iterator[Choice]:
        return pick_space(quest, "send", quest.island.territories, "Send him to…")

    def accept(self, quest: Quest, picked: str) -> None:
        wilds.prosper(quest, picked)


class Whisk(Boon, frozen=True, tag="whisk"):
    harmless = True

    def prompt(self, quest: Quest) -> str:
        return "send one of the treasures that you carry straight home. Its escort stays."

    def offers(self, quest: Quest) -> Iterator[Choice]:
        for number, treasure in quest.treasures(quest.seat, "carried").items():
            yield Choice(
                f"whisk:{number}", f"The {prize_name(quest.content, treasure)}, from {treasure.space}"
            )

    def accept(self, quest: Quest, picked: str) -> None:
        deliver(quest, int(picked))


_BOONS: dict[int, Boon] = {2: Dig(), 4: Uproot(), 6: Peek(), 7: SendDragon(), 8: SendWizard(), 11: Whisk()}
