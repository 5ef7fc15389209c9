"""What a GM may put right on the island."""

from engine.contract import SKIP, Adjustment
from engine.errors import Refusal
from engine.prose import code, strong, who
from games.wizards.asking import Decision
from games.wizards.content import HELPFUL
from games.wizards.events import cards, war
from games.wizards.petitions import Ponder
from games.wizards.state import MOST_CARDS, MOST_ORCS, MOST_UNITS, ORCS, Army, Quest
from games.wizards.war.campaigns import Campaign
from games.wizards.war.treasures import capture, slay

TROOPS = Adjustment("troops", "Set the troops in a space", "a space and a number, such as B3 5")
HORDE = Adjustment("orcs", "Set the orcs in a space", "a space and a number, such as B3 2")
GIVE = Adjustment("give", "Give a card", "a helpful Petition Card's name")
ADJUSTMENTS = (SKIP, TROOPS, HORDE, GIVE)


def adjust(quest: Quest, what: str, seat: int, value: str) -> None:
    if what == SKIP.id:
        _skip(quest, seat)
    elif not isinstance(quest.steps[-1], Ponder | Campaign):
        raise Refusal(f"Wait until {who(quest.seat)} has finished this step, or skip the turn.")
    elif what == GIVE.id:
        _give(quest, seat, value.strip())
    else:
        _garrison(quest, seat, seat if what == TROOPS.id else ORCS, value)


def _skip(quest: Quest, seat: int) -> None:
    """Takes each default until the turn is over, so the player's new troops wait at home."""
    if seat != quest.seat:
        raise Refusal(f"It is the turn of {who(quest.seat)}.")
    quest.tell(war.Adjusted(seat, "skip"))
    turn = seat, quest.board.round
    while quest.steps and turn == (quest.seat, quest.board.round):
        step = quest.steps.pop()
        assert isinstance(step, Decision)
        step.answer(quest, seat, step.default(quest, tuple(step.choices(quest))))
        quest.run()


def _garrison(quest: Quest, seat: int, owner: int, value: str) -> None:
    name, _, number = " ".join(value.split()).partition(" ")
    space = next((space for space in quest.armies if space.casefold() == name.casefold()), None)
    most = MOST_ORCS if owner == ORCS else MOST_UNITS
    if space is None or number not in map(str, range(most + 1)):
        raise Refusal(f"Give a space and a number from 0 to {most}, such as {code('B3 2')}.")
    before, units = quest.armies[space], int(number)
    if space in quest.homes and before.owner != owner:
        raise Refusal(f"{space} is a Home Castle, and never changes hands.")
    stays = before.owner == owner and units > 0
    after = Army(owner if units or space in quest.homes else None, units, before.leader if stays else None)
    quest.tell(war.Adjusted(seat, "army", space, after))
    if not stays:
        slay(quest, space, before.units)
    quest.armies[space] = after
    if isinstance(quest.steps[-1], Campaign):
        # It is asked afresh, after any bonus has been placed.
        quest.steps.pop()
    if after.owner == seat:
        capture(quest, seat, space)


def _give(quest: Quest, seat: int, name: str) -> None:
    deck, hand, known = quest.board.deck, quest.board.players[seat].hand, quest.content.cards
    if len(hand) >= MOST_CARDS:
        raise Refusal(f"{who(seat)} already holds {MOST_CARDS} cards.")
    free = (card for card in deck.discards + deck.cards if known[card].effect in HELPFUL)
    card = next((card for card in free if known[card].name.casefold() == name.casefold()), None)
    if card is None:
        raise Refusal(f"No helpful card called {strong(name)} is in the deck or the discards.")
    if card in deck.discards:
        deck.discards.remove(card)
    else:
        deck.search(card.__eq__, quest.play)
    hand.append(card)
    quest.tell(war.Adjusted(seat, "card"))
    quest.tell(cards.Read(card, only=(seat,)))
