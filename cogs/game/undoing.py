"""`/game undo`, and the buttons that confirm an undo, agree to one or refuse it."""

from collections.abc import Sequence

import discord
from discord import app_commands
from msgspec.structs import replace

from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.cog import Cog
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from cogs.platform.visibility import reader_of
from engine.errors import Stale
from engine.hosting.host import Change
from engine.hosting.journal import Reader
from engine.hosting.session import LogEntry
from engine.hosting.snapshot import Snapshot
from engine.prose import count
from services.sessions import undo

MOST_PAGES = 3


def _story(snapshot: Snapshot, moves: Sequence[LogEntry], reader: Reader) -> list[str]:
    """What the reader saw of the moves, with a count of those that they did not. An erasure stands."""
    moves = [entry for entry in moves if entry.by != "erasure"]
    told = [replace(entry, notices=()) for entry in moves if reader.sees(entry.channel)]
    lines = snapshot.story(told, reader.seat, brief=True)
    if unseen := len(moves) - len(told):
        lines.append(f"🔒 {count(unseen, 'move')} in a channel that you cannot see.")
    untold = (
        entry for entry in told if entry.events and not snapshot.story([entry], reader.seat, brief=True)
    )
    if reader.gm and not snapshot.rules.refereed and (secret := sum(1 for _ in untold)):
        lines.append(f"🔒 {count(secret, 'move')} that you were not shown.")
    return lines or ["Steps that changed nothing that you can see."]


def _and_what_stands(lead: list[str], story: list[str], change: Change, reader: Reader) -> list[str]:
    """An open table's undo tells of what it leaves as it is, such as a removal."""
    entry, snapshot = replace(change.entry, notices=()), change.snapshot
    if snapshot.rules.refereed or not (stands := snapshot.story([entry], reader.seat)):
        return [*lead, *story]
    undone = [line for line in story if line not in stands]
    return [*lead * bool(undone), *undone, "No undo changes this:", *stands]


async def _tell(reply: Reply, snapshot: Snapshot, lines: list[str], last: OutgoingMessage) -> None:
    """A long story keeps its beginning and its end. `last` has the buttons."""
    pages = markup.pages(lines, snapshot.session.names, markup.CONTENT - 40)
    if len(pages) > MOST_PAGES:
        pages[MOST_PAGES - 1 :] = [f"… (more is in /game log)\n{pages[-1]}"]
    *first, last.content = pages
    for number, message in enumerate([*map(OutgoingMessage, first), last]):
        await (reply.send(message) if number else reply.show(message))


class Undoing(Cog):
    @slash(
        "game undo",
        "Take back your last move, or ask the table to",
        moves="How many moves, anybody's, to take back",
    )
    async def undo(self, reply: Reply, moves: app_commands.Range[int, 1, undo.REACH] | None = None) -> None:
        snapshot = await self.here(reply)
        await self._undo(reply, snapshot, snapshot.session.moves, moves)

    async def click_undo(self, reply: Reply, snapshot: Snapshot, seen_at: int) -> None:
        await self._undo(reply, snapshot, seen_at, None)

    async def click_undo_sure(self, reply: Reply, snapshot: Snapshot, seen_at: int, moves: int) -> None:
        await self._undo(reply, snapshot, seen_at, moves, sure=True)

    async def _undo(
        self, reply: Reply, snapshot: Snapshot, seen_at: int, moves: int | None, *, sure: bool = False
    ) -> None:
        session, person = snapshot.session, reply.person
        if session.moves != seen_at:
            raise Stale("The game has moved on since you opened this, so nothing was undone.")
        going = await undo.chosen(self.host, session, person, moves)
        reader = await reader_of(reply, session, (entry.channel for entry in going))
        story, others_decide = (
            _story(snapshot, going, reader),
            undo.needs_consent(session, snapshot.rules, person, going),
        )
        if not (sure or others_decide) and (len(going) > 1 or not reader.sees(going[0].channel)):
            what, danger = count(len(going), "move"), discord.ButtonStyle.danger
            row = [button(f"Undo {what}", "undo_sure", session.id, seen_at, len(going), style=danger)]
            lines = _and_what_stands(
                [], story, await undo.rehearsed(self.host, snapshot, person, going), reader
            )
            lines.insert(0, f"That would take back {what}. Nothing has been undone yet.")
            if left := sum(entry.by == "erasure" for entry in going):
                lines.append(f"🚪 That counts {count(left, 'departure')}, which no undo takes back.")
            await _tell(reply, snapshot, lines, OutgoingMessage(rows=[row]))
            return
        # Those who saw the moves are the ones to be told.
        where, *others = {entry.channel or reply.channel for entry in going}
        if others or not await self.app.posting.visibility.serves(session, where):
            where = reply.channel
        change = await undo.undo(self.host, session.id, person, len(going), reply.id, where, seen_at=seen_at)
        asked = "That goes back past a roll, a reveal or someone else's move, so I have asked the others."
        lead = ["This has been undone:"] if change.entry.move else [asked, "It would take back:"]
        await _tell(reply, snapshot, _and_what_stands(lead, story, change, reader), OutgoingMessage())

    async def click_agree(self, reply: Reply, snapshot: Snapshot, revision: int) -> None:
        await undo.agree(self.host, snapshot.session.id, reply.person, revision, reply.id)

    async def click_object(self, reply: Reply, session: int, revision: int) -> None:
        await self.change(reply, session, lambda draft, person: undo.refuse(draft, person, revision))
