"""A view of the table in words."""

from collections.abc import Iterator

from campaign.cards.words import deck_lines, hand_lines
from campaign.core.content import TableContent
from campaign.core.view import TableView
from campaign.creatures.labels import label_of
from engine.contract import Summary
from engine.prose import count, listing, who


def describe(content: TableContent, seen: TableView) -> Summary:
    lines = [*_people(seen), *deck_lines(content, seen)]
    for character in seen.characters.values():
        counters = (f"{label_of(name)} {counter}" for name, counter in character.counters.items())
        facts = ", ".join([seen.currency.show(character.purse), *counters])
        lines.append(f"🎭 {character.name} ({who(character.seat)}): {facts}")
    lines += (f"🛒 {stall.name} is {'open' if stall.open else 'closed'}." for stall in seen.stalls.values())
    lines += (f"⚔️ {who(duel.seats[0])} is duelling {who(duel.seats[1])}." for duel in seen.duels.values())
    lines += (clock.line for clock in seen.clocks.values())
    if seen.fights:
        lines.append(f"⚔️ {count(len(seen.fights), 'fight')} going on. /init show has this channel's.")
    return Summary(tuple(lines), tuple(hand_lines(content, seen)))


def _people(seen: TableView) -> Iterator[str]:
    if others := [who(seat) for seat, player in seen.players.items() if player.here and not player.gm]:
        yield f"🪑 Players: {listing(others)}"
