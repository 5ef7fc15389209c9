"""A designer's own cards, on the standard track and with the standard tables."""

import re
from collections.abc import Sequence
from typing import TypeVar, get_args

from msgspec.structs import replace

from decks import content
from engine.errors import Refusal
from engine.prose import listing, shorten
from formats.headings import plain
from formats.sheet import quote, whole_number
from games.xanth.deck import CHALLENGES, LONGEST_NAME, LONGEST_TEXT, MOST_POWER, Card, CardType, Deck, Effect

W = TypeVar("W", bound=str)

MOST_CARDS = 1000
HARD_QUEST = 7
"""From this power, a hero alone loses a Quest about four times in five."""
MOST_SETBACK_LOCATIONS = 20

_EFFECTS: list[Effect] = [effect for effect in get_args(Effect) if effect != "cross"]
_SPELLINGS = {
    "settlement x1": "settlement",
    "settlement x2": "settlement twice",
    "opponent back 1d6": "opponent back",
    "forward 1d6": "forward",
    "miss a turn": "miss turn",
}


def with_cards(standard: Deck, deck: content.Deck) -> Deck:
    try:
        if deck.size > MOST_CARDS:
            raise ValueError(f"It has {deck.size:,} cards, and the limit is {MOST_CARDS:,}")
        cards = tuple(copy for card in deck.cards for copy in [_card(card)] * card.count)
        _check_progress(cards)
    except ValueError as error:
        raise Refusal(f"Xanth Quest cannot use the deck {quote(deck.name)}. {error}.") from error
    return replace(standard, cards=cards, title=deck.name)


def _card(card: content.Card) -> Card:
    fields = {plain(heading).removeprefix("card"): cell for heading, cell in card.fields.items()}
    if len(card.name) > LONGEST_NAME:
        raise ValueError(f"The name {quote(card.name)} is over the limit of {LONGEST_NAME} characters")
    kind: CardType = _one_of(get_args(CardType), _words(fields.get("type", "")), card, "type")
    words, power = _words(fields.get("effect", "")), _power(fields.get("power", ""), card)
    if challenge := re.fullmatch(rf"({'|'.join(CHALLENGES)}) ?([0-9]+)", words):
        words, stated = challenge[1], _power(challenge[2], card)
        if power not in (0, stated):
            raise ValueError(f"{card.name} has a power of {power}, but its effect says {stated}. Keep one")
        power = stated
    effect = None
    if kind in ("location", "event"):
        effect = _one_of(_EFFECTS, _SPELLINGS.get(words, words), card, "effect")
    elif words not in ("", "-", kind):
        raise ValueError(f"{card.name} has an effect, which only a Location or Event can. Move it to Text")
    return Card(card.name, kind, power, effect, shorten(" ".join(card.text.split()), LONGEST_TEXT))


def _words(cell: str) -> str:
    return " ".join(cell.casefold().replace("×", "x").replace("_", " ").split())


def _one_of(allowed: Sequence[W], word: str, card: content.Card, column: str) -> W:
    for each in allowed:
        if each == word:
            return each
    has = f"the {column} {quote(word)}" if word else f"no {column}"
    raise ValueError(f"{card.name} has {has}. Its {column} column must say {listing(allowed, 'or')}")


def _power(cell: str, card: content.Card) -> int:
    power = 0 if cell in ("", "-", "–") else whole_number(cell)
    if power is None or power > MOST_POWER:
        raise ValueError(f"{card.name} has the power {quote(cell)}. Give a whole number up to {MOST_POWER}")
    return power


def _check_progress(cards: Sequence[Card]) -> None:
    """A turn moves a pawn 1D6 on, and a setback moves one 1D6 back. With too many, nobody gets anywhere.

    Heroes keep Companions and Aid, and Locations stay on the track, so only the rest are sure to be drawn.
    """
    setbacks = f"send an opponent back, or are Quests of power {HARD_QUEST} or more"
    returning = [card for card in cards if card.type not in ("companion", "aid", "location")]
    if 2 * sum(map(_sets_back, returning)) > len(returning):
        raise ValueError(
            "A game might never end: besides Companions, Aid and Locations, over half of its cards"
            f" {setbacks}. Add other cards"
        )
    if sum(_sets_back(card) for card in cards if card.type == "location") > MOST_SETBACK_LOCATIONS:
        raise ValueError(f"A game might never end: over {MOST_SETBACK_LOCATIONS} Locations {setbacks}")


def _sets_back(card: Card) -> bool:
    effect = card.encounter.effect
    return effect == "opponent back" or (effect == "quest" and card.power >= HARD_QUEST)
