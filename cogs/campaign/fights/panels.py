"""A fight's panel, with its buttons."""

from collections.abc import Iterator, Sequence

from campaign.actions.events import Awaiting
from campaign.characters.counters import Counted
from campaign.commands.reader import TableReader
from campaign.core.waits import TableWait
from campaign.creatures.creature import Creature
from campaign.creatures.labels import HP
from campaign.fights.blocks import BlocksSet
from campaign.fights.events import FightEvent
from campaign.fights.view import FightView, fight_lines
from cogs.campaign import panels
from cogs.campaign.panels import GO, MAIN, LivePanel, Panel, PanelKey, boxed
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.outgoing import Widget
from engine.contract import Event

MOST_ACTIONS = 10
"""Of a player whose turn it is."""


def fight_buttons(table: TableReader, fight: FightView) -> list[Widget]:
    session = table.session.id
    row = [
        button("End turn" if fight.running else "Begin", "open_turn", session, fight.turn, style=GO),
        button("Join", "open_join", session, style=MAIN, emoji="🎲"),
        button("GM's view", "open_screen", session),
    ]
    if not fight.running:
        row.append(button("Roll for the party", "open_party", session))
    if fight.running and fight.method != "sides" and not table.view.blocks:
        row.append(button("Delay", "open_delay", session, fight.turn))
    if table.view.system:
        row.append(button("Act", "open_do", session, 0, style=MAIN, emoji="⚔️"))
        row += _action_buttons(table, fight.acting[0]) if len(fight.up) == 1 else []
    if tickets := [ticket for ticket, room in table.view.pending.items() if room == table.room]:
        row += confirm_buttons(session, tickets[-1])
    return [*row, button("Put aside", "open_aside", session, emoji="💤")]


def _action_buttons(table: TableReader, up: Creature) -> list[Widget]:
    """A monster's actions are not for the players' eyes, and so are behind Act."""
    if up.seat is None or up.down:
        return []
    ids, names = (table.session.id, up.id, 0, 0), table.session.names
    usable = [(place, each) for place, each in enumerate(up.sheet.actions) if not each.left_to_gm]
    return [
        button(markup.label(each.name, names, 38), "open_aim", *ids, n) for n, each in usable[:MOST_ACTIONS]
    ]


def confirm_buttons(session: int, ticket: int) -> list[Widget]:
    return [
        button("Apply", "open_confirm", session, ticket, 1, style=GO),
        button("Dismiss", "open_confirm", session, ticket, 0),
    ]


def fight_panel(table: TableReader, fight: FightView) -> Panel:
    title = f"Initiative · round {fight.round}" if fight.round else "Initiative"
    return Panel(boxed(table, title, fight_lines(fight)), fight_buttons(table, fight))


@panels.changes.register
def _changes(event: FightEvent | BlocksSet | Counted, table: TableReader) -> PanelKey | None:
    elsewhere = isinstance(event, Counted) and not (event.counter == HP and table.fight)
    return None if elsewhere else PanelKey("fight", table.channel)


@panels.live
def _live(table: TableReader) -> Iterator[LivePanel]:
    for room in table.everywhere.fights:
        key = PanelKey("fight", table.session.channel_of(room))
        yield LivePanel(key, room, lambda there: fight_panel(there, there.fight) if there.fight else None)


@panels.lasting.register
def _awaiting(event: Awaiting, table: TableReader, events: Sequence[Event]) -> Panel | None:
    return Panel(None, confirm_buttons(table.session.id, event.ticket))


def _turn_buttons(table: TableReader, wait: TableWait) -> Iterator[Widget]:
    session = table.session.id
    if table.view.system:
        yield button("Act", "open_do", session, 0, style=MAIN, emoji="⚔️")
    yield button("End turn" if wait.number else "Begin", "open_turn", session, wait.number, style=GO)
    yield button("The fight", "open_fight", session)


panels.answers["turn"] = _turn_buttons
panels.answers["won"] = lambda table, _: [button("End the fight", "open_end", table.session.id, style=GO)]
panels.answers["result"] = lambda table, wait: confirm_buttons(table.session.id, wait.number)
