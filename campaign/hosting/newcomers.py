"""What somebody may do at a table before a GM has admitted them, and what admits them."""

from msgspec.structs import replace

from campaign.cards import hands
from campaign.characters import importing
from campaign.commands.builder import OrderBuilder
from campaign.core.orders import TableOrder
from campaign.people import seats as people
from engine.errors import Refusal
from engine.hosting.door import NotAdmitted
from engine.hosting.notices import SweptIn
from engine.prose import who


def require_allowed(table: OrderBuilder, order: TableOrder) -> None:
    if not table.session.is_newcomer(table.seat):
        return
    if table.session.main:
        allowed = ("play",) if table.session.seats[table.seat].claimed else ("play", "own")
        if not (order.gm_only or order.for_newcomers(table.everywhere, table.content) in allowed):
            raise NotAdmitted(table.session.id)
    elif isinstance(order, hands.TakeCard):
        # A quick deck is anybody's, but a hand is not.
        raise Refusal(f"You have not been dealt in here. Ask {who(order.seat)} to give you a card.")


def admit_those_served(table: OrderBuilder, order: TableOrder) -> None:
    """Whoever a GM deals to, grants to or puts in a fight is admitted. A quick deck's players are its GMs."""
    session = table.session
    runs_it = table.view.me.gm if session.main else not session.is_newcomer(table.seat)
    if runs_it or isinstance(order, people.Appoint):
        served = list(dict.fromkeys(order.serves(table.view)))
        new = [number for number in served if session.is_newcomer(number)]
        for number in served:
            if session.seats[number].admitted is None:
                table.draft.seat(number, replace(session.seats[number], admitted=table.ticket))
        if session.main and 0 < len(new) < len(served):
            table.draft.add_notice(SweptIn(tuple(new)))
    elif isinstance(order, importing.Claim) and session.is_newcomer(table.seat):
        table.draft.seat(table.seat, replace(session.seats[table.seat], claimed=table.ticket))
