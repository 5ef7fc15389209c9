"""The `/daily` command, with its result, leaderboard and Share button."""

import logging

import discord
from discord import app_commands

from cogs.game.moves import play_panel
from cogs.game.status import rules_message
from cogs.messages import controls, markup
from cogs.messages.buttons import button
from cogs.messages.daily_results import DailyMessages, as_text
from cogs.messages.outgoing import OutgoingMessage, card, moment
from cogs.platform.cog import AppContext, Cog
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from engine.errors import Refusal, StoreError
from engine.hosting.snapshot import Snapshot
from engine.prose import strong
from services.sessions.daily import Attempt

log = logging.getLogger(__name__)


class Daily(Cog):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._dailies = app.dailies
        self._messages = DailyMessages(app.dailies)

    async def cog_load(self) -> None:

        try:
            await self._dailies.settle()
        except (Refusal, StoreError) as error:
            log.warning("Daily results will be recorded when they are next looked at: %s", error)

    @slash(
        "daily",
        "Play today's puzzle in private. Your first attempt counts",
        new_day_at="For a moderator: the hour, 0 to 23 in your /notify zone, at which each new puzzle comes",
    )
    async def daily(self, reply: Reply, new_day_at: app_commands.Range[int, 0, 23] | None = None) -> None:
        if new_day_at is not None:
            await self._set_dawn(reply, new_day_at)
        elif unfinished := await self._dailies.resume(reply.person, reply.place):
            await self._show(reply, *unfinished)
        else:
            await self.click_daily(reply)

    async def _set_dawn(self, reply: Reply, hour: int) -> None:
        dawn = await self._dailies.set_dawn(await self.person(reply), reply.place, hour)
        coming = moment(dawn.start_of(dawn.day_at(self.host.clock()) + 1))
        text = (
            f"The day here now turns at **{hour:02}:00, {markup.escape(dawn.zone)}**, next on {coming}."
            " For another time zone, set yours with /notify and do this again."
        )
        await reply.send(OutgoingMessage(text))

    async def click_daily(self, reply: Reply) -> None:
        await self._show(reply, *await self._dailies.enter(reply.person, reply.place))

    async def _show(self, reply: Reply, attempt: Attempt, snapshot: Snapshot | None) -> None:
        if snapshot is None:
            message = OutgoingMessage()
            await self._messages.add_result(message, attempt)
        elif snapshot.session.status == "over":
            last = snapshot.session.revision
            story = snapshot.story(await self.host.store.entries(attempt.session, last, last), 0)
            message = await play_panel(self, snapshot, 0, ["You have played today's puzzle.", *story])
        else:
            lead = [f"📅 {strong(self._messages.title(attempt))}", self._dailies.game.blurb]
            lead.append("Only you can see this. Your first attempt counts, and /daily brings it back.")
            earlier = attempt.day < await self._dailies.today(attempt.circle)
            if earlier:
                lead.append("You began this one before the day turned. Today's is waiting too.")
            message = await play_panel(self, snapshot, 0, lead)
            last_row = message.rows[-1]
            if earlier and len(last_row) < controls.PER_ROW and isinstance(last_row[0], discord.ui.Button):
                last_row.append(button("Play today's", "daily"))
        await reply.send(message)

    async def click_daily_rules(self, reply: Reply) -> None:
        """In a message of its own, so that the game stays where it is."""
        await reply.send(rules_message(self._dailies.game.declared_info()))

    async def click_daily_board(self, reply: Reply, day: int) -> None:
        circle = reply.place.guild or reply.person.id
        # A change of hour can put today back by as much as two days.
        attempts = await self._dailies.attempts(circle, min(day, await self._dailies.today(circle) + 2))
        if not attempts:
            raise Refusal("Nobody here played that day's puzzle. Play today's with /daily.")
        lines = await self._messages.leaderboard(attempts, reply.person.id)
        await reply.send(OutgoingMessage(embed=card(self._messages.title(attempts[0]), as_text(lines))))

    async def click_daily_share(self, reply: Reply, session: int) -> None:
        attempt = await self._dailies.result(session)
        if (attempt.player, attempt.circle) != (reply.person.id, reply.place.guild or reply.person.id):
            raise Refusal("You can share only your own result, in the server where you played.")
        if attempt.score is None:
            raise Refusal("Finish the puzzle first. /daily brings it back.")
        lines = [
            f"📅 {self._messages.title(attempt)}",
            strong(attempt.name),
            *await self._messages.boast(attempt),
        ]
        row = [
            button("Play today's", "daily", style=discord.ButtonStyle.primary),
            button("Leaderboard", "daily_board", attempt.day),
        ]
        async with self._dailies.sharing(attempt, reply.id):
            await reply.send(OutgoingMessage(as_text(lines), rows=[row]), public=True)
