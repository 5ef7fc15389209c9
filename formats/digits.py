"""Dice that are read as digits, such as d66 and Obsidian's `1d6;1d6`."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

_WRITTEN = re.compile(r"1?d[0-9]{1,2}(?: ?; ?1?d[0-9]{1,2}){1,2}", re.IGNORECASE)
_SUM = re.compile(r"(?:1d[0-9]{1,2}\*10+\+){1,2}1d[0-9]{1,2}")
_MOST_SIDES = 20


def expression_for(sides: Sequence[int]) -> str:
    """Two d6 are '1d6*10+1d6'."""
    base = 10 if max(sides[1:]) < 10 else 100
    terms = [f"1d{each}*{base**place}" for place, each in enumerate(reversed(sides))]
    return "+".join(reversed(terms)).removesuffix("*1")


def named_in(heading: str) -> str:
    found = _WRITTEN.search(heading)
    return expression_for(_sides(found[0].lower())) if found else ""


def _sides(expression: str) -> list[int]:
    return [int(sides) for sides in re.findall("d([0-9]+)", expression)]


@lru_cache(16)
def totals(expression: str) -> dict[tuple[int, ...], int]:
    """The total of each way that the dice can fall, in rising order. Empty for any other dice."""
    sides = _sides(expression) if _SUM.fullmatch(expression) else []
    if not sides or max(sides) > _MOST_SIDES or expression_for(sides) != expression:
        return {}
    base = 10 if max(sides[1:]) < 10 else 100
    falls = product(*(range(1, each + 1) for each in sides))
    return {fall: sum(face * base**place for place, face in enumerate(reversed(fall))) for fall in falls}


def runs(cell: str, expression: str) -> list[tuple[int, int]]:
    """The totals of a cell such as '1-2;4-6', as ranges. Empty if it is not one range for each die."""
    ends = [re.fullmatch("([0-9]{1,2})(?: ?[-–] ?([0-9]{1,2}))?", part.strip()) for part in cell.split(";")]
    faces = [range(int(end[1]), int(end[2] or end[1]) + 1) for end in ends if end]
    sides = _sides(expression)
    if not len(faces) == len(ends) == len(sides) or any(
        f.stop > s + 1 for f, s in zip(faces, sides, strict=True)
    ):
        return []
    found, joined = list[tuple[int, int]](), False
    for fall, total in totals(expression).items():
        inside = all(face in wanted for face, wanted in zip(fall, faces, strict=True))
        if inside:
            found.append((found.pop()[0] if joined else total, total))
        joined = inside
    return found
