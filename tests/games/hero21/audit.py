"""What the shared suite needs to know about Twenty One Turn Hero's gear and its one secret."""

from collections import Counter


def cards(state):
    """Gear that is not held is in the shop, so this changes only if a piece is made or bought twice."""
    held = Counter(state.quest.hero.gear if state.quest else ())
    return list((held | Counter(("sword", "armour", "boots"))).elements())


def hidden(state, seat):
    return set()


def disguise(state, seat):
    if state.quest and not state.quest.ending:
        state.quest.best = state.quest.best[::-1]
