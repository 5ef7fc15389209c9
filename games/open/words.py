"""A view of the table in words."""

from collections.abc import Iterator, Sequence

from decks.money import Currency
from engine.contract import Summary
from engine.prose import aside, count, listing, strong, who
from games.open.duel_events import CONTESTS
from games.open.kit import Kit, owner_of
from games.open.loot import words as loot_words
from games.open.loot.ledger import Ledger
from games.open.sitting import several
from games.open.state import Character, Money
from games.open.view import DuelView, FighterView, FightView, TableView

LISTED = 30
"""Cards that a summary names in one place."""


def describe(kit: Kit, seen: TableView) -> Summary:
    lines = [*_people(seen), *deck_lines(kit, seen)]
    for character in seen.characters.values():
        counters = (f"{name} {counter}" for name, counter in character.counters.items())
        facts = ", ".join([seen.currency.show(character.purse), *counters])
        lines.append(f"🎭 {character.name} ({who(character.seat)}): {facts}")
    lines += (f"🛒 {stall.name} is {'open' if stall.open else 'closed'}." for stall in seen.stalls.values())
    lines += (f"⚔️ {who(duel.seats[0])} is duelling {who(duel.seats[1])}." for duel in seen.duels.values())
    if seen.fights:
        lines.append(f"⚔️ {count(len(seen.fights), 'fight')} going on. /init show has this channel's.")
    return Summary(tuple(lines), tuple(hand_lines(kit, seen)))


def _people(seen: TableView) -> Iterator[str]:
    if gms := [who(seat) for seat, player in seen.players.items() if player.gm]:
        yield f"🎩 GM: {listing(gms)}"
    if others := [who(seat) for seat, player in seen.players.items() if player.here and not player.gm]:
        yield f"🪑 Players: {listing(others)}"


def deck_title(kit: Kit, seen: TableView, deck: str) -> str:
    owner = owner_of(deck)
    return strong(kit.deck_name(deck)) if owner is None else f"{seen.characters[owner].name}'s Equipment Pack"


def deck_lines(kit: Kit, seen: TableView) -> Iterator[str]:
    for deck, pile in seen.decks.items():
        discards = (
            f", {len(pile.discards)} discarded (last, {kit.named(pile.discards[-1:])})"
            if pile.discards
            else ""
        )
        yield f"🃏 {deck_title(kit, seen, deck)}: {pile.left} left{discards}"
    for character in seen.characters.values():
        brought = character.game.brought if character.game else []
        if laid := [i for i in brought if kit.item(i).starts_in_play and i not in character.depleted]:
            yield f"In play for {character.name}: {_cards(kit, laid)}"
    if seen.face_up:
        yield f"On the table: {_cards(kit, seen.face_up)}"
    for seat, player in seen.players.items():
        if player.holds or player.face_down:
            down = f", and has {player.face_down} face down" if player.face_down else ""
            yield f"{who(seat)} holds {count(player.holds, 'card')}{down}."


def hand_lines(kit: Kit, seen: TableView) -> Iterator[str]:
    me = seen.me
    for title, cards in (("In your hand", me.hand), ("Face down", me.face_down), ("Seen on top", me.glimpse)):
        if cards:
            yield f"{title}: {_cards(kit, cards)}"


def _cards(kit: Kit, cards: Sequence[str]) -> str:
    more = f" (and {len(cards) - LISTED} more)" if len(cards) > LISTED else ""
    return kit.named(cards[-LISTED:]) + more


def sheet_lines(kit: Kit, seen: TableView, character: Character) -> Iterator[str]:
    yield f"🎭 {character.name}, played by {who(character.seat)}"
    yield f"💰 {seen.currency.show(character.purse)}"
    yield from (f"📝 {name} {counter}" for name, counter in character.counters.items())
    yield from (f"🎲 {name} = {dice}" for name, dice in character.macros.items())
    yield from (f"🎒 {several(number, item)}" for item, number in character.items.items())
    if seen.loot_left or character.race or character.calling:
        yield from loot_words.sheet_lines(Ledger(kit, seen.terms), character)


def fight_lines(fight: FightView) -> list[str]:
    lines = [_fighter(fighter, acting=fighter.id == fight.current) for fighter in fight.fighters]
    return lines or ["Nobody has joined yet."]


def _fighter(fighter: FighterView, *, acting: bool) -> str:
    parts = [f"{'▶️' if acting else '💀' if fighter.down else '▫️'} {fighter.score} · {fighter.name}"]
    parts += [f"{fighter.hp} HP"] if fighter.hp else []
    parts += [aside("hidden")] if fighter.hidden else []
    parts += (e.name if e.turns is None else f"{e.name} ({e.turns})" for e in fighter.effects)
    return " · ".join(parts)


def duel_lines(duel: DuelView, currency: Currency) -> Iterator[str]:
    first, second = map(who, duel.seats)
    yield f"{first} {duel.wins[0]}–{duel.wins[1]} {second}" if duel.round else f"{first} against {second}"
    terms = [CONTESTS[duel.contest].capitalize() + (f" of {duel.dice}" if duel.contest == "roll" else "")]
    terms += [f"best of {duel.best_of}"] if duel.best_of > 1 else []
    terms += [f"{Money(duel.stake, currency).bold} each at stake"] if duel.stake else []
    yield " · ".join(terms)
    yield f"Waiting for {listing(map(who, duel.waiting))}."
