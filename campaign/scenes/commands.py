"""Orders for the posts that a GM asks for."""

from collections.abc import Collection

from campaign.commands.builder import OrderBuilder
from campaign.core.orders import TableOrder
from campaign.scenes.orders import NOT_ASKED, AnswerPost, AskPosts, CloseScene, Reply
from campaign.scenes.state import Scene
from engine.errors import Stale


def ask(
    table: OrderBuilder, players: str | None, prompt: str | None, unseeing: Collection[int]
) -> TableOrder:
    table.require_gm()
    return AskPosts(
        table.ticket, table.here, table.seats(players, unseeing), table.quote(prompt) if prompt else ""
    )


def ask_again(table: OrderBuilder, ticket: int, unseeing: Collection[int]) -> TableOrder:
    """The same players, or after a called roll, all of them."""
    table.require_gm()
    scene = _scene(table, ticket)
    if scene.waiting:
        raise Stale("They have been asked again already.")
    seats = tuple(seat for seat in scene.asked if seat in table.seats("everyone", unseeing))
    return AskPosts(table.ticket, table.here, seats or table.seats(None, unseeing))


def reply(table: OrderBuilder, ticket: int, how: Reply) -> TableOrder:
    """A GM who is done hands the scene to nobody."""
    if table.view.me.gm and not _scene(table, ticket).waiting:
        return CloseScene(table.here)
    _scene(table, ticket)
    return AnswerPost(table.here, how)


def close(table: OrderBuilder, ticket: int) -> TableOrder:
    _scene(table, ticket)
    return CloseScene(table.here)


def answered(table: OrderBuilder) -> TableOrder | None:
    """For somebody who has just spoken or rolled, the order that ends the scene's wait for them, if any."""
    scene = None if table.room is None or table.session.pause else table.view.scenes.get(table.room)
    if scene and table.seat in scene.waiting:
        return AnswerPost(table.here)
    return CloseScene(table.here) if scene and table.view.me.gm and not scene.waiting else None


def _scene(table: OrderBuilder, ticket: int) -> Scene:
    scene = None if table.room is None else table.view.scenes.get(table.room)
    if scene is None or scene.ticket != ticket:
        raise Stale(NOT_ASKED if scene is None else "That request is over. A newer one is further down.")
    return scene
