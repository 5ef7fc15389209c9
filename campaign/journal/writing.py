"""From what somebody typed to a post's text, with its dice rolled once and for all."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine import dice
from engine.chance import Chance
from engine.dice.systems.rules import Check
from engine.errors import Refusal
from engine.hosting.journal import InlineRoll, Passage
from engine.prose import code, listing, one_line, shorten
from services.sessions.emphasis import GAP, emphasised, tidied

LONGEST_POST = 3000
MOST_ROLLS = 8
LONGEST_ROLL = 160
"""Characters, in the telling of one roll."""

_ROLL = re.compile(r"\[\[((?:[^\[\]\n]|\[[^\[\]\n]*\])*)\]\]")
"""A roll may hold a label, as `[[2d6[fire]]]` does."""

Read = Callable[[str], dice.Command]


class Text(NamedTuple):
    prose: str
    typed: str
    rolls: tuple[InlineRoll, ...] = ()

    def put_in(self, passage: Passage) -> Passage:
        typed = "" if self.typed == self.prose else self.typed
        return replace(passage, text=self.prose, typed=typed, rolls=self.rolls)


def _checked(typed: str) -> str:
    text = tidied(typed)
    if not 0 < len(text) <= LONGEST_POST:
        raise Refusal(f"That needs from 1 to {LONGEST_POST:,} characters, and has {len(text):,}.")
    return text


def without_dice(typed: str) -> Text:
    """For a note, where `[[1d6]]` is only text."""
    text = _checked(typed)
    return Text(emphasised(text), text)


def with_dice(typed: str, read: Read, chance: Chance) -> Text:
    """Every roll is read before any is made."""
    text = _checked(typed)
    asked = [one_line(each) for each in _ROLL.findall(text)]
    if len(asked) > MOST_ROLLS:
        raise Refusal(f"A post can hold {MOST_ROLLS} rolls, and that has {len(asked)}. Nothing was posted.")
    if "[[" in _ROLL.sub("", text):
        raise Refusal(
            f"A roll begins with {code('[[')} and has no {code(']]')} to end it. Nothing was posted."
        )
    commands = [_read(each, read) for each in asked]
    rolled = (dice.roll_command(command, chance) for command in commands)
    return _text(text, [_inline(each, roll) for each, roll in zip(asked, rolled, strict=True)])


def corrected(post: Passage, typed: str) -> Text:
    """The new words around the same rolls."""
    text = _checked(typed)
    if [one_line(each) for each in _ROLL.findall(text)] != [roll.typed for roll in post.rolls]:
        kept = listing(code(f"[[{roll.typed}]]") for roll in post.rolls)
        rule = f"Keep {kept} as typed{', in that order' * (len(post.rolls) > 1)}. " if kept else ""
        raise Refusal(f"A correction cannot add, change or remove a roll. {rule}To roll, make a new post.")
    return _text(text, post.rolls)


def _read(typed: str, read: Read) -> dice.Command:
    shown = code(f"[[{shorten(typed, 60)}]]")
    try:
        command = read(typed)
    except Refusal as refusal:
        raise Refusal(f"I cannot roll {shown}, so nothing was posted. {refusal}") from refusal
    if command.audience not in (None, "", "everyone"):
        raise Refusal(f"{shown} asks for a secret roll, and a post shows its dice. Whisper it, or use /roll.")
    return command


def _inline(typed: str, roll: dice.Roll) -> InlineRoll:
    root, verdict = roll.command.parts[0].root, roll.verdict
    totals = [] if verdict and isinstance(root, Check) and not root.has_total else [*map(str, roll.totals)]
    total = ", ".join(totals + ([verdict.outcome] if verdict and verdict.outcome else []))
    told = roll.fitted(lambda text: len(text) <= LONGEST_ROLL).replace("\n", " · ")
    reading = f" ({shorten(roll.reading, 100)})" if roll.reading else ""
    return InlineRoll(typed, shorten(one_line(total), 40), told + reading)


def _text(text: str, rolls: Sequence[InlineRoll]) -> Text:
    """A result is shown as code, which nobody can type."""
    first, *rest = emphasised(_ROLL.sub(GAP, text)).split(GAP)
    parts = (code(f"🎲 {roll.total}".strip()) + after for roll, after in zip(rolls, rest, strict=True))
    return Text(first + "".join(parts), text, tuple(rolls))
