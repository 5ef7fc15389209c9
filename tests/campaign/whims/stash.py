"""Random orders for the stash, and for what shops do not list."""

from campaign.core.values import Money, RollSpec
from campaign.inventory import granting
from campaign.inventory import stash as sharing
from campaign.shops import unlisted


def stash_order(whims):
    one, state, mine = whims.one, whims.state, whims.mine
    stash, stall, everybody = state.stash, one(state.stalls), tuple(state.characters) or (0,)
    own = [*state.characters[mine].items, *state.characters[mine].owned] if mine else []
    if whims.flip():
        return one([
            sharing.MoveStash(mine, one([0, 7]), one([None, *stash.items]), take=whims.flip()),
            sharing.MoveStash(mine, magic=one(stash.magic, "none"), take=True),
            sharing.SplitStash(everybody),
        ])  # fmt: skip
    whims.seat = one([0, 0, whims.seat])
    to, coins = one([(None,), (None,), everybody[:2]]), (granting.Coins(RollSpec("2d6"), 10),)
    return one([
        granting.Grant(to, Money(3), coins, {whims.name: 3}, take=not whims.chance.below(4)),
        granting.Grant(to, magic=("Common",)),
        unlisted.SellUnlisted(None, stall, one([*stash.items, *stash.magic], "none"), 5),
        unlisted.SellUnlisted(mine, stall, one(own, "none"), 5),
        *[unlisted.RemoveWare(stall, whims.chance.below(20))] * 2,
    ])  # fmt: skip
