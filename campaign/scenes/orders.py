"""The GM asks some players to post. When each has, or has passed, the scene comes back to the GM."""

from collections.abc import Iterator
from typing import Literal

from campaign.core import hooks
from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.state import Campaign
from campaign.core.values import Ids, Name
from campaign.core.waits import TableWait
from campaign.scenes.state import Scene
from engine.contract import Event
from engine.errors import Refusal, Stale
from engine.prose import listing, who

Reply = Literal["posted", "done", "passed"]
NOT_ASKED = "Nobody is being asked to post here."


class SceneEvent(Event, frozen=True):
    ticket: int


class PostsAsked(SceneEvent, frozen=True, tag="posts-asked"):
    seats: tuple[int, ...]
    prompt: Name = ""

    @property
    def in_recap(self) -> bool:
        return bool(self.prompt)

    def tell(self, content: TableContent) -> str:
        why = f": {self.prompt}" if self.prompt else "."
        return f"✍️ The GM asks {listing(map(who, self.seats))} to post{why}"


class Replied(SceneEvent, frozen=True, tag="replied"):
    seat: int
    how: Reply

    def tell(self, content: TableContent) -> str:
        """A post speaks for itself."""
        said = {"posted": "", "done": "✔️ {} is done.", "passed": "⏭️ {} passes."}
        return said[self.how].format(who(self.seat))


class HandedBack(SceneEvent, frozen=True, tag="handed-back"):
    def tell(self, content: TableContent) -> str:
        return "🎩 It is back to the GM."


class SceneClosed(SceneEvent, frozen=True, tag="scene-closed"):
    unanswered: tuple[int, ...] = ()

    def tell(self, content: TableContent) -> str:
        seats = listing(map(who, self.unanswered))
        return f"✍️ The GM no longer needs a post from {seats}." if seats else ""


class AskPosts(TableOrder, frozen=True, tag="ask-posts"):
    """Whoever is being asked in the room already goes on being asked."""

    gm_only = True
    words = "said"
    ticket: int
    room: int
    seats: Ids
    prompt: Name = ""

    def carry_out(self, at: OrderContext) -> None:
        scene = at.campaign.scenes.setdefault(self.room, Scene(self.ticket))
        seats = tuple(dict.fromkeys(self.seats))
        scene.asked = list(dict.fromkeys((*(scene.asked if scene.waiting else ()), *seats)))
        scene.waiting |= dict.fromkeys(seats, self.ticket)
        scene.prompt = self.prompt
        at.tell(PostsAsked(scene.ticket, seats, self.prompt))


class AnswerPost(TableOrder, frozen=True, tag="answer-post"):
    newcomers = "play"
    room: int
    how: Reply = "posted"

    def carry_out(self, at: OrderContext) -> None:
        if (scene := at.campaign.scenes.get(self.room)) is None:
            raise Stale(NOT_ASKED)
        if at.seat not in scene.waiting:
            awaited = listing(map(who, scene.waiting)) or "the GM"
            raise Refusal(f"This scene is waiting for {awaited}, and not for you.")
        count_as_post(at, self.room, self.how)


class CloseScene(TableOrder, frozen=True, tag="close-scene"):
    gm_only = True
    room: int

    def carry_out(self, at: OrderContext) -> None:
        if (scene := at.campaign.scenes.pop(self.room, None)) is None:
            raise Stale(NOT_ASKED)
        at.tell(SceneClosed(scene.ticket, tuple(scene.waiting)))


def count_as_post(at: OrderContext, room: int, how: Reply = "posted") -> None:
    """The seat has answered in the room, if it was asked to."""
    if (scene := at.campaign.scenes.get(room)) and at.seat in scene.waiting:
        del scene.waiting[at.seat]
        at.tell(Replied(scene.ticket, at.seat, how))
        if not scene.waiting:
            at.tell(HandedBack(scene.ticket))


def hand_back(at: OrderContext, room: int, ticket: int) -> None:
    """Wait for the GM, unless the room has something else to wait for."""
    campaign = at.campaign
    fighting = room in campaign.fights and campaign.fights[room].current is not None
    if not (fighting or room in campaign.scenes or any(c.room == room for c in campaign.calls.values())):
        campaign.scenes[room] = Scene(ticket)
        at.tell(HandedBack(ticket))


def went_on(at: OrderContext, room: int) -> None:
    """A GM has done something in the room, which no longer waits for one."""
    if (scene := at.campaign.scenes.get(room)) and not scene.waiting:
        CloseScene(room).carry_out(at)


@hooks.waits
def waits(campaign: Campaign) -> Iterator[TableWait]:
    for room, scene in campaign.scenes.items():
        prompt = f"to post: {scene.prompt}" if scene.prompt else "to post"
        for seat, ticket in scene.waiting.items():
            yield from TableWait.of("post", ticket, prompt, room, seat).if_here(campaign)
        if not scene.waiting and all(call.room != room for call in campaign.calls.values()):
            yield from TableWait.of("scene", scene.ticket, "to take the scene on", room).for_gms(campaign)


@hooks.leaving
def pass_posts(at: OrderContext, leaver: hooks.Leaving) -> None:
    for room in at.campaign.scenes:
        count_as_post(at.by(leaver.seat, aloud=room == leaver.room), room, "passed")
