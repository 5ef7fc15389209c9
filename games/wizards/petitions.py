"""Drawing a Petition Card. Mishaps and the blank card are resolved at once."""

from engine.contract import Choice
from games.wizards.asking import Decision
from games.wizards.blank import marvel
from games.wizards.content import HELPFUL, Petition
from games.wizards.events import cards as told
from games.wizards.hand import Discard
from games.wizards.state import MOST_CARDS, ORCS, Quest
from games.wizards.war.treasures import slay

_CHOICES = (Choice("draw", "Draw a Petition Card", "draw"), Choice("pass", "Go without"))


class Ponder(Decision, frozen=True, tag="petition"):
    def prompt(self, quest: Quest) -> str:
        return "it is your turn. Will you petition the wizard? Most cards help, but some are mishaps."

    def choices(self, quest: Quest) -> tuple[Choice, ...]:
        return _CHOICES

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        if kind == "draw":
            _draw(quest)


def _draw(quest: Quest) -> None:
    deck = quest.board.deck
    if deck.refill(quest.chance):
        quest.tell(told.Reshuffled())
    if (drawn := deck.draw(quest.play)) is None:
        return
    card = quest.content.cards[drawn]
    if card.effect in HELPFUL:
        quest.player.hand.append(drawn)
        quest.tell(told.Kept(quest.seat))
        quest.tell(told.Read(drawn, only=(quest.seat,)))
        if len(quest.player.hand) > MOST_CARDS:
            quest.then(Discard())
        return
    deck.discards.append(drawn)
    if card.effect == "blank" and quest.board.variant.blank_card:
        marvel(quest)
    else:
        quest.tell(told.Suffered(quest.seat, drawn, _suffer(quest, card)))


def _suffer(quest: Quest, card: Petition) -> tuple[str, ...]:
    """Carry out a mishap, and say which spaces it struck."""
    held = quest.held(quest.seat)
    match card.effect:
        case "desertion":
            largest = max(held, key=lambda space: quest.armies[space].units)
            if (deserters := min(card.amount, quest.armies[largest].units - 1)) > 0:
                slay(quest, largest, deserters)
                return (largest,)
        case "drums":
            near = {other for space in held for other in quest.ways[space]}
            camps = [s for s in quest.island.territories if s in near and quest.armies[s].owner == ORCS]
            return tuple(camp for camp in camps if quest.grow(camp, 1))
        case "famine":
            quest.board.turn.famine = True
        case "mire":
            quest.board.turn.campaigns -= 1
    return ()
