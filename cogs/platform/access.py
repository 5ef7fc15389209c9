"""Who may open tables and import. Moderators can keep that to one role, whose members are keepers."""

import discord

from cogs.platform.reply import Reply
from db.stores.keepers import KeeperRoles
from engine.errors import Refusal
from engine.prose import one_line, strong


class Access:
    def __init__(self, roles: KeeperRoles) -> None:
        self.roles = roles

    async def require_keeper(self, reply: Reply, to: str = "import") -> None:
        """Moderators always pass, as does everybody in a server that has named no role."""
        guild, user = reply.place.guild, reply.interaction.user
        if guild is None or reply.person.moderator or (wanted := await self.roles.of(guild)) is None:
            return
        if isinstance(user, discord.Member) and user.get_role(wanted):
            return
        role = reply.interaction.guild.get_role(wanted) if reply.interaction.guild else None
        if role is None:
            raise Refusal(
                f"Only moderators may {to} here, as the role that was named for it is gone."
                " A moderator can name another with /server keepers."
            )
        raise Refusal(
            f"In this server, you need the role {strong(one_line(role.name))} to {to}. Ask a moderator."
        )
