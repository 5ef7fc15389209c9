"""`/server`: list and end a server's sessions, and name the role that may open tables and import."""

from collections import Counter
from contextlib import suppress

import discord

from cogs.messages import markup
from cogs.messages.buttons import button, select
from cogs.messages.outgoing import OutgoingMessage, Widget, card
from cogs.platform.cog import Cog
from cogs.platform.reply import Reply, person_of
from cogs.platform.slash import slash
from engine.errors import Refusal
from engine.hosting.session import Session
from engine.prose import count, listing
from services.sessions import seats

PAGE = 10


class Moderating(Cog):
    @slash(
        "server keepers",
        "See or set the role that may open tables and import",
        role="Moderators always may. Pick @everyone to let everybody",
    )
    async def keepers(self, reply: Reply, role: discord.Role | None = None) -> None:
        guild, roles = _moderated(reply), self.app.access.roles
        if role:
            await (roles.forget_guild(guild) if role.id == guild else roles.set(guild, role.id))
        named = await roles.of(guild)
        who = f"Only moderators and <@&{named}>" if named else "Everybody"
        await reply.send(
            OutgoingMessage(f"{who} may open tables and import here. Tables that are open go on.")
        )

    @slash(
        "server sessions",
        "List this server's games, tables and duels, and end any of them",
        member="Only those that this member opened",
    )
    async def sessions(self, reply: Reply, member: discord.User | None = None) -> None:
        await self.click_mod_list(reply, member.id if member else 0, 0)

    async def click_mod_list(self, reply: Reply, opener: int, page: int) -> None:
        await reply.show(self._page(reply, await self._open(reply, opener), opener, page))

    async def click_mod_ask(self, reply: Reply, opener: int, session: int) -> None:
        """`session` is 0 for all that `opener` has open."""
        chosen = await self._chosen(reply, opener, session)
        what = self._line(chosen[0]) if session else f"{self._tally(chosen)}, by {markup.mention(opener)}"
        row = [
            button("End", "mod_end", opener, session, style=discord.ButtonStyle.danger),
            button("Back", "mod_list", opener, 0),
        ]
        text = f"{what}\nEnd {'this' if session else 'them'} for all? Only a campaign can be taken up again."
        await reply.show(OutgoingMessage(embed=card(None, text), rows=[row]))

    async def click_mod_end(self, reply: Reply, opener: int, session: int) -> None:
        ended = 0
        for each in await self._chosen(reply, opener, session):
            with suppress(Refusal):  # It has ended meanwhile.
                await seats.end_damaged(self.host, each.id, reply.person, None)
                ended += 1
        message = self._page(reply, await self._open(reply, opener), opener, 0)
        message.content = f"Ended {count(ended, 'session')}."
        await reply.show(message)

    async def _open(self, reply: Reply, opener: int) -> list[Session]:
        """Newest first. A daily puzzle is its player's own business."""
        found = await self.host.store.open_in(_moderated(reply), opener or None)
        return sorted((each for each in found if not each.private), key=lambda each: -each.touched)

    async def _chosen(self, reply: Reply, opener: int, session: int) -> list[Session]:
        found = await self._open(reply, opener)
        chosen = [each for each in found if each.id == session or (opener and not session)]
        if not chosen:
            raise Refusal("That has ended already. /server sessions shows what is open.")
        return chosen

    def _page(self, reply: Reply, found: list[Session], opener: int, page: int) -> OutgoingMessage:
        if not found:
            nothing = f"{markup.mention(opener)} has nothing open" if opener else "Nothing is open"
            return OutgoingMessage(embed=card(None, f"{nothing} in this server."))
        last = (len(found) - 1) // PAGE
        page = min(page, last)
        shown = list(enumerate(found, 1))[page * PAGE : (page + 1) * PAGE]
        lines = [f"{number}. {self._line(each)}" for number, each in shown]
        if last and not opener:
            busiest = Counter(each.opener for each in found).most_common(3)
            lines.append(f"\nMost opened: {', '.join(f'{markup.mention(u)} ({n})' for u, n in busiest)}")
        options = []
        for number, each in shown:
            channel = reply.interaction.client.get_channel(each.place.channel or 0)
            where = f" in #{channel.name}" if channel and hasattr(channel, "name") else ""
            label = markup.label(f"{number}. {self._title(each)}{where}", (), markup.OPTION_TEXT)
            options.append(discord.SelectOption(label=label, value=str(each.id)))
        row: list[Widget] = [button("Newer", "mod_list", opener, page - 1)] if page else []
        if page < last:
            row.append(button("Older", "mod_list", opener, page + 1))
        if opener and len(found) > 1:
            row.append(button(f"End all {len(found)}…", "mod_ask", opener, 0))
        embed = card(count(len(found), "open session"), "\n".join(lines))
        menu = select("End one…", options, "mod_ask", opener)
        return OutgoingMessage(embed=embed, rows=[menu, row] if row else [menu])

    def _title(self, session: Session) -> str:
        game = self.host.contents.catalogue.get(session.game)
        title = game.title if game else session.game
        return f"{title} lobby" if session.status == "lobby" else title

    def _line(self, session: Session) -> str:
        by = f", by {markup.mention(session.opener)}" if session.opener else ""
        others = [markup.mention(s.user) for s in session.seats if s.user and s.user != session.opener]
        if others:
            by += f" with {listing(others) if len(others) <= 3 else count(len(others), 'other')}"
        return (
            f"**{self._title(session)}** in <#{session.place.channel}>{by}, used <t:{session.touched:.0f}:R>"
        )

    def _tally(self, sessions: list[Session]) -> str:
        return listing(f"{n} × **{title}**" for title, n in Counter(map(self._title, sessions)).items())


def _moderated(reply: Reply) -> int:
    """The caller's server. Moderating one of its channels is not enough."""
    user = reply.interaction.user
    if not (isinstance(user, discord.Member) and person_of(user, user.guild_permissions).moderator):
        raise Refusal("Only a moderator can do that: somebody with Manage Server or Manage Messages.")
    return user.guild.id
