"""`/attack` and `/rest`, and the buttons that do the same: choose an action, and then whom it is for."""

from typing import Literal

import discord
from discord import app_commands

from campaign.actions.acting import Confirm
from campaign.actions.commands import aims, attacks
from campaign.actions.throws import NO_SYSTEM
from campaign.characters.commands import sheets
from campaign.commands import stored_sheets
from campaign.commands.reader import TableReader
from campaign.creatures.creature import Creature
from campaign.fights.commands.targets import target_names
from campaign.rolls import sheet_rolls
from campaign.waits.commands import plans
from cogs.campaign.actions.targets import EDGES, target_options
from cogs.campaign.base import TableCog, find_table
from cogs.campaign.fights.initiative import TARGETS
from cogs.campaign.fights.stranded import stranded_rooms
from cogs.campaign.menus import MOST_BUTTONS, Option, choices, chosen, menus
from cogs.campaign.panels import GO, boxed
from cogs.campaign.suggesting import Typed, offer, one_of, several_of
from cogs.campaign.waits.planning import plans_message
from cogs.messages.buttons import button
from cogs.messages.outgoing import OutgoingMessage, Widget
from cogs.platform.cog import Choices
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from engine.errors import Refusal
from formats.sheets.showing import effect


def actions_message(table: TableReader, who: Creature) -> OutgoingMessage:
    session = table.session.id
    if table.view.system is None:
        raise Refusal(NO_SYSTEM)
    if dying := attacks.death_save_due(table, who):
        row = [button("Death save", "open_death", session, who.id, who.state.acts, style=GO, emoji="💀")]
        return OutgoingMessage(embed=boxed(table, None, [dying]), rows=[row])
    ranked = sorted(enumerate(who.sheet.actions), key=lambda each: each[1].left_to_gm)
    options = [Option(action.name, place, effect(action)) for place, action in ranked]
    lines = [f"{each.label} {each.about}" for each in options[:MOST_BUTTONS]]
    lacking = "has no actions. Import a sheet, or write an attack out: /attack action:+5 1d8+3"
    lead = f"What does {who.name} do?" if options else f"{who.name} {lacking}"
    rows = choices(table, "Choose an action", options, "open_aim", session, who.id, 0, 0, rows=4)
    return OutgoingMessage(embed=boxed(table, None, [lead, *lines]), rows=rows)


def aim_message(table: TableReader, who: Creature, place: int, edge: int, level: int) -> OutgoingMessage:
    action, session = attacks.action_at(who, place), table.session.id
    options, ids = (
        target_options(table, who, action),
        ("open_hit", session, who.id, edge, level, place, who.state.acts),
    )
    rolls = action.bonus is not None or bool(action.skill)
    if action.left_to_gm:
        options = []
    rows = choices(table, "Choose a target", options, *ids)
    if not rolls and len(options) > 1:
        several = menus(table, "Choose one or several", options, *ids, most=len(options))
        rows = several if action.save or len(options) > MOST_BUTTONS else rows + several
    last: list[Widget] = [button("No target", *ids, 0)]
    words = list(sheet_rolls.edge_words(table.game.checks))
    for number, word in enumerate(words if rolls else (), 1):
        style = GO if edge == number else discord.ButtonStyle.secondary
        last.append(
            button(word, "open_aim", session, who.id, number * (edge != number), level, place, style=style)
        )
    if who.seat == table.view.seat and table.fight:
        last.append(button("Later…", "open_later", session, who.id, edge, level, place, 1, emoji="📜"))
    last.append(button("Back", "open_do", session, who.id))
    levels = attacks.slot_levels(table, who, action)
    if len(levels) > 1:
        slots = [Option(f"Level {n}", n, f"{who.counters[name]} left") for n, name in levels.items()]
        rows += menus(
            table, f"Cast at level {level or action.level}", slots, "open_slot", session, who.id, edge, place
        )
    lines = [f"{who.name} uses {action.name}: {effect(action)}.", stored_sheets.action_text(table, action)]
    return OutgoingMessage(embed=boxed(table, None, filter(None, lines)), rows=[*rows, last])


