"""Pausing, standing orders and reminders, by command and from the **More…** button."""

from cogs.messages.order_panels import ASK_ME, RECENT, more_panel, orders_panel
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform import permissions
from cogs.platform.cog import Cog, started
from cogs.platform.reopening import take_up
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from engine.hosting.snapshot import Snapshot
from services.sessions import pace


class Pacing(Cog):
    @slash("game pause", "Stop the game and its clocks")
    async def pause(self, reply: Reply) -> None:
        await self.click_pause(reply, (await self.here(reply)).session.id)

    @slash("game resume", "End a pause, take your seat back, or take up a campaign that has ended")
    async def resume(self, reply: Reply) -> None:
        running = await self.running(reply.channel, reply.parent)
        if running is None and (ended := await self.ended_table(reply)):
            await take_up(self, reply, ended)
        else:
            await self.click_resume(reply, (await self.here(reply)).session.id)

    @slash(
        "game orders",
        "Let me play your forced moves, and refuse offers for you",
        forced="Roll, draw and duel for me",
        refuse="Turn down offers such as Ally and Beg",
    )
    async def orders(self, reply: Reply, forced: bool | None = None, refuse: bool | None = None) -> None:
        snapshot = started(await self.here(reply))
        wanted: dict[pace.StandingOrder, bool | None] = {"forced": forced, "offers": refuse}
        orders = {order: on for order, on in wanted.items() if on is not None}
        if orders:
            snapshot = await self.change(
                reply, snapshot.session.id, lambda d, p: pace.set_standing_orders(d, p, orders)
            )
        await reply.send(await self._panel(snapshot, reply))

    async def _panel(self, snapshot: Snapshot, reply: Reply) -> OutgoingMessage:
        session = snapshot.session
        recent = await self.host.store.entries(session.id, session.revision - RECENT, session.revision)
        return more_panel(snapshot, reply.person.id, recent)

    async def click_more(self, reply: Reply, snapshot: Snapshot) -> None:
        await reply.show(await self._panel(started(snapshot), reply))

    async def click_order(self, reply: Reply, session: int, on: int, name: str) -> None:
        orders: dict[pace.StandingOrder, bool] = {"offers" if name == "offers" else "forced": bool(on)}
        after = await self.change(reply, session, lambda d, p: pace.set_standing_orders(d, p, orders))
        await reply.show(await self._panel(after, reply))

    async def click_all_orders(self, reply: Reply, session: int, on: int) -> None:
        after = await self.change(reply, session, lambda d, p: pace.instruct_in_all(d, p, on=bool(on)))
        await reply.show(await self._panel(after, reply))

    async def click_game_orders(self, reply: Reply, snapshot: Snapshot, page: int) -> None:
        await reply.show(orders_panel(started(snapshot), reply.person.id, page))

    async def click_game_order(self, reply: Reply, session: int, page: int, picked: str) -> None:
        order, _, setting = picked.partition("=")
        wanted = None if setting == ASK_ME else setting
        after = await self.change(reply, session, lambda d, p: pace.instruct(d, p, order, wanted))
        await reply.show(orders_panel(after, reply.person.id, page))

    async def click_pause(self, reply: Reply, session: int) -> None:
        await self.change(reply, session, pace.pause)
        await reply.show(OutgoingMessage("The game is paused, and its clocks have stopped."))

    async def click_resume(self, reply: Reply, session: int) -> None:
        permissions.require(reply.interaction)
        after = await self.change(reply, session, pace.resume)
        await reply.show(
            OutgoingMessage("You are back in the game." if after.rules.refereed else "Play goes on.")
        )

    async def click_snooze(self, reply: Reply, session: int) -> None:
        await self.change(reply, session, pace.snooze)
        await reply.show(OutgoingMessage("I will not remind you again this turn. Any deadline still stands."))
