"""What a GM may put right in any game from a file."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from engine.contract import SKIP, Adjustment
from engine.errors import Refusal
from engine.prose import listing, shorten, strong, who
from games.file import events, turns
from games.file.design import Design
from games.file.effects.base import Wait
from games.file.effects.cards import forget
from games.file.effects.counters import change
from games.file.effects.hands import DiscardExcess, receive
from games.file.effects.moving import settle
from games.file.parts import NOBODY
from games.file.state import Game

MOVE = Adjustment("move", "Move the pawn", "a space")
SET = Adjustment("set", "Set a counter or skill", "its name and a number, such as gold 5")
GIVE = Adjustment("give", "Give a card", "the name of a card that can be held")
WAKE = Adjustment("wake", "Forgive missed turns")
ADJUSTMENTS = (SKIP, MOVE, SET, GIVE, WAKE)


def adjust(game: Game, what: str, seat: int, value: str) -> None:
    waiting = game.steps[-1]
    if what == SKIP.id:
        _skip(game, seat)
        return
    if game.board.players[seat].out:
        raise Refusal(f"{who(seat)} is out of the game.")
    if not isinstance(waiting, Wait | turns.Acknowledge):
        raise Refusal("Wait until the open question has been answered, or answer it for the player.")
    depth = len(game.steps) - 1
    {MOVE.id: _move, SET.id: _set, GIVE.id: _give, WAKE.id: _wake}[what](game, seat, value.strip())
    # The question is worked out again, since the correction may change or remove it.
    game.steps[depth] = waiting.at if isinstance(waiting, Wait) else turns.EndTurn()


def upgraded_event(design: Design, event: Mapping[str, Any]) -> Mapping[str, Any]:
    """Version 1 stored a correction in words: 'to have 1 point', 'to space 7' or 'to Cave (7)'."""
    if event["event"] != "corrected":
        return event
    if had := re.fullmatch("to have (-?[0-9]+) (.+)", event["how"]):
        names = [counter.name for counter in design.counters]
        if name := next((each for each in (had[2], f"{had[2]}s") if each in names), None):
            return {**event, "to": int(had[1]), "counter": names.index(name)}
    labels = [space.label for space in design.track.spaces] if design.track else []
    return {**event, "to": labels.index(event["how"].split()[-1].strip("()")) + 1}


def suggest(design: Design, what: str) -> Iterator[str]:
    if what == MOVE.id and design.track:
        yield from (space.label for space in design.track.spaces)
    elif what == SET.id:
        yield from (f"{counter.name} {number}" for number in range(4) for counter in design.counters)
    elif what == GIVE.id:
        yield from dict.fromkeys(card.name for card in design.cards if card.held)


def _skip(game: Game, seat: int) -> None:
    if not game.board.in_turn or isinstance(game.steps[-1], DiscardExcess):
        raise Refusal("That question must be answered. You can choose for the player.")
    if seat != game.board.turn:
        raise Refusal(f"It is the turn of {who(game.board.turn)}. You can choose for {who(seat)}.")
    game.tell(events.Befell(seat, "skipped"))
    turns.abandon_turn(game)


def _move(game: Game, seat: int, value: str) -> None:
    if game.content.track is None:
        raise Refusal("This game has no board.")
    labels = [space.label for space in game.track.spaces]
    if value.upper() not in labels:
        raise Refusal(f"Give a space as the board shows it, such as {labels[1]} or {labels[-1]}.")
    game.board.players[seat].space = space = labels.index(value.upper()) + 1
    game.tell(events.Corrected(seat, space))
    settle(game, seat)


def _set(game: Game, seat: int, value: str) -> None:
    names = [counter.name.casefold() for counter in game.content.counters]
    match = re.fullmatch(r"(.+?) (-?[0-9]{1,4})", value.casefold())
    if not match or match[1] not in names:
        raise Refusal(f"Give a name and a number. This game has {listing(names) or 'no counters'}.")
    counter, wanted = game.content.counters[number := names.index(match[1])], int(match[2])
    if not counter.least <= wanted <= counter.most:
        raise Refusal(f"Give {counter.name} a number from {counter.least} to {counter.most}.")
    game.tell(events.Corrected(seat, wanted, number))
    change(game, seat, number, wanted - game.value(seat, number))


def _give(game: Game, seat: int, name: str) -> None:
    for card, about in game.content.by_id.items():
        if about.held and about.name.casefold() == name.casefold() and _fetch(game, card):
            game.tell(events.Handled(seat, "is given", card))
            receive(game, seat, card)
            return
    raise Refusal(f"No card called {strong(shorten(name, 50))} can be held and is in a deck or a shop.")


def _fetch(game: Game, card: str) -> bool:
    about, sold = game.card(card), game.board.sold
    if about.deck == NOBODY:
        if available := not about.count or sold.get(card, 0) < about.count:
            sold.update({card: sold.get(card, 0) + 1} if about.count else {})
        return available
    pile = game.board.decks[about.deck]
    if card in pile.discards:
        pile.discards.remove(card)
        return True
    found = pile.search(card.__eq__, game.play)
    forget(game, about.deck)
    return found is not None


def _wake(game: Game, seat: int, value: str) -> None:
    game.board.players[seat].missed_turns = 0
    game.tell(events.Befell(seat, "woken"))
