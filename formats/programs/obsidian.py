"""The marks that Obsidian and other note-takers add to Markdown: front matter, footnotes and inline dice."""

import re

from decks.content import InlineDice, pieces
from engine.prose import count
from formats.files.part import rolled
from formats.secret_labels import COMMENT
from formats.sheet import quote

_COMMENT = re.compile(f" ?(?:{COMMENT})", re.DOTALL)
_FRONT_MATTER = re.compile(r"---\n(?=[\w-]+:)(?:[^\n]*+\n){1,60}?---(?=\n)")
_FOOTNOTE = re.compile(r"^\[\^[\w-]{1,30}\]:(.*)", re.MULTILINE)
_MARK = re.compile(
    r"\[\^[\w-]{1,30}\]|<sup>(?:[0-9]{1,2}|[a-z*†‡]{1,2})</sup>(?<!st</sup>)(?<![nr]d</sup>)(?<!th</sup>)"
)
_INLINE = re.compile(r"`dice(?:[+-]|-mod)?:([^`\n]{1,300})`")
_TABLE = re.compile(r"(?:([0-9]{1,2})d?)? ?\[\[([^\[\]|\\]+)[^\[\]]*\]\]")
_ALIASED = re.compile(r"!?\[\[[^\[\]|\n]{1,200}\|([^\[\]|\n]{1,200})\]\]")


def without_marks(text: str, notes: list[str]) -> str:
    """Every line stays where it was. A roll on another table becomes `[[Note^block]]`.

    Words after its bar may name one column of that table, and follow as `[[Note^block^words]]`.
    """
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    text, comments = _COMMENT.subn(lambda found: "\n" * found[0].count("\n"), text)
    notes += [f"Left out {count(comments, 'comment')}."] * bool(comments)
    if footnotes := _FOOTNOTE.findall(text):
        notes.append(f"Left out {count(len(footnotes), 'footnote')}, from {quote(footnotes[0])}.")
    text, marks = _MARK.subn("", _FOOTNOTE.sub("", text))
    if marks and not footnotes:
        notes.append(f"Left out {count(marks, 'footnote mark')}.")
    return _ALIASED.sub(r"\1", _INLINE.sub(_inline, text))


def _inline(found: re.Match[str]) -> str:
    """What follows a bar after dice only says how the plugin shows the roll."""
    formula, *options = (each.strip() for each in re.split(r"\\?\|", found[1]))
    if table := _TABLE.match(found[1].strip()):
        is_column = options and "^" in table[2] and not re.search(r"[\[\]^]", options[0])
        column = f"^{options[0]}" if is_column else ""
        return ", ".join([f"[[{table[2]}{column}]]"] * int(table[1] or 1))
    simple = [type(piece) for piece in pieces(formula)] == [InlineDice]
    return formula if simple or ";" in formula else rolled(formula)
