"""Fights in channels that the table no longer serves: a deleted thread, or another server's channel.

Nothing is posted there, and nobody is awaited. A GM brings such a fight to a channel of the table.
"""

from campaign.commands.reader import TableReader
from campaign.saving.commands import moving
from cogs.campaign.base import TableCog
from cogs.campaign.menus import Option, menus
from cogs.messages.outgoing import Widget
from cogs.platform.clicks import GmTable
from cogs.platform.reply import Reply
from cogs.platform.visibility import reader_of
from engine.errors import Stale
from engine.prose import listing


async def stranded_rooms(reply: Reply, table: TableReader) -> list[int]:
    session, serves = table.session, reply.app.posting.visibility.serves
    return [room for room in table.everywhere.fights if not await serves(session, session.channel_of(room))]


async def _stranded(reply: Reply, table: TableReader) -> list[int]:
    """The rooms of those that the caller may know of."""
    left = {room: table.session.channel_of(room) for room in await stranded_rooms(reply, table)}
    reader = await reader_of(reply, table.session, left.values())
    return [room for room, channel in left.items() if reader.sees(channel)]


async def stranded_menu(reply: Reply, table: TableReader) -> list[list[Widget]]:
    """For a GM."""
    fights = table.everywhere.fights
    options = [
        Option(listing(each.name for each in fights[room].fighters[:6]) or "An empty fight", room)
        for room in await _stranded(reply, table)
    ]
    return menus(table, "Bring a fight here", options, "open_bring", table.session.id, rows=1)


class Stranded(TableCog):
    async def click_open_bring(self, reply: Reply, table: GmTable, room: int) -> None:
        if room not in await _stranded(reply, table):
            raise Stale("That fight has been brought somewhere already, or is over.")
        await self.order_at(reply, table, moving.bring_fight, room)
