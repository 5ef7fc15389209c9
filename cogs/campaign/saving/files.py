"""`/gm export` and `/gm restore`."""

import asyncio

import discord

from campaign.commands.reader import TableReader
from campaign.core.state import Campaign
from campaign.journal.indexing import catch_up
from campaign.saving.commands import campaign_file, moving, restoring
from campaign.saving.commands.campaign_file import LATER_PART, Archive
from campaign.saving.commands.journal_file import packed
from cogs.campaign.base import TableCog
from cogs.campaign.fights.stranded import stranded_menu
from cogs.campaign.panels import boxed
from cogs.messages.buttons import button
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.attached import Previews, cancel_button, downloaded
from cogs.platform.clicks import GmTable
from cogs.platform.cog import AppContext
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from cogs.platform.visibility import reader_of, readers_now
from engine.errors import Refusal
from engine.prose import count, listing
from services.content.previews import ImportRequest
from services.sessions.holders import holders_in

KIND = "campaign"


class Saving(TableCog):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._previews = Previews(app, [KIND], "Nothing was changed.")

    @slash("gm export", "Save the campaign as a file, for /gm restore")
    async def export(self, reply: Reply) -> None:
        await self._export(reply, await self.table_or_last(reply))

    async def click_campaign_export(self, reply: Reply, table: TableReader) -> None:
        await self._export(reply, table)

    async def _export(self, reply: Reply, table: TableReader) -> None:
        table.require_gm()
        if table.session.status == "playing":
            table = (await self.submit(reply, table, moving.announce_export)).table
        session, snapshot = table.session, table.snapshot
        await catch_up(self.host, session.id)
        whole = await self.host.store.journal.whole(session.id)
        fights = [session.channel_of(room) for room in table.everywhere.fights]
        reader = await reader_of(reply, session, {*fights, *(each.channel for each in whole)})
        seen, holders = (
            await asyncio.to_thread(packed, session, whole, reader),
            await holders_in(self.host, snapshot),
        )
        others = {*(reader.channels or ())} - {session.place.channel or 0}
        readers = await readers_now(reply, session, sorted(others))
        archive = await asyncio.to_thread(campaign_file.archive_of, snapshot, reader, seen, holders, readers)
        files = await asyncio.to_thread(campaign_file.pack_files, archive)
        text = "Keep this from your players: it holds their hands and your monsters. /gm restore reads it."
        if len(seen) < len(whole) or not all(map(reader.sees, fights)):
            text += (
                "\nIt has none of what you cannot read: others' secrets, and channels that you cannot see."
            )
        if any(
            each.kind == "note" and each.only is not None and not (each.gms or each.is_shared)
            for each in seen
        ):
            text += "\nIt has the notes that are for you alone, so keep it from other GMs too."
        if len(files) > 1:
            text += f"\nIt takes {len(files)} files. Keep them all, and restore each in turn."
        for name, data in files.items():
            await reply.send(OutgoingMessage(text, files={name: data}))
            text = ""

    @slash(
        "gm restore",
        "Replace all that is on this table with an exported campaign",
        file="From /gm export. I ask before anything is replaced",
    )
    async def restore(self, reply: Reply, file: discord.Attachment) -> None:
        table = await self.table_here(reply, gm=True)
        if file.size > campaign_file.LARGEST_FILE:
            raise Refusal(f"A campaign's file is {campaign_file.LARGEST_FILE >> 20} MiB at most.")
        data = await downloaded(file)
        archive, saved = await restoring.read(self.host, self.app.workers, table, data)
        if archive.format == LATER_PART or not (lost := restoring.at_stake(table)):
            await self._restore(reply, table, archive, saved)
            return
        await self._previews.hold(reply, ImportRequest(file.filename, kind=KIND), data)
        lines = [
            f"This would replace all that is on the table now: {listing(lost)}.",
            f"The file has {restoring.brought(archive, saved)}. The journal is only added to.",
        ]
        fights = [table.session.channel_of(room) for room in table.everywhere.fights]
        if not all(map((await reader_of(reply, table.session, fights)).sees, fights)):
            lines.append("⚠️ It would replace a fight in a channel that you cannot see, or export.")
        row = [
            button(
                "Replace the table",
                "restore_sure",
                table.session.id,
                reply.id,
                style=discord.ButtonStyle.danger,
            ),
            button("Export first", "campaign_export", table.session.id),
            cancel_button(reply.id),
        ]
        await reply.send(OutgoingMessage(embed=boxed(table, None, lines), rows=[row]))

    async def click_restore_sure(self, reply: Reply, table: GmTable, token: int) -> None:
        data = (await self._previews.held(reply, token)).data
        await self._restore(reply, table, *await restoring.read(self.host, self.app.workers, table, data))
        await self._previews.store.drop(token)

    async def _restore(self, reply: Reply, table: TableReader, archive: Archive, saved: Campaign) -> None:
        done = await self.submit(reply, table, restoring.restore, archive, saved)
        lines = ["Restored. /game undo takes it back."]
        if archive.format == LATER_PART:
            lines = [f"The journal has gained {count(len(archive.journal), 'entry', 'entries')}."]
        if done.table.session.door != table.session.door:
            lines.append(
                "The file's bars and its closed door, if any, hold here too. Only /gm door changes those."
            )
        if kept := restoring.for_others(archive, reply.person.id):
            lines.append(
                f"{count(kept, 'entry', 'entries')} will stay with their own readers, and not you."
                " One that has been edited since the export is for its author alone."
            )
        if archive.parts > 1:
            lines.append(f"That was file {archive.part} of {archive.parts}. Restore each of them.")
        if rows := await stranded_menu(reply, done.table):
            lines.append(
                "A fight from another channel is kept. Bring it here now, or later by Start a fight in /hand."
            )
        await reply.show(OutgoingMessage("\n".join(lines), rows=rows))
