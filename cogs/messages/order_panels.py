"""Composes the private panels behind **More…**: a player's standing orders, and what they have done."""

from collections.abc import Iterator, Sequence

import discord
from msgspec.structs import replace

from cogs.messages import footer, markup
from cogs.messages.buttons import button, custom_id
from cogs.messages.controls import ROWS, in_rows
from cogs.messages.outgoing import OutgoingMessage, Widget
from engine.errors import Refusal
from engine.hosting.match import referee
from engine.hosting.notices import Followed
from engine.hosting.session import LogEntry, Seat
from engine.hosting.snapshot import Snapshot
from engine.hosting.standing import Instructions
from engine.prose import strong
from engine.standing import StandingOrder

ASK_ME = "-"
RECENT = 60
"""How many revisions are searched for the moves that orders made."""
MOST_REASONS = 3

_FOR_PLAYERS = "Standing orders are for the players of a running game."


def more_panel(snapshot: Snapshot, user: int, recent: Sequence[LogEntry]) -> OutgoingMessage:
    session = snapshot.session
    number = session.seat_of(user)
    reading = [button("Log", "log", session.id, 0), button("Rules", "rules", 0, snapshot.info.id)]
    occasional = in_rows([*footer.occasional(session)])[:2] if session.status == "playing" else []
    if number is None or session.status != "playing" or not snapshot.rules.refereed:
        return OutgoingMessage(_FOR_PLAYERS, rows=[reading, *occasional])
    seat, declared = session.seats[number], snapshot.rules.standing_orders(snapshot.view(number))

    def switch(label: str, order: str, on: bool) -> Widget:
        return button(label, "order", session.id, int(not on), order, emoji="✅" if on else "⬜")

    sets = [button("Use sensible orders", "all_orders", session.id, 1, style=discord.ButtonStyle.primary)]
    if declared:
        sets.append(button("Change my orders…", "game_orders", session.id, 0))
    if seat.plays_forced or seat.refuses_offers or seat.instructions:
        sets.append(button("Ask me everything", "all_orders", session.id, 0))
    switches = [
        switch("Play my forced moves", "forced", seat.plays_forced),
        switch("Refuse offers", "offers", seat.refuses_offers),
    ]
    controls = [button("Undo", "undo", session.id, session.moves), button("Pause", "pause", session.id)]
    lines = [
        f"{strong('Standing orders.')} I can roll, draw and duel for you when there is nothing to decide, "
        "and turn down other players' offers. You are then called only for real decisions.",
        *_given(seat, declared),
        *_lately(snapshot, number, recent),
    ]
    text = markup.pages(lines, session.names, markup.CONTENT)[0]
    return OutgoingMessage(text, rows=[sets, switches, [*controls, *reading], *occasional])


def _given(seat: Seat, declared: Sequence[StandingOrder]) -> Iterator[str]:
    if not declared:
        return
    given = seat.instructions or Instructions()
    yield from ("", strong("Your orders for this game, which nobody else sees"))
    yield from (f"• {order.wording(given.settings.get(order.id, ASK_ME))}" for order in declared)
    if given.alarm:
        yield f"🔔 You have been woken for a turn. {given.alarm}"


def _lately(snapshot: Snapshot, seat: int, recent: Sequence[LogEntry]) -> Iterator[str]:
    """The last few moves that this player's orders made, each with its reason."""
    since = max((each.revision for each in snapshot.session.handovers if each.seat == seat), default=0)
    moves = [
        (entry, notice)
        for entry in recent
        for notice in entry.notices
        if isinstance(notice, Followed) and notice.seat == seat and entry.revision > since
    ]
    told = [
        (notice, snapshot.story([replace(entry, notices=())], seat, brief=True)) for entry, notice in moves
    ]
    # A step through a menu shows nothing, and would crowd out the moves that matter.
    told = [(notice, story) for notice, story in told if story] or told
    if told:
        yield from ("", f"{strong('Why I last moved for you')} (Log has every time)")
    for notice, story in told[-MOST_REASONS:]:
        yield notice.tell()
        yield from (f"↳ {line}" for line in story[:1])


def orders_panel(snapshot: Snapshot, user: int, page: int) -> OutgoingMessage:
    """A menu for each order that the game declares, a few to a page."""
    session = snapshot.session
    number = session.seat_of(user)
    if number is None or session.status != "playing":
        raise Refusal(_FOR_PLAYERS)
    declared = referee(snapshot.rules).standing_orders(snapshot.view(number))
    settings = (session.seats[number].instructions or Instructions()).settings
    pages = max(1, -(-len(declared) // ROWS))
    page %= pages
    rows = [
        [_menu(custom_id("game_order", session.id, page, row), order, settings.get(order.id, ASK_ME))]
        for row, order in enumerate(declared[page * ROWS :][:ROWS])
    ]
    way_on = [button(f"More orders ({page + 1} of {pages})", "game_orders", session.id, page + 1)]
    text = "Pick what I should do for you. Each change is saved at once, and nobody else sees it."
    return OutgoingMessage(text, rows=[*rows, [*way_on * (pages > 1), button("Done", "more", session.id)]])


def _menu(menu_id: str, order: StandingOrder, picked: str) -> Widget:
    options = [
        discord.SelectOption(
            label=markup.label(order.wording(setting), (), markup.OPTION_TEXT),
            value=f"{order.id}={setting}",
            description="Part of the sensible set" if setting == order.sensible else None,
            default=setting == (picked if picked in order.settings else ASK_ME),
        )
        for setting in (ASK_ME, *order.settings)[: markup.OPTIONS]
    ]
    return discord.ui.Select(custom_id=menu_id, options=options)
