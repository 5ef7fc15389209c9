"""Tabletop Simulator's saved games and saved objects."""

import re
from collections.abc import Iterator
from functools import partial

from formats.files.part import Part, Rows, native_part
from formats.files.trees import Branch, Tree, branches, words
from formats.sheet import Fault, Layout, Sheet

_MARKUP = re.compile(r"\[(?:/?(?:b|i|u|s|sub|sup)|-|[0-9a-f]{6}|[0-9a-f]{8})\]", re.IGNORECASE)


def parts(tree: Tree, layout: Layout) -> list[Part]:
    """Each deck in `tree`, those in bags and other states too, and then the loose cards as one more."""
    if not isinstance(tree, dict) or not {"ObjectStates", "DeckIDs", "ContainedObjects"} & set(tree):
        return []
    things = list(_unpacked(branches(tree, "ObjectStates") or [tree]))
    decks = [(_words(thing, "Nickname"), _held(thing), thing) for thing in things if _is_deck(thing)]
    if loose := [thing for thing in things if "CardID" in thing]:
        decks.append(("Loose cards" if decks else "", loose, {}))
    if not decks:
        raise Fault("", "this Tabletop Simulator file has no cards in it.")
    return [native_part(name, "deck", partial(_rows, cards, deck), layout) for name, cards, deck in decks]


def _is_deck(thing: Branch) -> bool:
    return "DeckIDs" in thing or thing.get("Name") in ("Deck", "DeckCustom")


def _unpacked(things: list[Branch]) -> Iterator[Branch]:
    for thing in things:
        yield thing
        states = thing.get("States")
        others = (
            [each for each in states.values() if isinstance(each, dict)] if isinstance(states, dict) else []
        )
        # A card's other states are its other faces, and not more cards.
        yield from _unpacked([each for each in others if "CardID" not in each or "CardID" not in thing])
        if not _is_deck(thing):
            yield from _unpacked(branches(thing, "ContainedObjects") + branches(thing, "ChildObjects"))


def _held(deck: Branch) -> list[Branch]:
    ids = deck.get("DeckIDs")
    return branches(deck, "ContainedObjects") or [
        {"CardID": n} for n in (ids if isinstance(ids, list) else ())
    ]


def _rows(cards: list[Branch], deck: Branch, sheet: Sheet) -> Rows:
    """Cards that are only pictures have no name, so they go by their id."""
    for at, card in enumerate(cards, 1):
        number = _words(card, "CardID")
        name = _words(card, "Nickname") or f"Card {number}"
        picture = _face(card, number) or _face(deck, number)
        yield f"entry {at}", {"name": name, "text": _words(card, "Description"), "picture": picture}


def _face(thing: Branch, number: str) -> str:
    """An id's hundreds name a sheet of faces. Only a sheet of one is a picture of the card."""
    sheets = thing.get("CustomDeck")
    sheet = sheets.get(number[:-2]) if isinstance(sheets, dict) else None
    alone = isinstance(sheet, dict) and sheet.get("NumWidth") == sheet.get("NumHeight") == "1"
    return _words(sheet, "FaceURL") if alone and isinstance(sheet, dict) else ""


def _words(thing: Branch, key: str) -> str:
    return _MARKUP.sub("", words(thing, key)).strip()
