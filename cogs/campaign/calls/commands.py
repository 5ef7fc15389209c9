"""The GM's call for a roll, and the button that answers it."""

from collections.abc import Iterator, Sequence
from functools import partial

from discord import app_commands

from campaign.calls import commands as calls
from campaign.calls.orders import Answered, Called, CallEvent, CloseCall
from campaign.commands.reader import TableReader
from campaign.people.commands.seats import player_names
from cogs.campaign import panels
from cogs.campaign.base import TableCog
from cogs.campaign.panels import GO, LivePanel, Panel, PanelKey, boxed
from cogs.campaign.suggesting import Typed, several_of
from cogs.messages.buttons import button
from cogs.messages.forms import form
from cogs.messages.outgoing import OutgoingMessage, Widget
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from engine.contract import Event
from engine.prose import listing, who
from services.content.kinds.dice_systems import systems_in


class Calls(TableCog):
    async def click_open_other(self, reply: Reply, session: int, ticket: int) -> None:
        example = "stealth adv, or 1d20+5+1d4"
        await reply.ask(form("Other dice", "What you roll", example, "open_other_dice", session, ticket))

    async def click_open_other_dice(self, reply: Reply, table: TableReader, ticket: int) -> None:
        systems = await systems_in(self.app.library, reply.place.guild)
        await self.order_at(reply, table, calls.answer_with, ticket, reply.typed()[0], systems)

    async def click_open_close(self, reply: Reply, table: TableReader, ticket: int) -> None:
        await self.order_at(reply, table, CloseCall(ticket))

    async def click_open_rolls(self, reply: Reply, table: TableReader, ticket: int) -> None:
        lines = await calls.answers(self.host, table, ticket)
        await reply.send(
            OutgoingMessage(embed=boxed(table, "The rolls", lines or ["None that you may see."]))
        )

    async def click_open_answer(self, reply: Reply, table: TableReader, ticket: int) -> None:
        await self.order_at(
            reply, table, calls.answer, ticket, await systems_in(self.app.library, reply.place.guild)
        )

    @slash(
        "gm call",
        "Ask players for a roll, which each makes with one button",
        dice="Such as stealth, dex save or 1d20+stealth. Each player's own sheet and macros are used",
        players=("Names or mentions, if not all the players", several_of(player_names)),
        reason="What it is for",
        target="The total that succeeds, or the game's own target. Players are not shown it",
        secret="Show each result to its roller and the GMs alone",
        harmless="dice players reason secret",
    )
    async def call(
        self,
        reply: Reply,
        dice: Typed,
        players: str | None = None,
        reason: Typed | None = None,
        target: app_commands.Range[int, -1_000_000, 1_000_000] | None = None,
        secret: bool = False,
    ) -> None:
        systems = await systems_in(self.app.library, reply.place.guild)
        table = await self.table_here(reply)
        unseeing = await self.unseeing(reply, table)
        await self.order_at(
            reply, table, calls.call, dice, players, reason, target, secret, systems, unseeing
        )


def _panel(table: TableReader, ticket: int) -> Panel:
    call = table.everywhere.calls[ticket]
    line = f"{call.reason or call.dice}: waiting for {listing(map(who, call.waiting))}."
    row = [
        button("Roll", "open_answer", table.session.id, ticket, style=GO, emoji="🎲"),
        button("Other dice", "open_other", table.session.id, ticket),
        button("Close", "open_close", table.session.id, ticket),
    ]
    return Panel(boxed(table, None, [line]), [*row, _secret_rolls(table, ticket)] if call.secret else row)


def _secret_rolls(table: TableReader, ticket: int) -> Widget:
    """Each reader sees what they may know: their own roll, or for a GM, all of them."""
    return button("See the rolls", "open_rolls", table.session.id, ticket, emoji="🔒")


@panels.changes.register
def _changes(event: CallEvent, table: TableReader) -> PanelKey:
    return PanelKey("ticket", event.ticket)


@panels.live
def _live(table: TableReader) -> Iterator[LivePanel]:
    for ticket, each in table.everywhere.calls.items():
        yield LivePanel(PanelKey("ticket", ticket), each.room, partial(_panel, ticket=ticket))


@panels.addressed.register
def _addressed(event: Called) -> tuple[int, ...]:
    return event.seats


@panels.lasting.register
def _answered(event: Answered, table: TableReader, events: Sequence[Event]) -> Panel | None:
    return None if event.roll else Panel(None, [_secret_rolls(table, event.ticket)])
