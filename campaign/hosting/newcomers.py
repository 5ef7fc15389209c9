"""What somebody may do at a table before a GM has admitted them, and what admits them.

A newcomer may do anything with what is their own, and may give. An order that is not listed here is refused,
so a new one is safe until somebody has thought about it.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from campaign.actions import acting, conditions, harm, resting
from campaign.calls import orders as rolls
from campaign.cards import dealing, hands
from campaign.characters import importing, sheets
from campaign.commands.builder import OrderBuilder
from campaign.core.content import owner_of
from campaign.core.orders import TableOrder
from campaign.core.values import HP
from campaign.duels import orders as rounds
from campaign.fights import add_fighters, initiative, ordering
from campaign.fights.commands.targets import fighters_of
from campaign.inventory import granting, stash, transfers
from campaign.loot import attunement, awards, loadouts, terms, trades
from campaign.oracle import orders as oracle
from campaign.people import leaving
from campaign.people import seats as people
from campaign.roll_tables import orders as roll_tables
from campaign.scenes import orders as posts
from campaign.shops import purchases
from campaign.shops.commands import shelves
from engine.errors import Refusal
from engine.hosting.door import NotAdmitted
from engine.hosting.notices import SweptIn
from engine.prose import who

_OWN_BUSINESS = (
    *(people.Sit, people.Stand, people.Appoint, oracle.AskOracle, posts.AnswerPost),
    *(importing.Claim, sheets.Retire, transfers.Pay, transfers.GiveItem, transfers.DropItem),
    *(sheets.NewCharacter, sheets.UseCharacter, sheets.SetMacro, terms.SetClass),
    *(importing.ImportSheets, importing.Tally, resting.TakeRest),
    *(hands.GiveCard, hands.Reveal),
    *(rolls.AnswerCall, rolls.PassCall, rounds.Challenge, rounds.Accept, rounds.Quit, rounds.Strike),
    *(
        initiative.JoinFight,
        initiative.EndTurn,
        initiative.RemoveFighters,
        ordering.Delay,
        add_fighters.Muster,
    ),
    *(harm.Inflict, harm.DeathSave, conditions.Afflict),
    *(attunement.Attune, attunement.ReturnItem, loadouts.Equip, loadouts.UseItem, loadouts.EndGame),
    *(trades.OfferTrade, trades.AcceptTrade, trades.DeclineTrade),
)
"""The rules keep each of these to what the player has, or ask for the other side's consent."""

_PLAYING = (
    *(people.Sit, people.Stand, people.Appoint, oracle.AskOracle, posts.AnswerPost, roll_tables.RollTable),
    *(sheets.NewCharacter, sheets.UseCharacter, resting.TakeRest, harm.DeathSave, conditions.Afflict),
    *(dealing.Draw, dealing.Peek, hands.Put, hands.GiveCard, hands.Reveal),
    *(rolls.AnswerCall, rolls.PassCall, rounds.Quit, rounds.Strike, trades.DeclineTrade),
    *(
        initiative.JoinFight,
        initiative.EndTurn,
        initiative.RemoveFighters,
        ordering.Delay,
        add_fighters.Muster,
    ),
    acting.TakeTurn,
)
"""All that is left to one who has taken up an offered character, which is lent to be played."""


def require_allowed(table: OrderBuilder, order: TableOrder) -> None:
    if not table.session.is_newcomer(table.seat):
        return
    if table.session.main:
        if not (order.gm_only or _takes_nothing(table, order)):
            raise NotAdmitted(table.session.id)
    elif isinstance(order, hands.TakeCard):
        # A quick deck is anybody's, but a hand is not.
        raise Refusal(f"You have not been dealt in here. Ask {who(order.seat)} to give you a card.")


def _takes_nothing(table: OrderBuilder, order: TableOrder) -> bool:
    me = table.view.me
    if table.session.seats[table.seat].claimed and _strips(table, order):
        return False
    match order:
        case dealing.Draw(deck=deck) | dealing.Peek(deck=deck) if owner_of(deck) is not None:
            return True
        case dealing.Draw():
            return not order.to_hand
        case hands.Put():
            return order.card in (*me.hand, *me.face_down)
        case stash.MoveStash():
            return not order.take
        case roll_tables.RollTable():
            return not order.unique
        case purchases.Buy():
            return all(ware.stock is None for ware in shelves(table, order.stall)[1][order.ware :][:1])
        case acting.TakeTurn():
            return _takes_nothing(table, order.act)
        case acting.Act(action=action):
            others = set(_seats_of(table, order.targets)) - {table.seat}
            return not (others and (action.damage or action.condition))
    return isinstance(order, _OWN_BUSINESS)


def _strips(table: OrderBuilder, order: TableOrder) -> bool:
    """Whether it could take from a character what no rest or healing brings back."""
    characters = table.view.characters
    match order:
        case rounds.Accept(ticket=ticket):
            return ticket in table.everywhere.duels and bool(table.everywhere.duels[ticket].stake)
        case rounds.Challenge():
            return bool(order.stake)
        case importing.Tally():
            return order.how not in ("add", "take") or order.rest is not None or HP in order.counters.values()
        case acting.Act(actor=actor, action=action):
            own = table.seat in _seats_of(table, order.targets)
            return bool(own and action.damage) or (
                actor in characters and action.uses in characters[actor].items
            )
    return not isinstance(order, _PLAYING)


def admit_those_served(table: OrderBuilder, order: TableOrder) -> None:
    """Whoever a GM deals to, grants to or puts in a fight is admitted. A quick deck's players are its GMs."""
    session = table.session
    runs_it = table.view.me.gm if session.main else not session.is_newcomer(table.seat)
    if runs_it or isinstance(order, people.Appoint):
        served = list(dict.fromkeys(_served(table, order)))
        new = [number for number in served if session.is_newcomer(number)]
        for number in served:
            if session.seats[number].admitted is None:
                table.draft.seat(number, replace(session.seats[number], admitted=table.ticket))
        if session.main and 0 < len(new) < len(served):
            table.draft.add_notice(SweptIn(tuple(new)))
    elif isinstance(order, importing.Claim) and session.is_newcomer(table.seat):
        table.draft.seat(table.seat, replace(session.seats[table.seat], claimed=table.ticket))


def _served(table: OrderBuilder, order: TableOrder) -> Iterable[int]:
    match order:
        case leaving.Admit(seat=seat) | people.Appoint(seat=seat, gm=True) | hands.GiveCard(to=seat):
            return [seat]
        case dealing.Deal():
            return order.seats
        case transfers.Grant(take=False) | granting.Bestow(take=False) | awards.Award() | stash.SplitStash():
            return _seats_of(table, order.characters)
        case awards.GrantMagic() | initiative.JoinFight():
            return _seats_of(table, [order.character])
        case ordering.Arrange():
            return _seats_of(table, (place.who for place in order.places))
    return ()


def _seats_of(table: OrderBuilder, ids: Iterable[object]) -> list[int]:
    """Whose those characters and fighters are."""
    seats: dict[object, int | None] = {each.id: each.seat for each in fighters_of(table)}
    seats |= {number: each.seat for number, each in table.view.characters.items()}
    return [seat for each in ids if (seat := seats.get(each)) is not None]
