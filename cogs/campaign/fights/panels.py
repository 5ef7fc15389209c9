"""The buttons on a fight's message."""

import discord

from campaign.commands.reader import TableReader
from campaign.fights.view import FighterView, FightView
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.outgoing import Widget

MOST_ACTIONS = 10
"""Of a player whose turn it is."""


def fight_buttons(table: TableReader, fight: FightView) -> list[Widget]:
    session = table.session.id
    row = [
        button(
            "End turn" if fight.running else "Begin",
            "open_turn",
            session,
            fight.turn,
            style=discord.ButtonStyle.success,
        ),
        button("Join", "open_join", session, style=discord.ButtonStyle.primary, emoji="🎲"),
        button("GM's view", "open_screen", session),
    ]
    if not fight.running:
        row.append(button("Roll for the party", "open_party", session))
    if fight.running and fight.method != "sides" and not table.view.blocks:
        row.append(button("Delay", "open_delay", session, fight.turn))
    if table.view.system:
        row.append(button("Act", "open_do", session, 0, style=discord.ButtonStyle.primary, emoji="⚔️"))
        row += _action_buttons(table, fight.acting) if len(fight.up) == 1 else []
    if tickets := [ticket for ticket, room in table.view.pending.items() if room == table.room]:
        row += confirm_buttons(session, tickets[-1])
    return [*row, button("Put aside", "open_aside", session, emoji="💤")]


def _action_buttons(table: TableReader, up: FighterView | None) -> list[Widget]:
    """A monster's actions are not for the players' eyes, and so are behind Act."""
    if up is None or up.seat is None or up.sheet is None or up.down:
        return []
    ids, names = (table.session.id, up.character or up.id, 0, 0), table.session.names
    usable = [(place, each) for place, each in enumerate(up.sheet.actions) if not each.left_to_gm]
    return [
        button(markup.label(each.name, names, 38), "open_aim", *ids, n) for n, each in usable[:MOST_ACTIONS]
    ]


def confirm_buttons(session: int, ticket: int) -> list[Widget]:
    return [
        button("Apply", "open_confirm", session, ticket, 1, style=discord.ButtonStyle.success),
        button("Dismiss", "open_confirm", session, ticket, 0),
    ]
