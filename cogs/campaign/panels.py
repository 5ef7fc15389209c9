"""What goes under the story in a public message: a fight, a duel or a call with its buttons, or pictures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import discord

from campaign.actions.events import Awaiting
from campaign.calls import orders as rolls
from campaign.cards import events as card_events
from campaign.characters import sheets
from campaign.characters.importing import Imported
from campaign.commands.reader import TableReader
from campaign.core.content import TableContent
from campaign.core.values import HP
from campaign.duels import events as duel_events
from campaign.duels.view import duel_lines
from campaign.fights import events as fight_events
from campaign.fights.blocks import BlocksSet
from campaign.fights.view import FightView, fight_lines
from campaign.loot import events as loot_events
from campaign.people import leaving
from campaign.people import seats as people
from campaign.rules import QuickDeck
from campaign.scenes.orders import PostsAsked, SceneEvent
from campaign.scenes.state import Scene
from campaign.shops import keeping
from cogs.campaign.clocks.panels import changed, tick_buttons
from cogs.campaign.fights.panels import confirm_buttons, fight_buttons
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.outgoing import COLOUR, OutgoingMessage, Widget, card
from decks.game_systems import game_systems
from engine.contract import Event
from engine.prose import listing, one_line, who

GO, MAIN = discord.ButtonStyle.success, discord.ButtonStyle.primary
MOST_PICTURES = 5
MOST_SWAPS = 12
"""Pairs of buttons that fit on a message. /loot swap has the rest."""
_WELCOME = """\
**GM:** what are you playing? The answer decides how checks, attacks and rests work.

**Players:** press Join, then bring a sheet with `/character import`, or use `/character new`. \
`/hand` is your own panel.

A deck of 52 is ready for `/draw`, and \
`/library import` brings your own. `/game undo` takes back a mistake."""


@dataclass
class PicturedMessage(OutgoingMessage):
    """A message with the pictures of several cards."""

    pictures: list[discord.Embed] = field(default_factory=list)

    def editing(self) -> dict[str, Any]:
        parts = super().editing()
        parts["embeds"] = [*filter(None, [parts.pop("embed")]), *self.pictures]
        return parts


def pictured(text: str, content: TableContent, events: Iterable[Event]) -> PicturedMessage:
    shown = (card for event in events if isinstance(event, card_events.Showing) for card in event.cards)
    faces = [face for face in map(content.card, shown) if face.picture][:MOST_PICTURES]
    titled = ((discord.Embed(colour=COLOUR).set_footer(text=face.name), face.picture) for face in faces)
    return PicturedMessage(text, pictures=[embed.set_image(url=link) for embed, link in titled])


class Panel(NamedTuple):
    """Something with live buttons, which only its newest message keeps."""

    embed: discord.Embed | None
    row: list[Widget]


class PanelKey(NamedTuple):
    kind: Literal["fight", "ticket"]
    number: int
    """A fight's channel, or the ticket of a duel, a call or a scene."""


QUICK = PanelKey("ticket", 0)
"""The quick deck's panel. No revision is numbered 0, so no duel or call has this ticket."""


def panel_key(table: TableReader, events: Sequence[Event]) -> PanelKey | None:
    """The panel that these events change."""
    if table.session.game == QuickDeck.id:
        return QUICK
    for event in events:
        if isinstance(event, duel_events.DuelEvent | rolls.CallEvent | SceneEvent):
            return PanelKey("ticket", event.ticket)
        on_tracker = isinstance(event, sheets.Counted) and event.counter == HP and table.fight
        if on_tracker or isinstance(event, fight_events.FightEvent | BlocksSet):
            return PanelKey("fight", table.channel)
    return None


def panel(table: TableReader, key: PanelKey) -> Panel | None:
    """None once the thing is over."""
    if key.kind == "fight":
        return fight_panel(table, table.fight) if table.fight else None
    if key == QUICK:
        return _quick(table)
    if key.number in table.everywhere.duels:
        return _duel(table, key.number)
    if key.number in table.everywhere.calls:
        return _call(table, key.number)
    return next(
        (_scene(table, each) for each in table.view.scenes.values() if each.ticket == key.number), None
    )


def boxed(
    table: TableReader, title: str | None, lines: Iterable[str], footer: str | None = None
) -> discord.Embed:
    first, *more = markup.pages(lines, table.session.names, markup.DESCRIPTION - 10) or ["Nothing."]
    return card(title, first + ("\n…" if more and not first.endswith("…") else ""), footer)


def overflow(table: TableReader, lines: Iterable[str]) -> list[OutgoingMessage]:
    """What `boxed` has no room for, to be sent after it."""
    rest = markup.pages(lines, table.session.names, markup.DESCRIPTION - 10)[1:]
    return [
        OutgoingMessage(embed=card(None, page, f"Page {n} of {len(rest) + 1}"))
        for n, page in enumerate(rest, 2)
    ]


def _quick(table: TableReader) -> Panel:
    row = [
        button("Draw", "open_quick", 0, style=GO, emoji="🃏"),
        button("Draw to hand", "open_quick", 1),
        button("My hand", "open_hand", table.session.id, 0),
        button("Shuffle all", "open_gather", table.session.id),
    ]
    left = sum(deck.left for deck in table.view.decks.values())
    return Panel(card(None, f"{left} left in the deck"), row)


def fight_panel(table: TableReader, fight: FightView) -> Panel:
    title = f"Initiative · round {fight.round}" if fight.round else "Initiative"
    return Panel(boxed(table, title, fight_lines(fight)), fight_buttons(table, fight))


