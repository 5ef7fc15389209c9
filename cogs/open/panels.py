"""What goes under the story in a public message: a fight, a duel or a call with its buttons, or pictures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import discord

from cogs import markup
from cogs.clicks import button
from cogs.note import COLOUR, Note, Widget, card
from cogs.open.desk import Seen
from engine.contract import Event
from engine.prose import listing, who
from games.open import calls, card_events, characters, duel_events, fight_events, people, shops, words
from games.open.kit import Kit
from games.open.loot import events as loot_events
from games.open.rules import QuickDeck
from games.open.state import HP
from games.open.view import FightView

GO, MAIN = discord.ButtonStyle.success, discord.ButtonStyle.primary
MOST_PICTURES = 5
MOST_SWAPS = 12
"""Pairs of buttons that fit on a message. /loot swap has the rest."""
QUICK = 0
"""The key of the quick deck's panel."""

_WELCOME = """\
**Players:** press Join, or use `/character new`.
🃏 `/draw` `/hand` `/deck`
📜 `/table roll` 🛒 `/shop` 💎 `/loot`
⚔️ `/duel` `/init`

**GM:** a deck of 52 is ready, and `/deck import` brings your own. `/game undo` takes back a mistake."""


@dataclass
class Spread(Note):
    """A message with the pictures of several cards."""

    pictures: list[discord.Embed] = field(default_factory=list)

    def editing(self) -> dict[str, Any]:
        parts = super().editing()
        parts["embeds"] = [*filter(None, [parts.pop("embed")]), *self.pictures]
        return parts


def pictured(text: str, kit: Kit, events: Iterable[Event]) -> Spread:
    shown = (card for event in events if isinstance(event, card_events.Showing) for card in event.cards)
    faces = [face for face in map(kit.card, shown) if face.picture][:MOST_PICTURES]
    titled = ((discord.Embed(colour=COLOUR).set_footer(text=face.name), face.picture) for face in faces)
    return Spread(text, pictures=[embed.set_image(url=link) for embed, link in titled])


class Panel(NamedTuple):
    """Something with live buttons, which only its newest message keeps."""

    embed: discord.Embed | None
    row: list[Widget]


def panel_key(seen: Seen, events: Sequence[Event]) -> int | None:
    """A fight is known by its channel, and a duel or a call by its ticket, which is far smaller."""
    if seen.session.game == QuickDeck.id:
        return QUICK
    for event in events:
        if isinstance(event, duel_events.DuelEvent | calls.CallEvent):
            return event.ticket
        on_tracker = isinstance(event, characters.Counted) and event.counter == HP and seen.fight
        if on_tracker or isinstance(event, fight_events.FightEvent):
            return seen.channel
    return None


def panel(seen: Seen, key: int) -> Panel | None:
    """None once the thing is over."""
    if key == QUICK:
        return _quick(seen)
    if key in seen.view.duels:
        return _duel(seen, key)
    if key in seen.view.calls:
        return _call(seen, key)
    return fight_panel(seen, seen.fight) if key == seen.channel and seen.fight else None


def boxed(seen: Seen, title: str | None, lines: Iterable[str], footer: str | None = None) -> discord.Embed:
    first, *more = markup.pages(lines, seen.session.names, markup.DESCRIPTION - 10) or ["Nothing."]
    return card(title, first + ("\n…" if more else ""), footer)


def _quick(seen: Seen) -> Panel:
    row = [
        button("Draw", "open_quick", 0, style=GO, emoji="🃏"),
        button("Draw to hand", "open_quick", 1),
        button("My hand", "open_hand", seen.session.id, 0),
        button("Shuffle all", "open_gather", seen.session.id),
    ]
    left = sum(deck.left for deck in seen.view.decks.values())
    return Panel(card(None, f"{left} left in the deck"), row)


def fight_panel(seen: Seen, fight: FightView) -> Panel:
    session = seen.session.id
    row = [
        button("End turn" if fight.running else "Begin", "open_turn", session, fight.turn, style=GO),
        button("Join", "open_join", session, style=MAIN, emoji="🎲"),
        button("GM's view", "open_screen", session),
    ]
    title = f"Initiative · round {fight.round}" if fight.round else "Initiative"
    return Panel(boxed(seen, title, words.fight_lines(fight)), row)