class Attacking(TableCog):
    async def click_open_do(self, reply: Reply, table: TableReader, actor: int) -> None:
        """An `actor` of 0 is whoever the person would act with now."""
        number = actor or attacks.usual_actor(table)
        if number is None and table.view.me.gm:
            options = [Option(name, n) for n, name in attacks.actor_names(table).items()]
            options.sort(key=lambda each: not (table.fight and each.value in table.fight.up))
            await reply.show(
                OutgoingMessage("Who acts?", rows=choices(table, "Who", options, "open_do", table.session.id))
            )
        else:
            await reply.show(actions_message(table, attacks.actor(table, number or table.character())))

    async def click_open_aim(
        self, reply: Reply, table: TableReader, actor: int, edge: int, level: int, place: int
    ) -> None:
        await reply.show(aim_message(table, attacks.actor(table, actor), place, edge % len(EDGES), level))

    async def click_open_slot(
        self, reply: Reply, table: TableReader, actor: int, edge: int, place: int, level: int
    ) -> None:
        await self.click_open_aim(reply, table, actor, edge, level, place)

    async def click_open_hit(
        self,
        reply: Reply,
        table: TableReader,
        actor: int,
        edge: int,
        level: int,
        place: int,
        after: int,
        target: int,
    ) -> None:
        targets = [number for number in chosen(reply, target) if number]
        done = await self.submit(
            reply, table, attacks.act, actor, place, targets, EDGES[edge % len(EDGES)], min(level, 9), after
        )
        row, fight = [button("Act again", "open_do", table.session.id, actor)], done.table.fight
        if fight and any(actor in each.ids for each in fight.acting):
            row.insert(0, button("End turn", "open_turn", table.session.id, fight.turn, style=GO))
        secrets = done.table.snapshot.secrets(done.entry, done.table.view.seat)
        await reply.show(OutgoingMessage(embed=boxed(done.table, None, secrets or ["Done."]), rows=[row]))

    async def click_open_confirm(self, reply: Reply, table: TableReader, ticket: int, apply: int) -> None:
        await self.order_at(reply, table, Confirm(ticket, bool(apply)))

    async def click_open_death(self, reply: Reply, table: TableReader, character: int, after: int) -> None:
        await self.order_at(reply, table, attacks.death_save, character, after)

    async def click_open_rest(self, reply: Reply, table: TableReader, long: int, hit_dice: int) -> None:
        await self._rest(reply, table, "long" if long else "short", None, min(hit_dice, 40))

    async def _rest(
        self, reply: Reply, table: TableReader, kind: Literal["long", "short"], who: str | None, hit_dice: int
    ) -> None:
        await self.order_at(
            reply, table, attacks.rest, kind, who, hit_dice, await stranded_rooms(reply, table)
        )

    @slash(
        "attack",
        "Attack, cast or heal with an action from your sheet, at an open table",
        action="One on the sheet, or an attack written out, such as +5 1d8+3",
        target=(TARGETS, several_of(target_names)),
        roll="Makes the roll to hit easier or harder",
        extra="More damage, such as 2d6 or 1d6 fire",
        bonus="Added to the roll to hit, such as 1d4 or -2",
        level="The level of the slot that a spell is cast from",
        by=(
            "Who acts, if not your character or the monster whose turn it is",
            one_of(lambda table: attacks.actor_names(table).values()),
        ),
        when="Leave it with me for later. The target can then be, say: Orc 2, or any Orc",
        harmless_from_players="action target roll extra bonus level by",
    )
    async def attack(
        self,
        reply: Reply,
        action: Typed,
        target: str | None = None,
        roll: Literal["advantage", "disadvantage"] | None = None,
        extra: Typed | None = None,
        bonus: Typed | None = None,
        level: app_commands.Range[int, 1, 9] | None = None,
        by: Typed | None = None,
        when: Literal["on my next turn", "if I miss a deadline"] | None = None,
    ) -> None:
        edge = EDGES[(None, "advantage", "disadvantage").index(roll)]
        request = attacks.AttackRequest(action, target, edge, extra, bonus, level, by)
        if when is None:
            await self.order(reply, attacks.attack, request)
            return
        table = await self.table_here(reply)
        done = await self.submit(reply, table, plans.leave, request, when == "on my next turn")
        await reply.send(plans_message(done.table, aims.caveat(target)))

    @attack.autocomplete("action")
    async def _actions(self, interaction: discord.Interaction, typed: str) -> Choices:
        table = await find_table(interaction)
        return offer(attacks.action_names(table, interaction.namespace.by), typed) if table else []

    @slash(
        "rest",
        "Rest your character, or as the GM the whole party, at an open table",
        kind="Long if left out",
        who=("Names with commas between, or party", several_of(sheets.own_or_party)),
        hit_dice="The most to spend in a short rest",
        harmless="kind who hit_dice",
    )
    async def rest(
        self,
        reply: Reply,
        kind: Literal["long", "short"] | None = None,
        who: Typed | None = None,
        hit_dice: app_commands.Range[int, 0, 40] = 0,
    ) -> None:
        table = await self.table_here(reply)
        await self._rest(reply, table, kind or ("short" if hit_dice else "long"), who, hit_dice)
