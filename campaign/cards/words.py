"""The cards that one seat can see, in words."""

from collections.abc import Iterator, Sequence

from campaign.core.content import TableContent, owner_of
from campaign.core.view import TableView
from engine.prose import count, strong, who

LISTED = 30
"""Cards that a summary names in one place."""


def deck_title(content: TableContent, seen: TableView, deck: str) -> str:
    owner = owner_of(deck)
    return (
        strong(content.deck_name(deck))
        if owner is None
        else f"{seen.characters[owner].name}'s Equipment Pack"
    )


def deck_lines(content: TableContent, seen: TableView) -> Iterator[str]:
    for deck, pile in seen.decks.items():
        discards = (
            f", {len(pile.discards)} discarded (last, {content.named(pile.discards[-1:])})"
            if pile.discards
            else ""
        )
        yield f"🃏 {deck_title(content, seen, deck)}: {pile.left} left{discards}"
    for character in seen.characters.values():
        brought = character.game.brought if character.game else []
        if laid := [i for i in brought if content.item(i).starts_in_play and i not in character.depleted]:
            yield f"In play for {character.name}: {_cards(content, laid)}"
    if seen.face_up:
        yield f"On the table: {_cards(content, seen.face_up)}"
    for seat, player in seen.players.items():
        if player.holds or player.face_down:
            down = f", and has {player.face_down} face down" if player.face_down else ""
            yield f"{who(seat)} holds {count(player.holds, 'card')}{down}."


def hand_lines(content: TableContent, seen: TableView) -> Iterator[str]:
    me = seen.me
    for title, cards in (("In your hand", me.hand), ("Face down", me.face_down), ("Seen on top", me.glimpse)):
        if cards:
            yield f"{title}: {_cards(content, cards)}"


def _cards(content: TableContent, cards: Sequence[str]) -> str:
    more = f" (and {len(cards) - LISTED} more)" if len(cards) > LISTED else ""
    return content.named(cards[-LISTED:]) + more