def system_buttons(session: int) -> list[Widget]:
    return [button(each.title, "open_system", session, each.name) for each in game_systems().values()]


def _duel(table: TableReader, ticket: int) -> Panel:
    duel, ids = table.everywhere.duels[ticket], (table.session.id, ticket)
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
    return Panel(boxed(table, None, duel_lines(duel, table.view.currency)), row)


def _call(table: TableReader, ticket: int) -> Panel:
    call = table.everywhere.calls[ticket]
    line = f"{call.reason or call.dice}: waiting for {listing(map(who, call.waiting))}."
    row = [
        button("Roll", "open_answer", table.session.id, ticket, style=GO, emoji="🎲"),
        button("Other dice", "open_other", table.session.id, ticket),
        button("Close", "open_close", table.session.id, ticket),
    ]
    return Panel(boxed(table, None, [line]), [*row, _secret_rolls(table, ticket)] if call.secret else row)


def _scene(table: TableReader, scene: Scene) -> Panel:
    ids = table.session.id, scene.ticket
    if not scene.waiting:
        row = [
            button("Ask for posts", "open_reask", *ids, style=GO, emoji="✍️"),
            button("Done", "open_post", *ids, 0),
        ]
        return Panel(boxed(table, None, ["Waiting for the GM."]), row)
    row = [
        button("Done", "open_post", *ids, 0, style=GO),
        button("Pass", "open_post", *ids, 1),
        button("Close", "open_unask", *ids),
    ]
    line = f"Waiting for {listing(map(who, scene.waiting))}."
    return Panel(boxed(table, None, [line], "/say or /roll counts as your post"), row)


def admit_button(session: int, user: int, name: str) -> Widget:
    return button(f"Admit {markup.label(one_line(name), (), 24)} (GM)", "door_welcome", session, user)


def trade_buttons(session: int, ticket: int) -> list[Widget]:
    accept = button("Accept", "loot_accept", session, ticket, style=GO, emoji="🤝")
    return [accept, button("Call it off", "loot_decline", session, ticket)]


def _secret_rolls(table: TableReader, ticket: int) -> Widget:
    """Each reader sees what they may know: their own roll, or for a GM, all of them."""
    return button("See the rolls", "open_rolls", table.session.id, ticket, emoji="🔒")


def spare_buttons(table: TableReader, character: int, item: str) -> list[Widget]:
    ids, name = (table.session.id, character, item), markup.label(table.content.item(item).name, (), 60)
    return [
        button(f"Swap in {name}", "loot_swap", *ids, style=MAIN),
        button(f"Return {name}", "loot_return", *ids),
    ]


def lasting(table: TableReader, events: Sequence[Event]) -> Panel | None:
    """Buttons that are good for ever, and so stay on their message."""
    session = table.session.id
    hand = button("My hand", "open_hand", session, 0, style=MAIN)
    if waiting := [event for event in events if isinstance(event, loot_events.Waiting)]:
        swaps = (spare_buttons(table, event.character, event.item) for event in waiting[:MOST_SWAPS])
        return Panel(None, [widget for pair in swaps for widget in pair])
    offered = [
        e for e in events if (isinstance(e, Imported) and e.offered) or isinstance(e, leaving.UpForPlay)
    ]
    if offered:
        labels = (markup.label(f"Play {each.name}", table.session.names, 38) for each in offered)
        pairs = zip(labels, offered, strict=True)
        return Panel(
            None, [button(label, "open_play", session, each.character, style=GO) for label, each in pairs]
        )
    for ticked in changed(events):
        more = button("All clocks", "clock_board", session)
        return Panel(None, [*tick_buttons(session, ticked.id, ticked.clock), more])
    for event in events:
        if isinstance(event, leaving.Admitted):
            return Panel(None, [hand])
        if isinstance(event, people.SatDown | sheets.Entered | Imported):
            seat = table.session.seats[event.seat]
            if seat.user and table.session.is_newcomer(event.seat):
                return Panel(None, [admit_button(session, seat.user, seat.name)])
        if isinstance(event, Awaiting):
            return Panel(None, confirm_buttons(session, event.ticket))
        if isinstance(event, loot_events.Offered):
            return Panel(None, trade_buttons(session, event.ticket))
        if isinstance(event, loot_events.Equipped) and event.size:
            return Panel(None, [hand])
        if isinstance(event, people.Welcomed):
            row = [
                button("Join", "open_sit", session, style=GO),
                hand,
                button("Step away", "open_stand", session),
            ]
            return Panel(card("Open table", _WELCOME), [*row, *system_buttons(session)])
        if isinstance(event, rolls.Answered) and not event.dice:
            return Panel(None, [_secret_rolls(table, event.ticket)])
        if isinstance(event, keeping.Opened):
            return Panel(None, [button("Browse", "open_shop", session, event.stall, 0, style=GO, emoji="🛒")])
        if isinstance(event, card_events.Dealt | card_events.Passed):
            return Panel(None, [hand])
        if isinstance(event, card_events.PutAway) and event.spot == "face down":
            return Panel(None, [button("Reveal", "open_reveal", session, emoji="✨")])
    return None


def addressed(events: Sequence[Event]) -> list[int]:
    """The seats that these events speak to, whether or not the table waits for them."""
    seats: list[int] = []
    for event in events:
        if isinstance(event, loot_events.Waiting) and event.seat is not None:
            seats.append(event.seat)
        elif isinstance(event, rolls.Called | PostsAsked):
            seats += event.seats
        elif isinstance(event, leaving.Admitted):
            seats.append(event.seat)
    return seats
