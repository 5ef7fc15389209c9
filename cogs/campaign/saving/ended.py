"""Campaigns that have ended: `/games` lists them, and each has buttons to read, export and take it up."""

from contextlib import suppress
from datetime import UTC, datetime

import discord

from campaign.commands.reader import TableReader
from campaign.journal.since import day_name
from campaign.rules import OpenTable
from cogs.campaign.base import TableCog
from cogs.campaign.panels import GO, MAIN, boxed
from cogs.messages import markup
from cogs.messages.buttons import button, select
from cogs.messages.outgoing import OutgoingMessage, Widget, moment
from cogs.platform.reopening import take_up
from cogs.platform.reply import Reply
from engine.errors import Damaged
from engine.hosting.host import Host
from engine.prose import count, listing

MOST_NAMED = 12


async def ended_menu(host: Host, reply: Reply) -> list[list[Widget]]:
    """The caller's ended campaigns in this server, if they have any."""
    user, options = reply.person.id, []
    for number in (await host.store.finished_by(user, reply.place.guild, OpenTable.id))[: markup.OPTIONS]:
        with suppress(Damaged):
            session = await host.store.record(number)
            if session and session.seat_of(user) is not None and not session.shuts_out(user):
                people = listing(seat.name for seat in session.seats[:MOST_NAMED] if seat.user)
                option = discord.SelectOption(
                    label=f"Ended {day_name(datetime.fromtimestamp(session.touched, UTC).date())}",
                    description=markup.label(f"With {people}", (), markup.OPTION_TEXT),
                    value=str(number),
                )
                options.append(option)
    return [select("Open a campaign that has ended", options, "ended_show")] if options else []


class Ended(TableCog):
    async def click_ended_show(self, reply: Reply, table: TableReader) -> None:
        names = [each.name for each in table.view.characters.values()]
        more = [count(len(names) - MOST_NAMED, "other")] * (len(names) > MOST_NAMED)
        rows = [
            [
                button("Recap", "journal_recap", table.session.id, style=MAIN),
                button("Notes", "journal_list", table.session.id, 0, "notes"),
                button("Search", "journal_search", table.session.id),
            ]
        ]
        if table.view.me.gm or (reply.person.moderator and not table.session.gms):
            rows.append([button("Take it up here", "ended_resume", table.session.id, style=GO)])
            rows[-1] += [button("Export", "campaign_export", table.session.id)] * table.view.me.gm
        text = f"The campaign in <#{table.session.place.channel}>, last used {moment(table.session.touched)}."
        embed = boxed(table, None, [f"🎭 {listing([*names[:MOST_NAMED], *more])}"]) if names else None
        await reply.send(OutgoingMessage(text, embed, rows))

    async def click_ended_resume(self, reply: Reply, table: TableReader) -> None:
        await take_up(self, reply, table.snapshot)
