"""The `/game` commands by which people leave and seats change hands."""

from collections.abc import Callable
from contextlib import nullcontext

import discord

from cogs.messages.buttons import button
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.cog import Cog, find_seat, seat_in, started
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from engine.errors import Damaged, Refusal
from engine.hosting.draft import Draft
from engine.hosting.session import Person, Session
from services.sessions import seats


class Seating(Cog):
    @slash("game resign", "Leave the game, and let the computer play your seat")
    async def resign(self, reply: Reply) -> None:
        snapshot = await self.here(reply)
        session = snapshot.session
        if session.status != "playing" or not snapshot.rules.refereed:
            await self.click_resign(reply, session.id)
            return
        seat_in(snapshot, reply)
        after = "That ends the game." if len(session.seats) == 1 else "The computer takes your seat."
        await reply.send(_are_you_sure(f"Resign? {after}", "Resign", "resign", session.id))

    @slash("game end", "End the game for everybody (its GM, a refereed game's opener, or a moderator)")
    async def end(self, reply: Reply) -> None:
        try:
            snapshot = await self.here(reply, rescuing=True)
        except Damaged as damaged:
            await seats.may_end_damaged(self.host, damaged.session, reply.person, in_dm=not reply.place.guild)
            warning = "I cannot open this game. End it for everybody? That frees the channel."
            await reply.send(_are_you_sure(warning, "End the game", "end", damaged.session))
            return
        session = snapshot.session
        if session.status != "playing":
            await self.click_end(reply, session.id)
            return
        seats.require_authority(session, reply.person, self.host.clock(), snapshot.rules)
        warning = "End this game for everybody? It cannot be taken up again."
        if not snapshot.rules.refereed:
            warning = "End this campaign? Its journal stays in /games, and its GMs can take it up again."
        await reply.send(_are_you_sure(warning, "End the game", "end", session.id))

    @slash(
        "game replace",
        "Pass a seat to the computer or a person, or vote to",
        seat=("The seat's number or name", Cog.seat_suggestions),
        player="Who is to have it, if not the computer",
    )
    async def replace(self, reply: Reply, seat: str, player: discord.User | None = None) -> None:
        session = started(await self.here(reply)).session
        if player and player.bot:
            raise Refusal("A bot account cannot take a seat. Leave out the player to use the computer.")
        number, to = find_seat(session, seat), player.id if player else None
        if to is None and session.status == "playing" and session.seats[number].user == reply.person.id:
            warning = (
                "Give your own seat to the computer? You cannot take it back unless somebody offers it."
                " To offer it to a person instead, name them as the player."
            )
            await reply.send(_are_you_sure(warning, "Give up my seat", "give_up_seat", session.id))
            return
        name = player.display_name if player else ""
        gone = await _departed(reply.interaction, session.seats[number].user)
        # Naming the seat's own player withdraws an offer, and naming oneself takes the seat.
        invites = to is not None and to not in (reply.person.id, session.seats[number].user)
        with self.app.offers.making(reply.person.id, to or 0) if invites else nullcontext():
            after = await self.change(
                reply, session.id, lambda d, p: seats.pass_on(d, p, number, to, departed=gone, name=name)
            )
        await reply.say(_result(after.session, number, to))

    async def click_end(self, reply: Reply, session: int) -> None:
        try:
            await self.change(reply, session, seats.end, rescuing=True)
            await reply.show(OutgoingMessage("The game has been ended."))
        except Damaged:
            await seats.end_damaged(self.host, session, reply.person, reply.id, in_dm=not reply.place.guild)
            await reply.show(OutgoingMessage("The game has been ended. /game new starts another here."))

    async def click_resign(self, reply: Reply, session: int) -> None:
        await self._do(reply, session, seats.resign, "You have left the game.")

    async def click_claim(self, reply: Reply, session: int) -> None:
        await self._do(reply, session, seats.claim_win, "The win is yours.")

    async def click_take(self, reply: Reply, session: int) -> None:
        await self._do(reply, session, seats.take_seat, "The seat is yours. My hand shows what came with it.")

    async def click_decline_seat(self, reply: Reply, session: int, seat: int) -> None:
        await self._do(reply, session, lambda d, p: seats.decline(d, p, seat), "The offer is off the table.")

    async def click_give_up_seat(self, reply: Reply, session: int) -> None:
        await self._do(reply, session, seats.give_up_seat, "The computer has the seat.")

    async def click_vote(self, reply: Reply, session: int, seat: int) -> None:
        await self._do(
            reply, session, lambda draft, person: seats.vote(draft, person, seat), "Your vote is in."
        )

    async def _do(self, reply: Reply, session: int, edit: Callable[[Draft, Person], None], done: str) -> None:
        await self.change(reply, session, edit)
        await reply.show(OutgoingMessage(done))


def _are_you_sure(question: str, label: str, action: str, session: int) -> OutgoingMessage:
    return OutgoingMessage(
        question, rows=[[button(label, action, session, style=discord.ButtonStyle.danger)]]
    )


def _result(session: Session, number: int, to: int | None) -> str:
    holder = session.seats[number].user
    if to is None and session.seats[number].stand_in and not session.seats[number].vote:
        return "The computer has the seat. Its player can take it back with /game resume."
    if holder == to:
        return "The computer has the seat." if to is None else "The seat is yours."
    return "The offer is on the table." if to else "Your vote is in. More than half of the others must agree."


async def _departed(interaction: discord.Interaction, user: int | None) -> int | None:
    """`user`, if they have left the server. Without a privileged intent, Discord must be asked."""
    if user is None or interaction.guild is None:
        return None
    try:
        await interaction.guild.fetch_member(user)
    except discord.NotFound:
        return user
    return None
