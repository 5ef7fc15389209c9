"""`/gm pace`: whom the table is waiting for, its deadline and block turns, and putting things aside."""

from collections.abc import Iterator
from typing import Literal

import discord
from discord import app_commands

from campaign.commands.reader import TableReader
from campaign.fights.blocks import SetBlocks
from campaign.waits.commands import pacing
from cogs.campaign.base import TableCog
from cogs.messages import markup
from cogs.messages.buttons import button, select
from cogs.messages.outgoing import OutgoingMessage, card
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from cogs.platform.visibility import as_seen
from engine.errors import Refusal
from engine.hosting.session import Asked, Session
from engine.hosting.timing import schedule
from engine.hosting.wait_notices import LAPSES, Lapse, deadline_words
from engine.prose import who

MOST_LINES = 12
_LAPSE_LABELS: dict[Lapse, str] = {
    "pass": "Then pass",
    "roll": "Then make the roll that is due",
    "action": "Then use the action they left",
}


def _wait_line(table: TableReader, session: Session, asked: Asked, now: float) -> str:
    what = markup.fitted(f"{who(asked.seat)} {table.snapshot.wait(asked).prompt}", session.names, 150)
    state = "put aside" if asked.aside else "queued" if asked.planned else ""
    if deadline := schedule.deadline(session, asked):
        state = f"due <t:{deadline:.0f}:R>"
    hours = session.seats[asked.seat].hours
    away = f"away until <t:{hours.away[1]:.0f}:D>" if hours.away and hours.is_away(now) else ""
    return " · ".join(filter(None, (f"<#{asked.channel}> {what}", away, state)))


def _scene_options(reply: Reply, session: Session) -> Iterator[discord.SelectOption]:
    for channel in dict.fromkeys(asked.channel or 0 for asked in session.asked):
        aside = all(asked.aside for asked in session.asked if asked.channel == channel)
        name = markup.label(reply.app.posting.visibility.name_of(session, channel), (), 80)
        yield discord.SelectOption(
            label=f"{'Take up' if aside else 'Put aside'} {name}", value=f"{channel}:{int(not aside)}"
        )


class Pacing(TableCog, name="TablePacing"):
    async def _show(self, reply: Reply, table: TableReader) -> None:
        table.require_gm()
        session, blocks = await as_seen(reply, table.snapshot), table.view.blocks
        pace, number = session.pace, session.id
        waits = [_wait_line(table, session, asked, self.host.clock()) for asked in session.asked[:MOST_LINES]]
        more = [f"… and {len(session.asked) - MOST_LINES} more"] * (len(session.asked) > MOST_LINES)
        lines = [
            *["⏸️ The table is paused."] * bool(session.pause),
            f"⏳ {deadline_words(pace.limit, pace.lapse)}",
            f"🧱 In a fight, {'a whole side acts in any order' if blocks else 'each acts in turn'}.",
            "",
            *(["**Waiting for**", *waits, *more] if waits else ["Nobody is awaited."]),
        ]
        deadlines = [
            discord.SelectOption(label=f"Deadline: {name}", value=name, default=limit == pace.limit)
            for name, limit in pacing.DEADLINES.items()
        ]
        lapses = [
            discord.SelectOption(
                label=label, value=name, description=LAPSES[name], default=name == pace.lapse
            )
            for name, label in _LAPSE_LABELS.items()
        ]
        scenes = list(_scene_options(reply, session))[: markup.OPTIONS]
        rows = [
            select("Deadline", deadlines, "open_deadline", number),
            select("What it does", lapses, "open_lapse", number) if pace.limit else [],
            select("Put a scene aside, or take it up", scenes, "open_shelve", number),
            [
                button("Single turns" if blocks else "Block turns", "open_blocks", number, int(not blocks)),
                button("Resume", "resume", number) if session.pause else button("Pause", "pause", number),
            ],
        ]
        await reply.show(OutgoingMessage(embed=card("Pace", "\n".join(lines)), rows=[*filter(None, rows)]))

    async def click_open_pace(self, reply: Reply, table: TableReader) -> None:
        await self._show(reply, table)

    async def _set(self, reply: Reply, table: TableReader, deadline: str | None, lapse: str | None) -> None:
        then = next((each for each in LAPSES if each == lapse), None)
        if deadline not in (None, *pacing.DEADLINES) or then != lapse:
            raise Refusal("I do not know that choice, so nothing was changed.")
        await self._show(reply, (await self.submit(reply, table, pacing.set_deadline, deadline, then)).table)

    async def click_open_deadline(self, reply: Reply, table: TableReader, deadline: str) -> None:
        await self._set(reply, table, deadline, None)

    async def click_open_lapse(self, reply: Reply, table: TableReader, lapse: str) -> None:
        await self._set(reply, table, None, lapse)

    async def click_open_blocks(self, reply: Reply, table: TableReader, on: int) -> None:
        done = await self.submit(reply, table, SetBlocks(bool(on)))
        await self._show(reply, done.table)

    async def click_open_aside(self, reply: Reply, table: TableReader) -> None:
        await self.order_at(reply, table, pacing.put_aside, reply.channel)

    async def click_open_shelve(self, reply: Reply, table: TableReader, channel: int, aside: int) -> None:
        change = pacing.put_aside if aside else pacing.take_up
        await self._show(reply, (await self.submit(reply, table, change, channel)).table)

    @slash(
        "gm pace",
        "See who is awaited, and set a deadline, block turns or a pause",
        deadline="How long a player has. Their quiet hours and absences do not count",
        then="When time is up: pass, make the called roll too, or use the action that they left too",
        harmless="deadline then",
    )
    @app_commands.choices(deadline=[app_commands.Choice(name=name, value=name) for name in pacing.DEADLINES])
    async def pace(
        self, reply: Reply, deadline: str | None = None, then: Literal["pass", "roll", "action"] | None = None
    ) -> None:
        table = await self.table_here(reply, gm=True)
        if then and not pacing.DEADLINES.get(deadline or "", table.session.pace.limit):
            raise Refusal("That says what a deadline does, so give a deadline too.")
        await (self._set(reply, table, deadline, then) if deadline or then else self._show(reply, table))
