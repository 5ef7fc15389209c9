"""What the shared suite needs to know about the open table: its cards, its secrets and some moves."""

from msgspec import Raw

from campaign.core.content import face_of
from campaign.core.values import Counter
from campaign.creatures.labels import HP
from campaign.people.seats import Appoint
from engine.codec import encode
from engine.hosting.match import Command
from tests.campaign.whims.orders import any_order

ENDS = False


def cards(state):
    """An Equipment Pack's cards come and go with its game, and are counted in test_loot_properties.py."""
    return [card for place in state.places for card in place if face_of(card) == card]


def _unseen(state, seat):
    others = [player for number, player in state.players.items() if number != seat]
    return [pile.cards for pile in state.decks.values()] + [
        cards for player in others for cards in (player.hand, player.face_down)
    ]


def hidden(state, seat):
    peeked = state.players[seat].glimpse if seat in state.players else ()
    return {card for place in _unseen(state, seat) for card in place} - set(peeked)


def disguise(state, seat):
    places = _unseen(state, seat)
    pool = [card for place in places for card in place]
    for place in places:
        place[:] = [pool.pop() for _ in place]
    for pile in state.loot.decks.values():
        pile.cards.reverse()
    for duel in state.duels.values():
        for side in duel.sides:
            if duel.contest == "picks" and side.played is not None and side.seat != seat:
                side.played = (side.played + 1) % 3
    if seat not in state.gms:
        state.fights = {room: fight for room, fight in state.fights.items() if not fight.ambush}
        state.clocks = {number: clock for number, clock in state.clocks.items() if not clock.secret}
        for call in state.calls.values():
            call.target = 99
        for stall in state.stalls.values():
            stall.name = stall.name if stall.open else "another shop"
        for fighter in (fighter for fight in state.fights.values() for fighter in fight.fighters):
            if (hp := fighter.counters.get(HP)) and not fighter.down and not fighter.pet:
                fighter.counters[HP] = Counter(hp.value + 1, hp.most + 2)
            if fighter.seat is None:
                fighter.sheet, fighter.temporary = None, 0
                fighter.effects = [each for each in fighter.effects if each.kind == "condition"]
            if fighter.hidden:
                fighter.kind, fighter.score, fighter.effects = "somebody else", fighter.score + 1, []


def next_move(match, chance):
    seat, order = any_order(match.rules.content, match.state, chance)
    if isinstance(order, Appoint):
        # The shared suite's session has one seat, so nobody else can be its GM.
        return next_move(match, chance)
    return Command(seat, Raw(encode(order)))
