"""Decks as XML: Cockatrice's .cod, Magic Online's .dek and OCTGN's .o8d."""

import re
from collections import defaultdict
from functools import partial
from xml.etree import ElementTree

from formats.files.part import Part, Rows, native_part
from formats.sheet import Fault, Layout, Sheet, clean

Zones = dict[str, list[dict[str, str]]]
"""The cards of each zone, by its label."""

_OTHER = "it is a web page or XML. Copy the table from it and paste that, or save it as CSV."
_LABELS = {"main": "Main deck", "side": "Sideboard", "tokens": "Tokens"}


def zones(text: str) -> Zones:
    # A deck has no DOCTYPE, and only there can entities be declared.
    if "<!doctype" in text.lower() or not re.search(r"<(?:cockatrice_deck|deck)\b", text, re.IGNORECASE):
        raise Fault("", _OTHER)
    try:
        root = ElementTree.fromstring(re.sub(r"^\s*<\?xml[^<>]*\?>", "", text))
    except ElementTree.ParseError as error:
        raise Fault(f"line {error.position[0]}", "this is not valid XML. Save the deck again.") from None
    found: Zones = defaultdict(list)
    for zone in root:
        if zone.tag == "Cards":
            label = _LABELS["side" if zone.get("Sideboard") == "true" else "main"]
            found[label].append({"name": zone.get("Name", ""), "count": zone.get("Quantity", "")})
        for card in zone.iterfind("card"):
            name, count = card.get("name") or card.text or "", card.get("number") or card.get("qty", "")
            label = zone.get("name", "")
            found[_LABELS.get(label.lower(), label)].append({"name": name, "count": count})
    title = clean(root.findtext("deckname") or "")
    ordered = sorted(found.items(), key=lambda zone: zone[0] != _LABELS["main"])
    return {
        (f"{title} {label.lower()}" if at else title) if title else label: cards
        for at, (label, cards) in enumerate(ordered)
    }


def parts(found: Zones, layout: Layout) -> list[Part]:
    return [native_part(label, "deck", partial(_rows, cards), layout) for label, cards in found.items()]


def _rows(cards: list[dict[str, str]], sheet: Sheet) -> Rows:
    return ((f"card {number}", card) for number, card in enumerate(cards, 1))
