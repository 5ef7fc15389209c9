"""What a GM is shown of who is at the table, and who is kept out."""

from collections.abc import Sequence
from typing import Literal

import discord

from campaign.commands.reader import TableReader
from campaign.people.commands import door
from cogs.campaign.cards.hand import lead_of
from cogs.campaign.menus import Option, menus
from cogs.campaign.panels import GO, MAIN, boxed
from cogs.campaign.people.seats import admit_button
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.outgoing import OutgoingMessage, Widget
from engine.hosting.door import Standing
from engine.hosting.session import Person, Session
from engine.prose import count, listing, one_line, strong

DANGER = discord.ButtonStyle.danger
MOST_NAMED = 25
Listed = Standing | Literal["new"] | None
_HEADINGS: dict[Listed, str] = {
    "asking": "✋ Asking to join",
    "new": "🌱 Not admitted yet",
    None: "🪑 At the table",
    "removed": "🚪 Removed",
    "declined": "🚪 Declined",
    "barred": "⛔ Barred",
}


def _people(session: Session, standing: Listed) -> dict[int, str]:
    """The latest first, as those are the ones that a GM most often wants."""
    if standing == "new":
        return dict(reversed(door.newcomers(session).items()))
    if standing:
        return {user: each.name for user, each in reversed(door.listed(session, standing).items())}
    seats = (seat for seat in reversed(session.seats) if seat.user not in session.gms)
    return {seat.user: seat.name for seat in seats if seat.user and door.is_admitted(session, seat.user)}


def door_message(table: TableReader, lead: Sequence[str] = ()) -> OutgoingMessage:
    session, closed, erased = table.session, table.session.door.closed, len(table.session.door.erased_bars)
    lines = [
        f"🔒 {strong('Closed.')} Newcomers can ask to join, and do nothing else here."
        if closed
        else f"🔓 {strong('Open.')} Anybody who is not barred can sit down, but takes nothing until admitted."
    ]
    options: list[Option] = []
    for standing, heading in _HEADINGS.items():
        if people := _people(session, standing):
            more = [f"{len(people) - MOST_NAMED} more"] * (len(people) > MOST_NAMED)
            lines.append(f"{heading}: {listing([*map(strong, list(people.values())[:MOST_NAMED]), *more])}")
            options += (Option(name, user, heading[2:]) for user, name in people.items())
    toggle = "Open to newcomers" if closed else "Close to newcomers"
    row = [button(toggle, "door_close", session.id, int(not closed), style=MAIN)]
    if erased:
        lines.append(f"⛔ Barred, and since erased with /privacy: {count(erased, 'person', 'people')}")
        row.append(button("Lift those bars", "door_lift_erased", session.id))
    embed = boxed(table, "Whose table it is", lines, "For anybody who is not listed, give /gm door a player.")
    rows = [*menus(table, "Choose a person", options, "door_person", session.id, rows=3), row]
    return OutgoingMessage(lead_of(table, lead), embed, rows)


def person_message(table: TableReader, person: Person, lead: Sequence[str] = ()) -> OutgoingMessage:
    session, ids = table.session, (table.session.id, person.id)
    standing, seat = session.standing(person.id), session.seat_of(person.id)
    theirs = [each.name for each in table.view.characters.values() if each.seat == seat]
    admit, bar = (
        button("Admit", "door_admit", *ids, style=GO),
        button("Bar", "door_remove", *ids, 1, style=DANGER),
    )
    row: list[Widget]
    if person.id in session.gms:
        text, row = "is a GM. To remove them, first make them a player with /gm co-gm.", []
    elif standing == "barred":
        text, row = "is barred.", [button("Lift the bar", "door_lift", *ids, style=MAIN), admit]
    elif standing == "asking":
        text, row = "asks to join.", [*answer_buttons(*ids), bar]
    elif standing:
        text, row = f"has been {standing}.", [admit, bar]
    elif seat is None:
        text, row = "is not at this table.", [admit, bar]
    else:
        again = "ask to join after a week" if session.door.closed else "join again at once"
        text = (
            "is at the table. If they go, their cards return to the decks, and you keep their characters."
            f" After {strong('Remove')} they can {again}. After {strong('Bar')} they cannot."
        )
        row = [button("Remove", "door_remove", *ids, 0, style=DANGER), bar]
        if session.is_newcomer(seat):
            text += f" Until you press {strong('Admit')}, they cannot take what is another's or the party's."
            row.insert(0, admit)
    lines = [f"{strong(one_line(person.name))} {text}", *[f"🎭 {listing(theirs)}"] * bool(theirs)]
    rest = [button("Offer their characters", "door_offer", *ids)] * bool(standing and theirs)
    rest.append(button("Back", "door_show", session.id))
    return OutgoingMessage(lead_of(table, lead), boxed(table, None, lines), [row, rest] if row else [rest])


def answer_buttons(session: int, user: int) -> list[Widget]:
    return [
        button("Admit", "door_answer", session, user, 1, style=GO),
        button("Decline", "door_answer", session, user, 0),
    ]


def request_message(session: Session, person: Person, pings: Sequence[int]) -> OutgoingMessage:
    text = markup.markdown(f"✋ {strong(one_line(person.name))} asks to join the table.")
    return _calling(text, answer_buttons(session.id, person.id), pings)


def admission_message(session: Session, person: Person, pings: Sequence[int]) -> OutgoingMessage:
    text = f"✋ {strong(one_line(person.name))} asks to be admitted, so as to take cards and share the stash."
    return _calling(markup.markdown(text), [admit_button(session.id, person.id, person.name)], pings)


def _calling(text: str, row: list[Widget], pings: Sequence[int]) -> OutgoingMessage:
    called = f"\n👉 {listing(map(markup.mention, pings))}" if pings else ""
    return OutgoingMessage(text + called, rows=[row], pings=tuple(pings))
