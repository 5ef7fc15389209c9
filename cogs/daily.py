"""The `/daily` command, with its result, leaderboard and Share button."""

import logging
from collections.abc import Sequence

import discord
from discord import app_commands

from cogs import controls, markup, private
from cogs.base import Cog, Parts
from cogs.clicks import button
from cogs.note import Note, card
from cogs.reading import rules_note
from cogs.reply import Reply, replying
from db.daily import DailyResults
from engine.errors import Refusal, StoreError
from engine.prose import count, listing, strong
from engine.snapshot import Snapshot
from services.daily import DAY, Attempt, Dailies, ranks

log = logging.getLogger(__name__)

LEADERS = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Daily(Cog):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._dailies = Dailies(self.host, DailyResults(parts.database))

    async def cog_load(self) -> None:
        self.parts.router.add(
            daily=self.playing, daily_rules=self.reading, daily_board=self.comparing, daily_share=self.sharing
        )
        private.ADDITIONS[self._dailies.game.id] = self._add_to
        try:
            await self._dailies.settle()
        except (Refusal, StoreError) as error:
            log.warning("Daily results will be recorded when they are next looked at: %s", error)

    @app_commands.command(description="Play today's puzzle in private. Your first attempt counts")
    async def daily(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await self.playing(reply)

    async def playing(self, reply: Reply) -> None:
        attempt, snapshot = await self._dailies.enter(reply.person, reply.place)
        if snapshot is None:
            note = Note()
            await self._add_result(note, attempt)
        elif snapshot.session.status == "over":
            last = snapshot.session.revision
            story = snapshot.story(await self.host.store.entries(attempt.session, last, last), 0)
            note = await private.play_note(snapshot, 0, ["You have played today's puzzle.", *story])
        else:
            lead = [f"📅 {strong(self._title(attempt))}", self._dailies.game.blurb]
            lead.append("Only you can see this. Your first attempt counts, and /daily brings it back.")
            note = await private.play_note(snapshot, 0, lead)
        await reply.send(note)

    async def reading(self, reply: Reply) -> None:
        """In a message of its own, so that the game stays where it is."""
        await reply.send(rules_note(self._dailies.game))

    async def comparing(self, reply: Reply, day: int) -> None:
        day = min(day, self._dailies.today)
        attempts = await self._dailies.attempts(reply.place.guild or reply.person.id, day)
        if not attempts:
            raise Refusal("Nobody here played that day's puzzle. Play today's with /daily.")
        lines = await self._leaderboard(attempts, reply.person.id)
        await reply.send(Note(embed=card(self._title(attempts[0]), _text(lines))))

    async def sharing(self, reply: Reply, session: int) -> None:
        attempt = await self._dailies.result(session)
        if (attempt.player, attempt.circle) != (reply.person.id, reply.place.guild or reply.person.id):
            raise Refusal("You can share only your own result, in the server where you played.")
        if attempt.score is None:
            raise Refusal("Finish the puzzle first. /daily brings it back.")
        lines = [f"📅 {self._title(attempt)}", strong(attempt.name), *await self._boast(attempt)]
        row = [
            button("Play today's", "daily", style=discord.ButtonStyle.primary),
            button("Leaderboard", "daily_board", attempt.day),
        ]
        await reply.send(Note(_text(lines), rows=[row]), public=True)

    async def _add_to(self, note: Note, snapshot: Snapshot) -> None:
        if snapshot.session.status == "playing":
            if len(note.rows) <= controls.ROWS:
                note.rows.append([button("Rules", "daily_rules")])
            return
        try:
            await self._add_result(note, await self._dailies.result(snapshot.session.id))
        except StoreError as error:
            # The last move is saved, so the player must not be told that it did not count.
            log.error("The database failed: %s", error)
            note.embed = card(
                None, "Your game is saved, but I could not fetch the results. Try /daily again."
            )

    async def _add_result(self, note: Note, attempt: Attempt) -> None:
        attempts = await self._dailies.attempts(attempt.circle, attempt.day)
        lines = [*await self._boast(attempt), "", *await self._leaderboard(attempts, attempt.player)]
        if attempt.day < self._dailies.today:
            coming = "A new puzzle is waiting: use /daily."
        else:
            coming = f"The next puzzle comes <t:{(attempt.day + 1) * DAY}:R>."
        note.embed = card(self._title(attempt), f"{_text(lines)}\n\n{coming}")
        share = button("Share", "daily_share", attempt.session, style=discord.ButtonStyle.success)
        note.rows = [[share, button("Leaderboard", "daily_board", attempt.day)]]

    async def _boast(self, attempt: Attempt) -> list[str]:
        lines = list(self._dailies.puzzle.boast(attempt.score)) if attempt.score else []
        now, best = await self._dailies.streak(attempt)
        return [*lines, f"🔥 Streak: {count(now, 'day')}" + (f" (best {best})" if best > now else "")]

    async def _leaderboard(self, attempts: Sequence[Attempt], reader: int) -> list[str]:
        """The leaders, and the reader wherever they come. Those who lost are counted and not named."""
        winners, lines = ranks(attempts), [strong("Leaderboard")]
        for row, (place, attempt) in enumerate(winners):
            if attempt.score and (row < LEADERS or attempt.player == reader):
                name = strong(attempt.name) if attempt.player == reader else attempt.name
                streak = (await self._dailies.streak(attempt)).now
                line = f"{_MEDALS.get(place, f'#{place}')} {name}: {count(attempt.score.moves, 'move')}"
                lines.append(line + (f" · 🔥 {streak}" if streak > 1 else ""))
        playing = sum(attempt.score is None for attempt in attempts)
        tally = {
            "won": len(winners),
            "lost": len(attempts) - len(winners) - playing,
            "still playing": playing,
        }
        return [*lines, f"So far: {listing(f'{number} {how}' for how, number in tally.items() if number)}."]

    def _title(self, attempt: Attempt) -> str:
        return f"{self._dailies.game.title}, {attempt.date.day} {attempt.date:%B %Y}"


def _text(lines: Sequence[str]) -> str:
    return markup.pages(lines, (), markup.CONTENT)[0]
