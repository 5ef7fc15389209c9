"""Markdown's marks within a line."""

import html
import re

from formats.sheet import clean

_EMPHASIS = re.compile(r"(?<![\w\\*])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]{1,1000})(?<=\S)\1(?!\w)")
_MARKS = re.compile(r"[\[*_`<&\\]")
_LINK = re.compile(r"!?\[([^\[\]]*)\]\(([^()\s]*)\)")


def unmarked(cell: str) -> str:
    """A cell as it would be shown. A picture leaves its link."""
    if not _MARKS.search(cell):
        return cell.strip()
    cell = _LINK.sub(lambda link: link[2] if link[0].startswith("!") else link[1], cell)
    cell = re.sub(r"(?i)<br ?/?>", "\n", _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", cell)))
    cell = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), cell)
    return clean(re.sub(r"\\([\\|*_`\[\]#<>.-])", r"\1", cell))
