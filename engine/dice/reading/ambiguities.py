"""Spellings that rollers read differently. Each is refused, with a plain spelling of every meaning."""

from collections.abc import Sequence

from engine.dice.faces import compared
from engine.dice.reading.cursor import Cursor, quote
from engine.dice.reading.suffixes import Suffix
from engine.dice.tree import Chain, Dice, Node, Number
from engine.errors import Refusal

_STRICT = (">", "<")


def _or_beyond(sign: str, number: int) -> str:
    return f"{number} or {'more' if sign[0] == '>' else 'less'}"


def _past(suffix: Suffix) -> int:
    """The first number that a strict sign takes in."""
    return (suffix.number or 0) + (1 if suffix.sign == ">" else -1)


def _respelled(cursor: Cursor, start: int, suffixes: list[Suffix], *, inclusive: bool) -> str:
    """The term from `start`, with every > and < written as >= or <=."""
    text, at = "", start
    for suffix in suffixes:
        if suffix.sign in _STRICT:
            number = suffix.number if inclusive else _past(suffix)
            text += f"{cursor.text[at : suffix.start]}{suffix.name}{suffix.sign}={number}"
            at = suffix.end
    return text + cursor.text[at : suffixes[-1].end]


def check_dice(cursor: Cursor, start: int, suffixes: list[Suffix], faces: Sequence[int], pool: bool) -> None:
    """`pool` is false if one die at most is left to count."""
    for place, suffix in enumerate(suffixes):
        if suffix.number is None:
            continue
        if suffix.sign in _STRICT:
            _check_strict(cursor, start, suffixes, suffix, faces, pool)
        elif not suffix.sign and suffix.name in ("r", "e", "x"):
            names = [each.name for each in suffixes]
            if names[max(place - 1, 0) : place + 2].count(suffix.name) > 1:
                continue
            last = place == len(suffixes) - 1 and not {"", "t", "cs"} & {*names}
            if readings := _bare_number(cursor, suffix, faces, last):
                before, after = cursor.text[start : suffix.start], cursor.text[suffix.end : suffixes[-1].end]
                spelled = ((before + instead + after, gloss) for instead, gloss in readings)
                raise cursor.ambiguous(start, suffixes[-1].end, *spelled)


def _bare_number(cursor: Cursor, suffix: Suffix, faces: Sequence[int], last: bool) -> list[tuple[str, str]]:
    number, top = suffix.number or 0, faces[-1]
    if suffix.name == "r" and number > faces[0]:
        return [
            (f"ro<={number}", f"reroll {number} or less, once (Dice Maiden)"),
            (f"ro={number}", f"reroll exactly {number}, once (Foundry)"),
            (f"rr={number}", f"reroll exactly {number} until it is gone (Roll20)"),
        ]
    if suffix.name == "e" and number < top:
        return [
            (f"!={number}", f"explode on exactly {number}, again and again (Avrae)"),
            (f"xo>={number}", f"explode on {number} or more, once (Dice Maiden)"),
        ]
    # Nobody multiplies d6 by 6, but treasure tables do multiply d10 by 10.
    if suffix.name == "x" and last and (number < top or str(number).rstrip("0") == "1"):
        alone = number == top and not cursor.text.startswith((*"<>=≥≤≠",), suffix.end)
        return [
            ("!" if alone else f"!={number}", f"explode on {number} (Foundry)"),
            (f"*{number}", f"multiply by {number}"),
        ]
    return []


def _check_strict(
    cursor: Cursor, start: int, suffixes: list[Suffix], suffix: Suffix, faces: Sequence[int], pool: bool
) -> None:
    """Roll20's > and < include the number. Nobody else's do."""
    name, sign, number = suffix.name, suffix.sign, suffix.number or 0
    strictly = compared(sign, number).count(faces)
    if name in ("r", "ro"):
        # Someone who meant one face or none would not have written a comparison.
        verb, doubtful = "reroll", strictly <= 1
    elif name[:1] == "!":
        verb, doubtful = "explode on", strictly < len(faces)
    else:
        verb, doubtful = "count dice of", pool and not name
    if not doubtful or strictly == (loosely := compared(f"{sign}=", number).count(faces)):
        return
    end, readings = suffixes[-1].end, []
    if loosely < len(faces) or verb != "explode on":
        loose = _respelled(cursor, start, suffixes, inclusive=True)
        readings.append((loose, f"{verb} {_or_beyond(sign, number)} (Roll20)"))
    if strictly:
        strict = _respelled(cursor, start, suffixes, inclusive=False)
        if verb == "reroll":
            strict = strict.replace(f"{name}{sign}={_past(suffix)}", f"ro{_past(suffix)}")
            readings.append((strict, f"reroll only {_past(suffix)} (Avrae)"))
        else:
            readings.append((strict, f"{verb} {_or_beyond(sign, _past(suffix))} (rpg-dice-roller)"))
    if not name and suffix is suffixes[-1]:
        total = f"({cursor.text[start : suffix.start].strip()}){sign}{number}"
        readings.append((total, f"test for a total of {_or_beyond(sign, _past(suffix))} (Avrae)"))
    raise cursor.ambiguous(start, end, *readings)