def _duel(seen: Seen, ticket: int) -> Panel:
    duel, ids = seen.view.duels[ticket], (seen.session.id, ticket)
    if not duel.round:
        row = [
            button("Accept", "open_accept", *ids, style=GO, emoji="⚔️"),
            button("Call it off", "open_quit", *ids, 0),
        ]
    else:
        plays = {
            "roll": [("Roll", "🎲")],
            "cards": [("Draw", "🃏")],
            "picks": list(zip(duel_events.PICKS, ("✊", "✋", "✌️"), strict=True)),
        }
        row = [
            button(label, "open_strike", *ids, duel.round, pick, style=GO, emoji=emoji)
            for pick, (label, emoji) in enumerate(plays[duel.contest])
        ]
        row.append(button("Concede", "open_quit", *ids, 1))
    return Panel(boxed(seen, None, words.duel_lines(duel, seen.view.currency)), row)


def _call(seen: Seen, ticket: int) -> Panel:
    call = seen.view.calls[ticket]
    line = f"{call.reason or call.dice}: waiting for {listing(map(who, call.waiting))}."
    row = [button("Roll", "open_answer", seen.session.id, ticket, style=GO, emoji="🎲")]
    return Panel(boxed(seen, None, [line]), [*row, _secret_rolls(seen)] if call.secret else row)


def _secret_rolls(seen: Seen) -> Widget:
    """Each reader's log holds what they may know: their own roll, or for a GM, all of them."""
    return button("See the rolls", "log", seen.session.id, 0, emoji="🔒")


def spare_buttons(seen: Seen, character: int, item: str) -> list[Widget]:
    ids, name = (seen.session.id, character, item), markup.label(seen.kit.item(item).name, (), 60)
    return [
        button(f"Swap in {name}", "loot_swap", *ids, style=MAIN),
        button(f"Return {name}", "loot_return", *ids),
    ]


def lasting(seen: Seen, events: Sequence[Event]) -> Panel | None:
    """Buttons that are good for ever, and so stay on their message."""
    session = seen.session.id
    hand = button("My hand", "open_hand", session, 0, style=MAIN)
    if waiting := [event for event in events if isinstance(event, loot_events.Waiting)]:
        swaps = (spare_buttons(seen, event.character, event.item) for event in waiting[:MOST_SWAPS])
        return Panel(None, [widget for pair in swaps for widget in pair])
    for event in events:
        if isinstance(event, loot_events.Offered):
            accept = button("Accept", "loot_accept", session, event.ticket, style=GO, emoji="🤝")
            return Panel(None, [accept, button("Call it off", "loot_decline", session, event.ticket)])
        if isinstance(event, loot_events.Equipped) and event.size:
            return Panel(None, [hand])
        if isinstance(event, people.Welcomed):
            row = [
                button("Join", "open_sit", session, style=GO),
                hand,
                button("Step away", "open_stand", session),
            ]
            return Panel(card("Open table", _WELCOME), row)
        if isinstance(event, calls.Answered) and not event.dice:
            return Panel(None, [_secret_rolls(seen)])
        if isinstance(event, shops.Opened):
            return Panel(None, [button("Browse", "open_shop", session, event.stall, 0, style=GO, emoji="🛒")])
        if isinstance(event, card_events.Dealt | card_events.Passed):
            return Panel(None, [hand])
        if isinstance(event, card_events.PutAway) and event.spot == "face down":
            return Panel(None, [button("Reveal", "open_reveal", session, emoji="✨")])
    return None


def awaited(seen: Seen, events: Sequence[Event], actor: int | None) -> list[int]:
    """The seats that these events call upon. A monster's turn calls the GMs, unless one is looking."""
    seats: list[int] = []
    by_gm = any(player.gm for seat, player in seen.view.players.items() if seat == actor)
    for event in events:
        if isinstance(event, fight_events.TurnBegan) and event.seat is None:
            seats += (seat for seat, player in seen.view.players.items() if player.gm and not by_gm)
        elif isinstance(event, fight_events.TurnBegan | loot_events.Waiting | loot_events.Offered):
            seats += [] if event.seat is None else [event.seat]
        elif isinstance(event, calls.Called):
            seats += event.seats
        elif isinstance(event, duel_events.Challenged | duel_events.Accepted | duel_events.RoundOver):
            seats += seen.view.duels[event.ticket].waiting if event.ticket in seen.view.duels else ()
    return seats
