"""Random orders for scenes, block turns, and what the bot gives for a player."""

from campaign.actions import acting
from campaign.calls import orders as rolls
from campaign.core.values import HOME
from campaign.fights import blocks
from campaign.scenes import orders as posts


def wait_order(whims, action):
    one, state, room = whims.one, whims.state, whims.one([HOME, 0])
    fight = state.fights.get(HOME)
    up = one(fight.up if fight else (), None)
    if up and whims.flip():
        whims.seat = up.seat or 0
        return acting.TakeTurn(acting.Act(HOME, up.character or up.id, action, (up.id,)), fight.turn)
    return one([
        posts.AskPosts(whims.chance.die(10**6), room, (1, 2)),
        posts.AnswerPost(room, one(["posted", "passed"])),
        posts.CloseScene(room),
        rolls.PassCall(one(state.calls)),
        blocks.SetBlocks(not state.blocks),
    ])  # fmt: skip
