"""Tabletop Simulator's saved games and saved objects, reshaped as our own decks."""

import re
from collections.abc import Iterator

from decks.importing.formats.trees import Tree
from decks.importing.sheet import Fault

Thing = dict[str, Tree]

_MARKUP = re.compile(r"\[(?:/?(?:b|i|u|s|sub|sup)|-|[0-9a-f]{6}|[0-9a-f]{8})\]", re.IGNORECASE)


def documents(tree: Tree) -> list[Tree]:
    """Each deck in `tree`, those in bags too, and then the loose cards as one more."""
    if not isinstance(tree, dict) or not {"ObjectStates", "DeckIDs", "ContainedObjects"} & set(tree):
        return []
    things = list(_unpacked(_inside(tree, "ObjectStates") or [tree]))
    decks = [_deck(thing) for thing in things if _is_deck(thing)]
    if loose := [thing for thing in things if "CardID" in thing]:
        decks.append({"name": "Loose cards" if decks else "", "cards": [_card(card, {}) for card in loose]})
    if not decks:
        raise Fault("", "this Tabletop Simulator file has no cards in it.")
    return decks


def _inside(thing: Thing, key: str) -> list[Thing]:
    held = thing.get(key)
    return [each for each in held if isinstance(each, dict)] if isinstance(held, list) else []


def _is_deck(thing: Thing) -> bool:
    return "DeckIDs" in thing or thing.get("Name") in ("Deck", "DeckCustom")


def _unpacked(things: list[Thing]) -> Iterator[Thing]:
    for thing in things:
        yield thing
        if not _is_deck(thing):
            yield from _unpacked(_inside(thing, "ContainedObjects"))


def _deck(deck: Thing) -> Tree:
    ids = deck.get("DeckIDs")
    cards = _inside(deck, "ContainedObjects") or [
        {"CardID": n} for n in (ids if isinstance(ids, list) else ())
    ]
    return {"name": _words(deck, "Nickname"), "cards": [_card(card, deck) for card in cards]}


def _card(card: Thing, deck: Thing) -> Tree:
    """Cards that are only pictures have no name, so they go by their id."""
    number = _words(card, "CardID")
    name = _words(card, "Nickname") or f"Card {number}"
    picture = _face(card, number) or _face(deck, number)
    return {"name": name, "text": _words(card, "Description"), "picture": picture}


def _face(thing: Thing, number: str) -> str:
    """An id's hundreds name a sheet of faces. Only a sheet of one is a picture of the card."""
    sheets = thing.get("CustomDeck")
    sheet = sheets.get(number[:-2]) if isinstance(sheets, dict) else None
    alone = isinstance(sheet, dict) and sheet.get("NumWidth") == sheet.get("NumHeight") == "1"
    return _words(sheet, "FaceURL") if alone and isinstance(sheet, dict) else ""


def _words(thing: Thing, key: str) -> str:
    value = thing.get(key)
    return _MARKUP.sub("", value).strip() if isinstance(value, str) else ""
