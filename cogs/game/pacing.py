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
    async def cog_load(self) -> None:
        self.app.router.add(
            more=self.more,
            order=self.ordering,
            all_orders=self.ordering_all,
            game_orders=self.reading_orders,
            game_order=self.instructing,
            pause=self.pausing,
            resume=self.resuming,
            snooze=self.snoozing,
        )

    @slash("game pause", "Stop the game and its clocks")
    async def pause(self, reply: Reply) -> None:
        await self.pausing(reply, (await self.here(reply)).session.id)

    @slash("game resume", "End a pause, take your seat back, or take up a campaign that has ended")
    async def resume(self, reply: Reply) -> None:
        running = await self.running(reply.channel, reply.parent)
        if running is None and (ended := await self.ended_table(reply)):
            await take_up(self, reply, ended)
        else:
            await self.resuming(reply, (await self.here(reply)).session.id)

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

    async def more(self, reply: Reply, session: int) -> None:
        await reply.show(await self._panel(started(await self.named(reply, session)), reply))

    async def ordering(self, reply: Reply, session: int, on: int, name: str) -> None:
        orders: dict[pace.StandingOrder, bool] = {"offers" if name == "offers" else "forced": bool(on)}
        after = await self.change(reply, session, lambda d, p: pace.set_standing_orders(d, p, orders))
        await reply.show(await self._panel(after, reply))

    async def ordering_all(self, reply: Reply, session: int, on: int) -> None:
        after = await self.change(reply, session, lambda d, p: pace.instruct_in_all(d, p, on=bool(on)))
        await reply.show(await self._panel(after, reply))

    async def reading_orders(self, reply: Reply, session: int, page: int) -> None:
        await reply.show(orders_panel(started(await self.named(reply, session)), reply.person.id, page))

    async def instructing(self, reply: Reply, session: int, page: int, picked: str) -> None:
        order, _, setting = picked.partition("=")
        wanted = None if setting == ASK_ME else setting
        after = await self.change(reply, session, lambda d, p: pace.instruct(d, p, order, wanted))
        await reply.show(orders_panel(after, reply.person.id, page))

    async def pausing(self, reply: Reply, session: int) -> None:
        await self.change(reply, session, pace.pause)
        await reply.show(OutgoingMessage("The game is paused, and its clocks have stopped."))

    async def resuming(self, reply: Reply, session: int) -> None:
        permissions.require(reply.interaction)
        after = await self.change(reply, session, pace.resume)
        await reply.show(
            OutgoingMessage("You are back in the game." if after.rules.refereed else "Play goes on.")
        )

    async def snoozing(self, reply: Reply, session: int) -> None:
        await self.change(reply, session, pace.snooze)
        await reply.show(OutgoingMessage("I will not remind you again this turn. Any deadline still stands."))
