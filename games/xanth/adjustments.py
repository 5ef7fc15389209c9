"""What a GM may put right in a race."""

from engine.contract import SKIP, Adjustment
from engine.errors import Refusal
from engine.prose import strong, who
from games.xanth import events, party, turns
from games.xanth.state import MOST_AID, MOST_COMPANIONS, START, Race

MOVE = Adjustment("move", "Move the pawn", "a space")
GIVE = Adjustment("give", "Give a card", "a Companion or Aid card's name")
WAKE = Adjustment("wake", "Forgive missed turns")
ADJUSTMENTS = (SKIP, MOVE, GIVE, WAKE)


def adjust(race: Race, what: str, seat: int, value: str) -> None:
    if what == SKIP.id:
        _skip(race, seat)
    elif not isinstance(race.steps[-1], turns.Travel | turns.SeekWay):
        raise Refusal(f"Wait until {who(race.seat)} has finished this turn, or skip it.")
    elif what == MOVE.id:
        _move(race, seat, value.strip())
    elif what == GIVE.id:
        _give(race, seat, value.strip())
    else:
        race.board.heroes[seat].missed_turns = 0
        race.tell(events.Adjusted(seat, "wake"))


def _skip(race: Race, seat: int) -> None:
    if seat != race.seat:
        raise Refusal(f"It is the turn of {who(race.seat)}.")
    if isinstance(race.steps[-1], party.DiscardExcess):
        raise Refusal(f"{who(seat)} is over a limit and must discard first. You can choose for them.")
    for card in list(race.board.in_play):
        race.discard(card, race.board.in_play)
    race.steps.clear()
    race.tell(events.Adjusted(seat, "skip"))
    race.then(turns.EndTurn())


def _move(race: Race, seat: int, value: str) -> None:
    hero, end = race.board.heroes[seat], race.content.spaces
    # The pawn's present goal must be reached in play.
    spaces = range(START + 1, end + 1) if hero.homeward else range(START, end)
    if value not in map(str, spaces):
        raise Refusal(f"Give a space from {spaces[0]} to {spaces[-1]}.")
    hero.space, hero.way_across = int(value), False
    race.tell(events.Adjusted(seat, "move", space=hero.space))
    race.steps[-1] = turns.SeekWay() if race.stuck(race.hero) else turns.Travel()


def _give(race: Race, seat: int, name: str) -> None:
    deck, hero = race.board.deck, race.board.heroes[seat]
    free = (card for card in deck.discards + deck.cards if race.card(card).type in ("aid", "companion"))
    card = next((card for card in free if race.card(card).name.casefold() == name.casefold()), None)
    if card is None:
        raise Refusal(f"No Companion or Aid card called {strong(name)} is in the deck or the discards.")
    held, most = (hero.aid, MOST_AID) if race.card(card).type == "aid" else (hero.companions, MOST_COMPANIONS)
    if len(held) >= most:
        raise Refusal(f"{who(seat)} already holds {most} of those.")
    if card in deck.discards:
        deck.discards.remove(card)
    else:
        deck.search(lambda other: other == card, race.play)
        for one in race.board.heroes:
            one.foresight = 0
    held.append(card)
    race.tell(events.Adjusted(seat, "give", card=card))
