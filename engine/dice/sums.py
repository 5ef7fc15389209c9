"""A short cut for the commonest rolls: sums of numbers and plain dice, with at most a keep or a drop.

It gives the tree that the full parser would, and leaves all else to it, every refusal included.
"""

import re

from engine.dice import limits
from engine.dice.modifiers import RANKS
from engine.dice.tree import BARE, Chain, Command, Dice, Handling, Node, Number, Part, Rank

_TERM = re.compile(
    r"(?:([0-9]{0,4})d([1-9][0-9]{0,5})(?:([kd][hl])([0-9]{0,4}))?|([0-9]{1,9}))(?: ?([-+]) ?|\Z)"
)


def read_sum(typed: str) -> Command | None:
    if len(typed) > limits.LONGEST:
        return None
    terms: list[tuple[str, Node]] = []
    at, dice, sign = 0, 0, "+"
    while sign:
        found = _TERM.match(typed, at)
        if found is None:
            return None
        count, sides, keep, kept, number, following = found.groups()
        if number:
            terms.append((sign, Number(int(number), number)))
        else:
            handling = Handling((Rank(*RANKS[keep], int(kept or 1)),), text=keep + kept) if keep else BARE
            size = int(count or 1)
            terms.append((sign, Dice(Number(size, count), Number(int(sides), sides), "plain", handling)))
            dice += size
        at, sign = found.end(), following
    if dice > limits.MOST_DICE:
        return None
    first = terms[0][1]
    return Command((Part(Chain(first, tuple(terms[1:])) if len(terms) > 1 else first),))
