"""The buttons that answer a wait, for a reminder that is far below the message which began it."""

from collections.abc import Iterator, Sequence

from campaign.commands.reader import TableReader
from campaign.core.waits import TableWait
from cogs.campaign import panels
from cogs.campaign.fights.panels import confirm_buttons
from cogs.campaign.panels import GO, MAIN, PanelKey
from cogs.messages.buttons import button
from cogs.messages.outgoing import Widget
from engine.hosting.session import Asked
from engine.hosting.timing.schedule import ALL_TOLD


def wait_buttons(table: TableReader, waits: Sequence[Asked]) -> list[Widget]:
    """Those of the first wait. With more, it could not be told which was for which."""
    session, wait = table.session.id, table.snapshot.wait(waits[0])
    assert isinstance(wait, TableWait)
    row = list(_answers(table, wait))
    if any(asked.told < ALL_TOLD for asked in waits):
        row.append(button("No more reminders", "snooze", session, emoji="🔕"))
    return [*row, button("GM: put aside", "open_aside", session, emoji="💤")] if table.session.main else row


def _answers(table: TableReader, wait: TableWait) -> Iterator[Widget]:
    session = table.session.id
    if wait.kind == "turn":
        if table.view.system:
            yield button("Act", "open_do", session, 0, style=MAIN, emoji="⚔️")
        yield button("End turn" if wait.number else "Begin", "open_turn", session, wait.number, style=GO)
        yield button("The fight", "open_fight", session)
    elif wait.kind == "won":
        yield button("End the fight", "open_end", session, style=GO)
    elif wait.kind == "result":
        yield from confirm_buttons(session, wait.number)
    elif wait.kind == "trade":
        yield from panels.trade_buttons(session, wait.number)
    else:
        scene = table.view.scenes[wait.room] if wait.kind == "post" and wait.room is not None else None
        if panel := panels.panel(table, PanelKey("ticket", scene.ticket if scene else wait.number)):
            yield from panel.row
