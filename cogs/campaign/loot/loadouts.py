"""`/loot equip`, `use` and `end`. A loadout that is being picked lives in its message's custom ids."""

from collections.abc import Sequence

from campaign.characters.commands import sheets
from campaign.commands.reader import TableReader
from campaign.loot import commands as loot
from campaign.loot.commands import ledger_of
from campaign.loot.events import Equipped
from cogs.campaign import panels
from cogs.campaign.base import TableCog
from cogs.campaign.cards.hand import lead_of
from cogs.campaign.loot.options import held_by, menu_option
from cogs.campaign.menus import menus
from cogs.campaign.panels import GO, Panel, boxed, hand_button
from cogs.campaign.suggesting import WHOSE, Typed, one_of
from cogs.messages.buttons import button
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from engine.contract import Event
from engine.errors import Refusal
from engine.prose import aside


def _loadout_message(
    table: TableReader, number: int, chosen: Sequence[str], lead: Sequence[str] = ()
) -> OutgoingMessage:
    sheet, ledger = table.own_sheet(number), ledger_of(table)
    if sheet.game:
        raise Refusal(table.spelt_out(f"{sheet.name} is in a game already. Finish it with /loot end."))
    limits, tally = ledger.profile(sheet.race, sheet.calling).limits, ledger.tally(chosen)
    room = " · ".join(f"{category} {tally[category]}/{limit.most}" for category, limit in limits.items())
    lines = [f"🛡️ {sheet.name}: {room or 'no limits by type'}"]
    ids, options = (table.session.id, number, loot.loadout_token(sheet, chosen)), []
    for place, item in enumerate(sheet.owned):
        reason = None if item in chosen else ledger.why_not_bring(sheet, item, chosen)
        mark = "✅" if item in chosen else "🚫" if reason else "⬜"
        lines.append(
            f"{mark} {table.content.named([item])} — {reason or aside(table.content.item(item).traits)}"
        )
        options.append(menu_option(table, item, str(place), mark))
    rows = menus(table, "Add or leave out…", options, "loot_pick", *ids, rows=4)
    ready = button("Bring these" if chosen else "Bring no items", "loot_equip", *ids, style=GO)
    return OutgoingMessage(lead_of(table, lead), boxed(table, None, lines), [*rows, [ready]])


class Loadouts(TableCog):
    async def click_loot_pick(
        self, reply: Reply, table: TableReader, character: int, token: str, place: int
    ) -> None:
        sheet, lead = table.own_sheet(character), []
        chosen = loot.loadout_of(sheet, token)
        for item in sheet.owned[place : place + 1]:
            if item in chosen:
                chosen.remove(item)
            elif objection := next(ledger_of(table).objections(sheet, [*chosen, item]), None):
                lead.append(objection)
            else:
                chosen.append(item)
        await reply.show(_loadout_message(table, character, chosen, lead))

    async def click_loot_equip(self, reply: Reply, table: TableReader, character: int, token: str) -> None:
        done = await self.submit(reply, table, loot.equip, character, token)
        advice = "/draw takes cards from the pack, /loot use uses an item, and /loot end ends the game."
        await reply.show(OutgoingMessage(lead_of(done.table, [advice])))

    @slash("loot equip", "Pick the magic items to bring to a game", character=(WHOSE, one_of(sheets.own)))
    async def equip(self, reply: Reply, character: Typed | None = None) -> None:
        table = await self.table_here(reply)
        number = table.character(character)
        await reply.send(
            _loadout_message(table, number, ledger_of(table).suggested(table.view.characters[number]))
        )

    @slash(
        "loot use",
        "Use a magic item, which may deplete or consume it",
        item=("Which one", held_by("character")),
        character=(WHOSE, one_of(sheets.own)),
        harmless="item character",
    )
    async def use(self, reply: Reply, item: Typed, character: Typed | None = None) -> None:
        await self.order(reply, loot.use, character, item)

    @slash(
        "loot end",
        "End a game, and restore depleted items",
        character=("For whom, if not for all of yours, or as the GM for everybody", one_of(sheets.own)),
        harmless="character",
    )
    async def end(self, reply: Reply, character: Typed | None = None) -> None:
        await self.order(reply, loot.end_game, character)


@panels.lasting.register
def _equipped(event: Equipped, table: TableReader, events: Sequence[Event]) -> Panel | None:
    return Panel(None, [hand_button(table)]) if event.size else None
