"""Composes the lobby message."""

from collections.abc import Sequence

import discord

from cogs.messages import markup
from cogs.messages.buttons import button, custom_id
from cogs.messages.controls import in_rows
from cogs.messages.outgoing import OutgoingMessage, Widget, card
from engine.hosting.session import LogEntry, Pace, Seat
from engine.hosting.snapshot import Snapshot
from engine.hosting.timing.hours import DAY
from engine.prose import count, strong
from services.sessions.lobby import PACES


def lobby_message(snapshot: Snapshot, entries: Sequence[LogEntry] = ()) -> OutgoingMessage:
    session, info = snapshot.session, snapshot.info
    if session.status == "over":
        why = snapshot.story(entries, None) or ["Everybody left."]
        return OutgoingMessage(markup.markdown(f"The lobby for {strong(info.title)} has closed. {why[-1]}"))
    embed = card(info.title, markup.escape(info.blurb), _advice(snapshot))
    players = "\n".join(f"{number}\\. {_player(seat)}" for number, seat in enumerate(session.seats, 1))
    embed.add_field(name=f"Players ({len(session.seats)} of {max(info.seats)})", value=players, inline=False)
    if info.deck:
        embed.add_field(name="Deck", value=markup.escape(info.deck), inline=False)
    for option in info.options:
        name = f"{option.label}: {'on' if option.id in session.options else 'off'}"
        embed.add_field(name=name, value=markup.escape(option.about), inline=False)
    gm = f"GM: {markup.mention(session.gms[0])}" if session.gms else ""
    return OutgoingMessage(gm, embed, _rows(snapshot))


def pace_name(pace: Pace) -> str:
    if not pace.limit:
        return "Slow, with no deadline" if pace.slow else "Live"
    days, rest = divmod(int(pace.limit), int(DAY))
    return f"Slow, {count(rest // 3600, 'hour') if rest else count(days, 'day')} a turn"


def _player(seat: Seat) -> str:
    if seat.user is None:
        return f"{markup.escape(seat.name)} (computer)"
    # Phones show a mention in an embed as a bare number unless they have met that user.
    return markup.markdown(strong(seat.name) + (f" as {strong(seat.alias)}" if seat.alias else ""))


def _advice(snapshot: Snapshot) -> str:
    missing = min(snapshot.info.seats) - len(snapshot.session.seats)
    return f"Needs {missing} more: a friend or a computer." if missing > 0 else "Any player may press Start."


def _rows(snapshot: Snapshot) -> list[list[Widget]]:
    session, info = snapshot.session, snapshot.info
    main = [
        button("Join", "join", session.id, style=discord.ButtonStyle.primary),
        button("Leave", "leave", session.id),
        button("Add computer", "add", session.id),
        button("Start", "start", session.id, style=discord.ButtonStyle.success),
    ]
    extras = []
    for option in info.options:
        on = option.id in session.options
        extras.append(
            button(option.label, "option", session.id, int(not on), option.id, emoji="✅" if on else "⬜")
        )
    if info.avatar:
        extras.append(button(f"Name my {info.avatar}", "name", session.id))
    if len(session.people) < len(session.seats):
        extras.append(button("Remove computer", "remove", session.id))
    paces = [
        discord.SelectOption(
            label=f"Pace: {pace_name(pace).lower()}",
            value=name,
            description="A notice for each turn" if pace.slow else "Everybody is here now",
            default=pace == session.pace,
        )
        for name, pace in PACES.items()
    ]
    pace: Widget = discord.ui.Select(custom_id=custom_id("pace", session.id, 0), options=paces)
    gm: Widget = discord.ui.UserSelect(
        custom_id=custom_id("gm", session.id, 0),
        placeholder="GM (optional)",
        min_values=0,
        default_values=[discord.Object(user) for user in session.gms],
    )
    return [main, *in_rows([*extras, button("Rules", "rules", 0, info.id)]), [pace], [gm]]
