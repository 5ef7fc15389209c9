"""Helpful Petition Cards, which are kept in secret and played on their holder's turn."""

from collections.abc import Iterator

from engine.contract import Choice
from engine.prose import count, who
from games.wizards.asking import Decision, pick_space
from games.wizards.content import Effect
from games.wizards.events import cards as told
from games.wizards.state import MOST_CARDS, Quest
from games.wizards.war.routes import ports
from games.wizards.war.treasures import hiding_places, remotest_hiding_place
from games.wizards.words import prize_name


def reminder(quest: Quest) -> str:
    """The same whatever the cards are, and whether or not they can be played."""
    cards = len(quest.player.hand)
    return f" You have {count(cards, 'card')} in My hand." if cards else ""


def playable(quest: Quest) -> Iterator[Choice]:
    """One private choice for each different card that would do something now."""
    cards = {quest.content.cards[card]: place for place, card in enumerate(quest.player.hand)}
    for card, place in cards.items():
        if _of_use(quest, card.effect):
            yield Choice(f"play:{place}", f"Play {card.name}", hint=card.does, private=True)


def _of_use(quest: Quest, effect: Effect) -> bool:
    player = quest.player
    match effect:
        case "campaign":
            return not player.peace
        case "boat":
            return not player.peace and bool(ports(quest))
        case "thief":
            return bool(_loot(quest))
        case "ward":
            return not player.warded
        case "calm":
            return not player.calmed
    return True


def play(quest: Quest, place: int) -> None:
    player, turn = quest.player, quest.board.turn
    played = quest.play.uncover(player.hand.pop(place))
    quest.board.deck.discards.append(played)
    quest.tell(told.Played(quest.seat, played))
    card = quest.content.cards[played]
    match card.effect:
        case "troops":
            player.reserve += card.amount
        case "campaign":
            turn.campaigns += 1
        case "boat":
            turn.boats += 1
        case "thief":
            quest.then(Steal())
        case "ward":
            player.warded = True
        case "calm":
            player.calmed = True


def _loot(quest: Quest) -> list[int]:
    """Rivals' treasures that are still waiting to be captured, and have somewhere else to go."""
    return [
        number
        for number, treasure in enumerate(quest.board.treasures)
        if treasure.owner != quest.seat and treasure.lying and hiding_places(quest, treasure.owner)
    ]


class Steal(Decision, frozen=True, tag="steal"):
    def prompt(self, quest: Quest) -> str:
        return "whose treasure will you move?"

    def choices(self, quest: Quest) -> Iterator[Choice]:
        for number in _loot(quest):
            treasure = quest.board.treasures[number]
            label = f"{treasure.space}: {prize_name(quest.content, treasure)} of {who(treasure.owner)}"
            yield Choice(f"treasure:{number}", label, group="Move a treasure…")

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        quest.then(Stash(int(details[0])))


class Stash(Decision, frozen=True, tag="stash"):
    treasure: int

    def prompt(self, quest: Quest) -> str:
        treasure = quest.board.treasures[self.treasure]
        return f"where does the treasure of {who(treasure.owner)} go from {treasure.space}?"

    def choices(self, quest: Quest) -> Iterator[Choice]:
        places = hiding_places(quest, quest.board.treasures[self.treasure].owner)
        return pick_space(quest, "hide", places, "Move it to…")

    def default(self, quest: Quest, choices: tuple[Choice, ...]) -> str:
        return f"hide:{remotest_hiding_place(quest, quest.board.treasures[self.treasure].owner)}"

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        treasure = quest.board.treasures[self.treasure]
        quest.change(self.treasure, space=details[0])
        quest.tell(told.Spirited(treasure.owner, treasure.space, details[0]))


class Discard(Decision, frozen=True, tag="discard"):
    def prompt(self, quest: Quest) -> str:
        return f"you may keep {MOST_CARDS} cards. Choose one to discard."

    def choices(self, quest: Quest) -> Iterator[Choice]:
        for place, held in enumerate(quest.player.hand):
            card = quest.content.cards[held]
            yield Choice(f"discard:{place}", f"Discard {card.name}", hint=card.does, private=True)

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        quest.board.deck.discards.append(quest.player.hand.pop(int(details[0])))
        quest.tell(told.Discarded(quest.seat))
