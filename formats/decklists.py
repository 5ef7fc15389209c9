"""Decklists as card games' sites and clients export them: with sections, a sideboard and printings."""

import re
from collections.abc import Sequence
from itertools import pairwise

from formats.sheet import Line, Section, quote

MAIN, SIDEBOARD = "Main deck", "Sideboard"

_ZONES = {
    MAIN: "deck|main(?: ?(?:deck|board))?|commanders?|cmdr|leader|champion|mb",
    SIDEBOARD: "side(?: ?(?:deck|board))?|sb|companion",
    "Maybeboard": "maybe ?(?:board)?|considering",
    "Extra deck": "extra(?: deck)?",
    "Tokens": "tokens",
}
_GROUPS = (
    "(?:creature|land|instant|spell|artifact|enchantment|planeswalker|battle|other(?: spell)?|trainer|event"
    "|asset|skill|monster|trap)s?|sorcery|sorceries|energy|pok[eé]mon|about|metadata|total cards"
)
_HEADING = re.compile(
    r"[/#!\[ ]*+([^\W\d][^0-9():\[\]]{1,20}?)\]?:? ?(?:[-–] )?(?:\(?[0-9]+(?: cards)?\)?)?:?"
)
_PREFIX = re.compile(r"([A-Za-z ]{2,12}): ?([0-9]+x? .+)")
_DETAILS = re.compile("(?:NAME|AUTHOR|LAYOUT (?:MAIN|SIDEBOARD)):")
"""XMage's lines about the deck."""
_CATEGORY = re.compile(r" \[(Sideboard|Maybeboard)[\]{,]")
"""Archidekt names the zone on each line."""
_COUNTED = re.compile(r"([0-9]{1,4})[xX]? \S")
_PRINTING = re.compile(
    r" (?:\((?=[0-9]*[A-Za-z])[A-Za-z0-9]{2,6}\) [\w★-]*[0-9][\w★]*|[A-Z]{3} [0-9]{1,3}$"
    r"|(?P<bare>\((?=[0-9]*[A-Z])[A-Z0-9]{3}\))|\[[A-Z0-9]{2,5}(?::[\w*+★-]+)?\])(?= |$)"
)
_EXTRAS = re.compile(
    r" (?:\*[A-Z]{1,5}\*|#!?\w[^#]*|\^[^^]+\^|\[[^\[\]]+\]|<[^<>]+>)(?= |$)|\|[A-Z0-9]{2,5}(?:\|.*)?$"
)


def _zone(word: str) -> str:
    return next((zone for zone, words in _ZONES.items() if re.fullmatch(words, word.lower())), "")


def split(lines: Sequence[Line]) -> list[Section]:
    """The zones of a decklist. Nothing unless most lines start with a count, as a card may be 'Commander'."""
    if any(len(line.cells) > 1 for line in lines):
        return []
    zones, headings, zone = {MAIN: list[Line]()}, list[Line](), MAIN
    for line in lines:
        text = line.cells[0]
        word = heading[1].strip() if (heading := _HEADING.fullmatch(text)) else ""
        if (prefix := _PREFIX.fullmatch(text)) and _zone(prefix[1]):
            zones.setdefault(_zone(prefix[1]), []).append(Line(line.number, (prefix[2],)))
        elif (category := _CATEGORY.search(text)) and _COUNTED.match(text):
            zones.setdefault(category[1], []).append(line)
        elif _DETAILS.match(text):
            headings.append(line)
        elif _zone(word) or re.fullmatch(_GROUPS, word.lower()) or (headings and re.match("Name[ =]", text)):
            zone = _zone(word) or zone
            headings.append(line)
        else:
            zones.setdefault(zone, []).append(line)
    cards = [
        line.cells[0] for each in zones.values() for line in each if not re.match("# |//", line.cells[0])
    ]
    if sum(bool(_COUNTED.match(card)) for card in cards) <= 0.8 * len(cards):
        return []
    if len(zones) == 1:
        zones = _with_unheaded_sideboard(zones[MAIN])
    return [
        Section(zone if len(zones) > 1 else "", each, left_out=headings if zone == MAIN else ())
        for zone, each in zones.items()
        if each
    ]


def _with_unheaded_sideboard(lines: list[Line]) -> dict[str, list[Line]]:
    """Magic Online writes 60 cards, a blank line, and up to 15 more."""
    gaps = [at for at, (above, line) in enumerate(pairwise(lines), 1) if line.number > above.number + 1]
    counts = [int(found[1]) if (found := _COUNTED.match(line.cells[0])) else 0 for line in lines]
    if len(gaps) == 1 and sum(counts[: gaps[0]]) == 60 and 0 < sum(counts[gaps[0] :]) <= 15:
        return {MAIN: lines[: gaps[0]], SIDEBOARD: lines[gaps[0] :]}
    return {MAIN: lines}


def without_printings(texts: Sequence[str], notes: list[str]) -> list[str]:
    """'2 Slate Roof (QZX) 207 *F*' is '2 Slate Roof'. A code with no number counts if most lines have one."""
    found = [_PRINTING.search(text) if _COUNTED.match(text) else None for text in texts]
    sure = any(each and not each["bare"] and "(" in each[0] for each in found)
    numbered = any(each and ":" in each[0] for each in found)
    coded = sure or numbered or 2 * sum(map(bool, found)) > len(texts) > 1
    if not coded and not any(re.search(r" #!|\*F\*|\|[A-Z0-9]{3}\b", text) for text in texts):
        return list(texts)
    bare = [_EXTRAS.sub("", _PRINTING.sub("", text) if coded else text) for text in texts]
    if changed := next((text for text, left in zip(texts, bare, strict=True) if text != left), ""):
        notes.append(f"Left set codes and tags out of the names, as in {quote(changed)}.")
    return bare
