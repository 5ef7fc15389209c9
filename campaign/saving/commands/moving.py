"""Changes to where a campaign is played: its linked channels, a move, and taking it up again."""

from msgspec import Raw
from msgspec.structs import replace

from campaign.commands.builder import OrderBuilder
from campaign.commands.reader import TableReader
from campaign.core.orders import TableOrder
from campaign.fights.initiative import BringFight
from campaign.saving.orders import Reopen
from engine import codec
from engine.chance import new_seed
from engine.errors import Refusal, Stale
from engine.hosting import notices
from engine.hosting.draft import Draft
from engine.hosting.match import Command
from engine.hosting.session import Person

MOST_LINKS = 25
NO_GM_LEFT = "That campaign has no GM now. A moderator can take it up again, and name one with /gm co-gm."


def link(table: OrderBuilder, channel: int, remove: bool, takes_posts: bool = True) -> None:
    """A forum takes no messages of its own, so nothing is announced in it."""
    session = table.session
    if channel == session.place.channel:
        raise Refusal("That is the table's own channel.")
    if remove != (channel in session.links):
        raise Refusal("That channel is not linked." if remove else "That channel is linked already.")
    if not remove and len(session.links) >= MOST_LINKS:
        raise Refusal(f"A table can link {MOST_LINKS} channels. Remove one first.")
    session.links = tuple(n for n in (*session.links, channel) if not remove or n != channel)
    if remove:
        session.asked = tuple(replace(a, aside=True) if a.channel == channel else a for a in session.asked)
    if takes_posts:
        table.draft.add_notice(notices.Linked(not remove))
        table.draft.channel = channel


def move(table: OrderBuilder, channel: int) -> None:
    session = table.session
    if channel == session.place.channel:
        raise Refusal("The table is there already.")
    if TableReader(table.snapshot, table.user, channel).fight:
        raise Refusal("That channel has a fight going on. End it first, with /init end.")
    _carry_plans(table.draft, session.place.channel, channel)
    session.asked = tuple(
        replace(a, channel=channel) if a.channel == session.place.channel else a for a in session.asked
    )
    session.place = replace(session.place, channel=channel)
    session.links = tuple(link for link in session.links if link != channel)
    table.draft.add_notice(notices.Moved())
    table.draft.channel = channel


def reopen(draft: Draft, person: Person, home: int, links: tuple[int, ...]) -> None:
    """Take up an ended campaign in the channel `home`, with those of its links that are still free."""
    session = draft.session
    if session.status != "over":
        raise Stale("That campaign is going on already.")
    if person.id not in session.gms and not (person.moderator and not session.gms):
        raise Refusal("Only one of its GMs can take that campaign up again." if session.gms else NO_GM_LEFT)
    session.status, session.links, draft.channel = "playing", links, home
    table = OrderBuilder(draft, person, home, {})
    if home != session.place.channel:
        move(table, home)
    draft.attend(table.seat)
    order = Reopen(tuple(number for number, seat in enumerate(session.seats) if seat.user is None))
    draft.reopen(Command(table.seat, Raw(codec.encode(order)), new_seed()))


def bring_fight(table: OrderBuilder, room: int) -> TableOrder:
    table.require_gm()
    _carry_plans(table.draft, table.session.channel_of(room), table.channel)
    return BringFight(table.here, room)


def _carry_plans(draft: Draft, old: int | None, new: int) -> None:
    for number, seat in enumerate(draft.session.seats):
        plans = (replace(plan, channel=new) if plan.channel == old else plan for plan in seat.plans)
        draft.seat(number, replace(seat, plans=tuple(plans)))


def announce_export(table: OrderBuilder) -> None:
    table.require_gm()
    table.draft.add_notice(notices.Exported(table.seat))
