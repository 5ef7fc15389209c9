"""The parts of HTML that Foundry VTT keeps from players."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser

# Given a whole page, the parser of some supported Pythons takes quadratic time over tags that never close.
_TAG = re.compile(
    r"""<!--.*?(?:-->|\Z)|<(/?)([a-zA-Z][^\s/<>]*+)"""
    r"""(?:[^<>=]++|= ?"[^"]{0,500}+"|= ?'[^']{0,500}+'|=){0,60}+>""",
    re.DOTALL,
)
_HINT = re.compile("secret|data-visibility|[gd]m-(?:only|notes)", re.IGNORECASE)
_CLASSES = {"secret", "gm-only", "dm-only", "gm-notes", "dm-notes"}
_VOID = ("br", "hr", "img", "input")
_LONGEST_TAG = 2000


class _OpeningTag(HTMLParser):
    secret = True
    """Stays so for a tag that cannot be read."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: (value or "").lower() for name, value in attrs}
        classes = set(given.get("class", "").split())
        # Pathfinder's system marks any element with who may see it.
        restricted = given.get("data-visibility") in ("gm", "owner", "none")
        self.secret = restricted or (bool(classes & _CLASSES) and "revealed" not in classes)


def _opens_secret(tag: str) -> bool:
    if not _HINT.search(tag):
        return False
    parser = _OpeningTag()
    parser.feed(tag[:_LONGEST_TAG])
    return parser.secret


def pieces(markup: str) -> Iterator[tuple[str, bool]]:
    """The markup in order, with whether each piece is secret. One that is never closed has the rest."""
    start, depth, element = 0, 0, ""
    for tag in _TAG.finditer(markup) if _HINT.search(markup) else ():
        closes, name = tag[1], (tag[2] or "").lower()
        if depth and name == element:
            depth += -1 if closes else 1
            if not depth:
                yield f"<{element}>{markup[start : tag.end()]}", True
                start = tag.end()
        elif not depth and name and not closes and name not in _VOID and _opens_secret(tag[0]):
            yield markup[start : tag.start()], False
            start, depth, element = tag.end(), 1, name
    yield (f"<{element}>{markup[start:]}", True) if depth else (markup[start:], False)


def parted(markup: str) -> tuple[str, list[str]]:
    """The markup that players may read, and that of each secret."""
    found = list(pieces(markup))
    # The words on either side of a block must not run together.
    public = (" " * (not piece.startswith("<span>")) if secret else piece for piece, secret in found)
    return "".join(public), [piece for piece, secret in found if secret]
