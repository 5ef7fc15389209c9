"""`/loot equip`, `use` and `end`. A loadout that is being picked lives in its message's custom ids."""

import re
from collections.abc import Sequence

import discord
from discord import app_commands

from cogs import markup
from cogs.clicks import button, custom_id
from cogs.loader import under
from cogs.note import Note, Widget
from cogs.open.characters import WHOSE
from cogs.open.desk import Desk, Seen
from cogs.open.hand import lead_of
from cogs.open.loot import picking
from cogs.open.loot.base import LootCog
from cogs.open.naming import Typed
from cogs.open.panels import GO, boxed
from cogs.reply import Reply, replying
from engine import codec
from engine.errors import Refusal, Stale
from engine.prose import aside
from games.open.kit import face_of
from games.open.loot import loadouts
from games.open.sitting import TableOrder
from games.open.state import Character


def _token(sheet: Character, chosen: Sequence[str]) -> str:
    """A bit for each item, after a digest of the list that the bits refer to."""
    bits = sum(1 << place for place, item in enumerate(sheet.owned) if item in chosen)
    return f"{codec.content_hash(codec.encode(sheet.owned))[:6]}{bits:x}"


def _chosen(sheet: Character, token: str) -> list[str]:
    bits = int(token[6:], 16) if re.fullmatch("[0-9a-f]{7,40}", token) else 0
    chosen = [item for place, item in enumerate(sheet.owned) if bits >> place & 1]
    if _token(sheet, chosen) != token:
        raise Stale("That character's items have changed. Use /loot equip again.")
    return chosen


def _loadout_note(seen: Seen, number: int, chosen: Sequence[str], lead: Sequence[str] = ()) -> Note:
    sheet, ledger = picking.own_sheet(seen, number), seen.ledger
    if sheet.game:
        raise Refusal(seen.spelt_out(f"{sheet.name} is in a game already. Finish it with /loot end."))
    limits, tally = ledger.profile(sheet.race, sheet.calling).limits, ledger.tally(chosen)
    room = " · ".join(f"{category} {tally[category]}/{limit.most}" for category, limit in limits.items())
    lines = [f"🛡️ {sheet.name}: {room or 'no limits by type'}"]
    ids, options = (seen.session.id, number, _token(sheet, chosen)), []
    for place, item in enumerate(sheet.owned):
        reason = None if item in chosen else ledger.why_not_bring(sheet, item, chosen)
        mark = "✅" if item in chosen else "🚫" if reason else "⬜"
        lines.append(f"{mark} {seen.kit.named([item])} — {reason or aside(seen.kit.item(item).traits)}")
        options.append(picking.option(seen, item, str(place), mark))
    rows: list[list[Widget]] = []
    for start in range(0, len(options), markup.OPTIONS):
        menu, part = custom_id("loot_pick", *ids, start), options[start:][: markup.OPTIONS]
        rows.append([discord.ui.Select(custom_id=menu, placeholder="Add or leave out…", options=part)])
    ready = button("Bring these" if chosen else "Bring no items", "loot_equip", *ids, style=GO)
    return Note(lead_of(seen, lead), boxed(seen, None, lines), [*rows, [ready]])


def _ready_first(seen: Seen, sheet: Character) -> list[str]:
    """Of two copies, the one that can be used."""
    at_hand = map(face_of, (*seen.view.me.hand, *seen.view.face_up))
    ready = sheet.game.brought if sheet.game else sheet.kept
    return [item for item in (*at_hand, *ready) if item not in sheet.depleted]


class Loadouts(LootCog):
    async def cog_load(self) -> None:
        self.parts.router.add(loot_pick=self.toggling, loot_equip=self.equipping)

    async def toggling(self, reply: Reply, session: int, character: int, token: str, place: int) -> None:
        seen = await self.clicked(reply, session)
        sheet, lead = picking.own_sheet(seen, character), []
        chosen = _chosen(sheet, token)
        for item in sheet.owned[place : place + 1]:
            if item in chosen:
                chosen.remove(item)
            elif objection := next(seen.ledger.objections(sheet, [*chosen, item]), None):
                lead.append(objection)
            else:
                chosen.append(item)
        await reply.show(_loadout_note(seen, character, chosen, lead))

    async def equipping(self, reply: Reply, session: int, character: int, token: str) -> None:
        def equip(desk: Desk) -> TableOrder:
            return loadouts.Equip(character, tuple(_chosen(picking.own_sheet(desk, character), token)))

        done = await self.give(reply, await self.clicked(reply, session), equip)
        advice = "/draw takes cards from the pack, /loot use uses an item, and /loot end ends the game."
        await reply.show(Note(lead_of(done.seen, [advice])))

    @app_commands.command(description="Pick the magic items to bring to a game", extras=under("loot"))
    @app_commands.describe(character=WHOSE)
    @app_commands.autocomplete(character=LootCog.own)
    async def equip(self, interaction: discord.Interaction, character: Typed | None = None) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply)
            number = seen.character(character)
            await reply.send(_loadout_note(seen, number, seen.ledger.suggested(seen.view.characters[number])))

    @app_commands.command(
        description="Use a magic item, which may deplete or consume it", extras=under("loot")
    )
    @app_commands.describe(item="Which one", character=WHOSE)
    @app_commands.autocomplete(item=LootCog.held, character=LootCog.own)
    async def use(
        self, interaction: discord.Interaction, item: Typed, character: Typed | None = None
    ) -> None:
        def use(desk: Desk) -> TableOrder:
            number = desk.character(character)
            first = _ready_first(desk, desk.view.characters[number])
            return loadouts.UseItem(number, picking.owned(desk, number, item, first))

        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply), use)

    @app_commands.command(description="End a game, and restore depleted items", extras=under("loot"))
    @app_commands.describe(character="For whom, if not for all of yours, or as the GM for everybody")
    @app_commands.autocomplete(character=LootCog.own)
    async def end(self, interaction: discord.Interaction, character: Typed | None = None) -> None:
        def end(desk: Desk) -> TableOrder:
            everybody = desk.characters(own=not desk.view.me.gm)
            return loadouts.EndGame((desk.character(character),) if character else tuple(everybody))

        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply), end)
