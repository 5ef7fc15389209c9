"""Orders for who sits at the table, and who runs it."""

from collections.abc import Iterable

from campaign.commands.builder import OrderBuilder
from campaign.commands.reader import TableReader
from campaign.core.orders import TableOrder
from campaign.people import seats
from campaign.people.commands import door
from engine.hosting.session import Person
from services.sessions.gm import require_right_over_gms


def player_names(table: TableReader) -> Iterable[str]:
    return table.players().values()


def stand(table: OrderBuilder) -> TableOrder:
    return seats.Stand(table.seat)


def excuse(table: OrderBuilder, player: str) -> TableOrder:
    table.require_gm()
    return seats.Stand(table.seats(player)[0])


def appoint(table: OrderBuilder, player: Person, gm: bool) -> TableOrder:
    """Whoever is made a GM is admitted by that."""
    gms = table.session.gms
    require_right_over_gms(table.person, gms, (*gms, player.id) if gm else [*{*gms} - {player.id}])
    if gm:
        door.mark(table.draft, player, None)
    return seats.Appoint(table.seat_for(player), gm, table.person.moderator)