def check_criticals(cursor: Cursor, start: int, suffixes: list[Suffix]) -> None:
    """On a pool, cf counts in Foundry and only marks dice elsewhere."""
    names = {suffix.name for suffix in suffixes if suffix.number is not None}
    if "cf" in names and not names & {"", "t", "tl"}:
        end = suffixes[-1].end
        others = (cursor.text[s.start : s.end] for s in suffixes if s.name not in ("cs", "cf"))
        instead, gloss = ("df", "successes, less failures") if "cs" in names else ("cs", "those dice")
        raise cursor.ambiguous(
            start,
            end,
            (cursor.text[start:end].replace("cf", instead), f"count {gloss} (Foundry)"),
            (cursor.text[start : suffixes[0].start] + "".join(others), "add the dice up (Roll20)"),
        )


def check_spaced_drop(cursor: Cursor, start: int, suffixes: list[Suffix], most: float) -> None:
    """`1d20 d6` would drop every die. More likely it has lost its plus."""
    for suffix in suffixes:
        if suffix.name == "d" and (suffix.number or 1) >= most and cursor.text[suffix.start - 1] == " ":
            dice, typed = cursor.raw[start : suffix.start].strip(), cursor.raw[suffix.start : suffix.end]
            advice = f"To add a die, write {quote(f'{dice}+{typed}')}." if suffix.number else "Leave it out."
            raise Refusal(f"{quote(typed)} would drop every die. {advice}")


def check_group(cursor: Cursor, start: int, suffixes: list[Suffix], parts: Sequence[Node]) -> None:
    """A comparison after braces."""
    suffix = next((suffix for suffix in suffixes if not suffix.name), None)
    if suffix is None:
        return
    end, sign, number = suffixes[-1].end, suffix.sign, suffix.number or 0
    if len(parts) == 1 and suffix is suffixes[0] and (each := _each_die(cursor, parts[0], suffixes)):
        inner, rest = cursor.text[start : suffix.start].strip()[1:-1], cursor.text[suffix.start : end]
        total = f"({inner}){rest}" if len(suffixes) == 1 else f"{{{inner},}}{rest}"
        raise cursor.ambiguous(start, end, each, (total, "test the total (rpg-dice-roller)"))
    if sign in _STRICT:
        loose, strict = (_respelled(cursor, start, suffixes, inclusive=way) for way in (True, False))
        raise cursor.ambiguous(
            start,
            end,
            (loose, f"{_or_beyond(sign, number)} succeeds (Roll20)"),
            (strict, f"{_or_beyond(sign, _past(suffix))} succeeds (rpg-dice-roller)"),
        )


def _each_die(cursor: Cursor, part: Node, suffixes: list[Suffix]) -> tuple[str, str] | None:
    """Roll20's reading of `{3d20+5}>=21`, which adds 5 to each die, if some die could pass."""
    dice, bonus = part, 0
    if isinstance(part, Chain):
        dice = part.first
        for sign, term in part.rest:
            if sign not in "+-" or not isinstance(term, Number) or not isinstance(term.value, int):
                return None
            bonus += term.value if sign == "+" else -term.value
    if not (isinstance(dice, Dice) and isinstance(dice.count, Number) and isinstance(dice.sides, Number)):
        return None
    if dice.count.value < 2 or dice.handling.tally or (suffixes[0].number or 0) - bonus > dice.sides.value:
        return None
    text = f"{dice.count.text}d{dice.sides.text}{dice.handling.text}"
    for suffix in suffixes:
        if suffix.name in ("", "f"):
            sign = f"{suffix.sign}=" if suffix.sign in _STRICT else suffix.sign or "="
            # After a bare !, the comparison would be taken for the faces that explode.
            name = suffix.name or ("cs" if dice.handling.text else "")
            text += f"{name}{sign}{(suffix.number or 0) - bonus}"
        else:
            text += cursor.text[suffix.start : suffix.end]
    change = f" {'plus' if bonus > 0 else 'minus'} {abs(bonus)}" if bonus else ""
    return text, f"test each die{change} (Roll20)"
