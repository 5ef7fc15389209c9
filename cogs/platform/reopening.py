"""Taking up a campaign that has ended, which `/game resume` and a button both do."""

from campaign.saving.commands import moving
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform import permissions
from cogs.platform.cog import Cog, let_in
from cogs.platform.reply import Reply
from engine.errors import Refusal
from engine.hosting.notices import NO_GM
from engine.hosting.snapshot import Snapshot


async def take_up(cog: Cog, reply: Reply, ended: Snapshot) -> None:
    """In its own channel if the caller is there or in a thread of it, and otherwise where the caller is."""
    session, person = let_in(ended, reply, rescuing=True).session, await cog.person(reply)
    home = reply.parent if reply.parent and reply.parent == session.place.channel else reply.channel
    permissions.require(reply.interaction)
    await permissions.require_entry(reply.interaction)
    await cog.app.access.require_keeper(reply, "open a table")
    await cog.host.require_room(reply.place, session.opener)
    if (there := await cog.running(home, None)) and there.session.id != session.id:
        raise Refusal("This channel has another game. End that first, or use /games in a free channel.")
    links = tuple([link for link in session.links if not await cog.running(link, None)])
    await cog.host.amend(session.id, lambda draft: moving.reopen(draft, person, home, links), reply.id)
    lost = " A channel that has another game now is no longer linked." * (links != session.links)
    await reply.show(
        OutgoingMessage(f"The campaign goes on, as it was left.{lost} {'' if session.gms else NO_GM}".strip())
    )
