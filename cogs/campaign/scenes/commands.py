"""The GM's request for posts, and the buttons that answer it."""

from collections.abc import Iterator
from functools import partial

from campaign.commands.reader import TableReader
from campaign.people.commands.seats import player_names
from campaign.scenes import commands as posts
from campaign.scenes.orders import PostsAsked, SceneEvent
from campaign.scenes.state import Scene
from cogs.campaign import panels
from cogs.campaign.base import TableCog
from cogs.campaign.panels import GO, LivePanel, Panel, PanelKey, boxed
from cogs.campaign.suggesting import Typed, several_of
from cogs.messages.buttons import button
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from engine.prose import listing, who


class Scenes(TableCog):
    async def click_open_post(self, reply: Reply, table: TableReader, ticket: int, passes: int) -> None:
        await self.order_at(reply, table, posts.reply, ticket, "passed" if passes else "done")

    async def click_open_reask(self, reply: Reply, table: TableReader, ticket: int) -> None:
        await self.order_at(reply, table, posts.ask_again, ticket, await self.unseeing(reply, table))

    async def click_open_unask(self, reply: Reply, table: TableReader, ticket: int) -> None:
        await self.order_at(reply, table, posts.close, ticket)

    @slash(
        "gm ask",
        "Ask players to post here, and be told when they have",
        prompt="Such as: What do you do?",
        players=("Names or mentions, if not all the players", several_of(player_names)),
        harmless="prompt players",
    )
    async def ask(self, reply: Reply, prompt: Typed | None = None, players: str | None = None) -> None:
        table = await self.table_here(reply)
        await self.order_at(reply, table, posts.ask, players, prompt, await self.unseeing(reply, table))


def _panel(table: TableReader, scene: Scene) -> Panel:
    ids = table.session.id, scene.ticket
    if not scene.waiting:
        row = [
            button("Ask for posts", "open_reask", *ids, style=GO, emoji="✍️"),
            button("Done", "open_post", *ids, 0),
        ]
        return Panel(boxed(table, None, ["Waiting for the GM."]), row)
    row = [
        button("Done", "open_post", *ids, 0, style=GO),
        button("Pass", "open_post", *ids, 1),
        button("Close", "open_unask", *ids),
    ]
    line = f"Waiting for {listing(map(who, scene.waiting))}."
    return Panel(boxed(table, None, [line], "/say or /roll counts as your post"), row)


@panels.changes.register
def _changes(event: SceneEvent, table: TableReader) -> PanelKey:
    return PanelKey("ticket", event.ticket)


@panels.addressed.register
def _addressed(event: PostsAsked) -> tuple[int, ...]:
    return event.seats


@panels.live
def _live(table: TableReader) -> Iterator[LivePanel]:
    for room, scene in table.everywhere.scenes.items():
        yield LivePanel(PanelKey("ticket", scene.ticket), room, partial(_panel, scene=scene))


panels.answers["post"] = lambda table, wait: _panel(table, table.view.scenes[wait.room or 0]).row
