"""The table itself: joining it, its GMs, and the channels that it serves."""

from collections.abc import Sequence

import discord

from campaign.characters.importing import Imported
from campaign.characters.sheets import Entered
from campaign.commands.reader import TableReader
from campaign.people.commands.seats import appoint, excuse, player_names, stand
from campaign.people.leaving import Admitted, UpForPlay
from campaign.people.seats import SatDown, Sit, Welcomed
from campaign.saving.commands import moving
from cogs.campaign import panels
from cogs.campaign.base import TableCog
from cogs.campaign.panels import GO, Panel, hand_button
from cogs.campaign.suggesting import Typed, one_of
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.outgoing import OutgoingMessage, Widget, card
from cogs.platform.reply import Reply, person_of
from cogs.platform.slash import slash
from decks.game_systems import game_systems
from engine.contract import Event
from engine.errors import Refusal
from engine.prose import one_line, strong

Room = discord.TextChannel | discord.VoiceChannel | discord.Thread


class Seats(TableCog):
    async def click_open_sit(self, reply: Reply, table: TableReader) -> None:
        await self.order_at(reply, table, Sit())

    async def click_open_stand(self, reply: Reply, table: TableReader) -> None:
        await self.order_at(reply, table, stand)

    @slash(
        "gm excuse",
        "Leave an absent player out of deals and calls",
        player=("They keep all that they have, and can join again", one_of(player_names)),
        harmless="player",
    )
    async def excuse(self, reply: Reply, player: Typed) -> None:
        await self.order(reply, excuse, player)

    @slash(
        "gm co-gm",
        "Make somebody a GM of this table too",
        player="Who",
        remove="Make them a player again",
        harmless="player remove",
    )
    async def co_gm(self, reply: Reply, player: discord.User, remove: bool = False) -> None:
        table = await self.table_here(reply, gm=not reply.person.moderator, rescuing=True)
        if player.bot:
            raise Refusal("A bot account cannot be a GM.")
        await self.order_at(reply, table, appoint, person_of(player), not remove)

    @slash(
        "gm link",
        "Let this table serve another channel too",
        channel="It gets its own initiative, as do its threads",
        remove="Stop serving it",
        harmless="channel remove",
    )
    async def link(self, reply: Reply, channel: Room | discord.ForumChannel, remove: bool = False) -> None:
        table = await self.table_here(reply, gm=True)
        if not remove:
            await self._require_free(reply.interaction, table, channel)
        forum = isinstance(channel, discord.ForumChannel)
        await self.submit(reply, table, moving.link, channel.id, remove, not forum)
        what = f"the posts of {channel.mention}" if forum else channel.mention
        await reply.send(OutgoingMessage(f"{'Unlinked' if remove else 'Linked'} {what}."), public=forum)

    @slash(
        "gm move",
        "Move this table, with all that is on it, to another channel",
        channel="Its new home",
        harmless="channel",
    )
    async def move(self, reply: Reply, channel: Room) -> None:
        table = await self.table_here(reply, gm=True)
        await self._require_free(reply.interaction, table, channel)
        await self.submit(reply, table, moving.move, channel.id)
        if not reply.answered:
            await reply.send(OutgoingMessage(f"🚚 The table has moved to {channel.mention}."), public=True)

    async def _require_free(
        self, interaction: discord.Interaction, table: TableReader, channel: Room | discord.ForumChannel
    ) -> None:
        """A GM cannot use the bot to post where they could not, or to take another game's channel."""
        name, user = strong(f"#{one_line(channel.name)}"), interaction.user
        for member, subject in ((user, "You"), (channel.guild.me, "I")):
            may = (
                channel.permissions_for(member)
                if isinstance(member, discord.Member)
                else discord.Permissions()
            )
            in_threads = isinstance(channel, discord.Thread | discord.ForumChannel)
            posts = may.send_messages_in_threads if in_threads else may.send_messages
            if not (may.view_channel and posts):
                raise Refusal(f"{subject} cannot post in {name}. Ask a moderator, or pick another channel.")
        there = await self.running(channel.id, None)
        if there and there.session.id != table.session.id:
            raise Refusal(f"{name} has a game of its own. End that first, or pick another channel.")


_WELCOME = """\
**GM:** what are you playing? The answer decides how checks, attacks and rests work.

**Players:** press Join, then bring a sheet with `/character import`, or use `/character new`. \
`/hand` is your own panel.

A deck of 52 is ready for `/draw`, and \
`/library import` brings your own. `/game undo` takes back a mistake."""


def system_buttons(session: int) -> list[Widget]:
    return [button(each.title, "open_system", session, each.name) for each in game_systems().values()]


def admit_button(session: int, user: int, name: str) -> Widget:
    return button(f"Admit {markup.label(one_line(name), (), 24)} (GM)", "door_welcome", session, user)


@panels.addressed.register
def _addressed(event: Admitted) -> tuple[int, ...]:
    return (event.seat,)


@panels.lasting.register
def _admitted(event: Admitted, table: TableReader, events: Sequence[Event]) -> Panel | None:
    return Panel(None, [hand_button(table)])


@panels.lasting.register
def _welcomed(event: Welcomed, table: TableReader, events: Sequence[Event]) -> Panel | None:
    session = table.session.id
    row = [
        button("Join", "open_sit", session, style=GO),
        hand_button(table),
        button("Step away", "open_stand", session),
    ]
    return Panel(card("Open table", _WELCOME), [*row, *system_buttons(session)])


@panels.lasting.register
def _arrived(
    event: SatDown | Entered | Imported | UpForPlay, table: TableReader, events: Sequence[Event]
) -> Panel | None:
    session = table.session
    if offered := [e for e in events if isinstance(e, UpForPlay) or (isinstance(e, Imported) and e.offered)]:
        plays = ((markup.label(f"Play {each.name}", session.names, 38), each.character) for each in offered)
        return Panel(
            None, [button(label, "open_play", session.id, number, style=GO) for label, number in plays]
        )
    if isinstance(event, UpForPlay) or not session.is_newcomer(event.seat):
        return None
    seat = session.seats[event.seat]
    return Panel(None, [admit_button(session.id, seat.user, seat.name)]) if seat.user else None
