"""The table's last row of buttons, and the remarks that explain those which come and go."""

from collections.abc import Iterator

import discord

from cogs.messages.buttons import button
from cogs.messages.controls import PER_ROW, in_rows
from cogs.messages.outgoing import Widget
from engine.hosting.session import Session
from engine.hosting.timing.schedule import ALL_TOLD
from engine.prose import listing, quoted, who
from services.sessions import seats


def rows(session: Session, spare: int) -> list[list[Widget]]:
    """With a row to `spare`, the buttons that come and go need not compete for room in the last."""
    pressing = [*occasional(session)] if session.status == "playing" else []
    if spare < 1 or len(pressing) <= PER_ROW - 3:
        return [_row(session, pressing)]
    return [*in_rows(pressing)[:spare], _row(session, [])]


def _row(session: Session, pressing: list[Widget]) -> list[Widget]:
    if session.status == "over":
        rematch = (
            [button("Rematch", "rematch", session.id, style=discord.ButtonStyle.primary)]
            if session.main
            else []
        )
        return [
            *rematch,
            button("Status", "status", session.id),
            button("Log", "log", session.id, 0),
            button("Export", "export", session.id),
        ]
    always = [button("My hand", "hand", session.id), button("Status", "status", session.id)]
    return [*always, *pressing[: PER_ROW - 3], button("More…", "more", session.id)]


def occasional(session: Session) -> Iterator[Widget]:
    """The most pressing first. **More…** shows those for which the table has no room."""
    if session.pause and session.people:
        yield button("Resume", "resume", session.id, style=discord.ButtonStyle.success)
    if session.undo:
        yield button("Agree to undo", "agree", session.id, session.undo.revision, emoji="↩️")
        yield button("No undo", "object", session.id, session.undo.revision)
    if not (session.pause and session.people) and any(seat.stand_in for seat in session.seats):
        yield button("Take my seat back", "resume", session.id)
    if offered := [number for number, seat in enumerate(session.seats) if seat.offered_to]:
        yield button("Take the seat", "take", session.id, emoji="🪑")
    for number in offered:
        yield button(
            "Decline" + f" seat {number + 1}" * (len(offered) > 1), "decline_seat", session.id, number
        )
    if seats.last_standing(session) is not None:
        yield button("Claim the win", "claim", session.id, emoji="🏆")
    for number, seat in enumerate(session.seats):
        if seat.vote:
            yield button(f"Vote out seat {number + 1}", "vote", session.id, number, emoji="🗳️")
    reminded = (
        asked for asked in session.asked if 0 < asked.told < ALL_TOLD and not session.is_automatic(asked)
    )
    if session.pace.slow and not session.pause and any(reminded):
        yield button("Reminders: not this turn", "snooze", session.id, emoji="🔕")


def remarks(session: Session) -> Iterator[str]:
    if session.pause:
        way = (
            "Any player can resume it."
            if session.people
            else "Take a seat with /game replace, or use /game new."
        )
        yield f"⏸️ The game is paused. {way}"
    if session.undo:
        missing = listing(who(seat) for seat in session.present if seat not in session.undo.agreed)
        yield f"{who(session.undo.seat)} asks to undo. Still to agree: {missing or 'nobody'}."
        if session.undo.story:
            yield "That would take back:"
            yield from (f"↳ {line}" for line in session.undo.story)
        if not session.pause:
            yield "Until that is settled, standing orders and computers wait. Any move ends the request."
    if not (session.pause or session.undo):
        ordered = (a.seat for a in session.asked if session.is_automatic(a) and not (a.follows or a.overdue))
        if soon := listing(who(seat) for seat in dict.fromkeys(ordered) if seat in session.present):
            yield f"📜 I will shortly move for {soon}, by a standing order, unless they do first."
    for number, seat in enumerate(session.seats):
        if seat.offered_to:
            guest = "someone new" if seat.offered_name is None else quoted(seat.offered_name)
            yield f"The seat of {who(number)} has been offered to {guest}."
        if seat.stand_in:
            yield f"The computer is keeping the seat of {who(number)}."
    if (last := seats.last_standing(session)) is not None:
        yield f"{who(last)} is the last person here, and may claim the win or play on."
