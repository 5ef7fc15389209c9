"""Free rolls: sums of dice and numbers, such as 2d6+3."""

import re
from typing import NamedTuple

from engine.chance import Chance
from engine.errors import Refusal
from engine.prose import code, shorten, strong

MOST_DICE = 100
MOST_SIDES = 1_000_000
LONGEST = 100

_TERM = re.compile(r"\s*([+-]?)\s*(?:([0-9]*)[dD]([0-9]+)|([0-9]+))\s*")


class Roll(NamedTuple):
    total: int
    text: str


def roll(expression: str, chance: Chance) -> Roll:
    if len(expression) > LONGEST:
        raise Refusal(f"A roll can be {LONGEST} characters long at most.")
    shown: list[str] = []
    total = rolled = at = 0
    while at < len(expression) or not shown:
        term = _TERM.match(expression, at)
        if term is None or (shown and not term[1]):
            raise Refusal(f"I cannot read {code(shorten(expression[at:], 30) or ' ')}. Try {code('2d6+3')}.")
        sign, number, sides, constant = term.groups()
        if constant:
            value, text = int(constant), constant
        else:
            rolled += int(number or 1)
            if rolled > MOST_DICE or not 1 <= int(sides) <= MOST_SIDES:
                raise Refusal(f"A roll can have up to {MOST_DICE} dice, of 1 to {MOST_SIDES:,} sides.")
            dice = chance.dice(int(number or 1), int(sides))
            value, text = sum(dice), f"{number}d{sides} ({', '.join(map(str, dice))})"
        total += -value if sign == "-" else value
        shown.append(f"{sign} {text}".strip())
        at = term.end()
    return Roll(total, f"{' '.join(shown)} = {strong(total)}")
