"""The `/macro` commands."""

import discord
from discord import app_commands

from cogs.campaign.base import find_table
from cogs.dice.base import DiceCog, typed_dice
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.outgoing import OutgoingMessage, card
from cogs.platform.cog import Choices
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from decks.dice import preset_list
from engine.errors import Refusal
from engine.prose import code, listing, one_line, strong
from services.people.macros import MOST, Holder, macro_name

_SERVER = "For everyone in this server, instead of for you. Moderators and GMs only"


class Macro(DiceCog):
    async def _holder(self, reply: Reply, server: bool) -> Holder:
        if not server:
            return Holder("user", reply.person.id)
        if reply.place.guild is None:
            raise Refusal("This is not a server. Leave out the server option to change your own macros.")
        if not reply.person.moderator:
            here = await self.running(reply.channel, reply.parent)
            if here is None or reply.person.id not in here.session.gms:
                raise Refusal(
                    "Only a moderator, or this channel's GM, can change the server's macros."
                    " Leave out the server option to change your own."
                )
        return Holder("guild", reply.place.guild)

    @slash(
        "macro save",
        "Save a roll by name, to use as in /roll attack + 1d4",
        name="One word, such as attack",
        dice=("Any roll, such as 1d20+7", DiceCog.suggest),
        server=_SERVER,
    )
    async def save(self, reply: Reply, name: str, dice: str, server: bool = False) -> None:
        holder, name, dice = await self._holder(reply, server), macro_name(name), typed_dice(dice)
        old = await self.macros.save(
            holder,
            name,
            one_line(dice),
            reply.place.guild,
            reply.person,
            await self.systems(reply.interaction),
        )
        whose, was = "this server" if server else "you", f" It was {code(old)}." if old else ""
        table, advice = await find_table(reply.interaction), f"Roll it with {code(f'/roll {name}')}."
        if table and table.sheet and name in table.macros({}):
            advice = (
                f"At this table {strong(table.text(table.sheet.name))}'s own {strong(name)} comes first."
                " Change that with /character macro."
            )
        await reply.say(f"Saved {strong(name)} for {whose}: {code(one_line(dice))}.{was} {advice}")

    @slash("macro delete", "Delete a saved roll", name="The macro's name", server=_SERVER)
    async def delete(self, reply: Reply, name: str, server: bool = False) -> None:
        holder, name = await self._holder(reply, server), macro_name(name)
        dice, users = await self.macros.delete(holder, name, reply.person)
        warning = f" It is still named in {listing(map(strong, users))}." if users else ""
        await reply.say(f"Deleted {strong(name)}, which was {code(dice)}.{warning}")

    @delete.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> Choices:
        guild = interaction.guild_id if interaction.namespace.server else None
        held = await self.macros.store.of(
            Holder("guild", guild) if guild else Holder("user", interaction.user.id)
        )
        names = [name for name in held if typed.lower() in name]
        return [app_commands.Choice(name=name, value=name) for name in names[: markup.OPTIONS]]

    @slash("macro list", "See your macros, this server's, and the presets")
    async def listed(self, reply: Reply) -> None:
        await self.click_dice_macros(reply, 0)

    async def click_dice_macros(self, reply: Reply, page: int) -> None:
        holders = {"Yours": Holder("user", reply.person.id)}
        if reply.place.guild is not None:
            holders["This server's"] = Holder("guild", reply.place.guild)
        lines = []
        for title, holder in holders.items():
            held = await self.macros.store.of(holder)
            lines.append(strong(f"{title} ({len(held)} of {MOST[holder.scope]})"))
            lines += [f"{code(name)} {dice}" for name, dice in held.items()] or [
                "None yet: add one with /macro save."
            ]
        lines += [strong("Presets"), *(f"{code(preset.name)} {preset.about}" for preset in preset_list())]
        systems = await self.systems(reply.interaction)
        lines += [strong("Games"), *(f"{code(system.examples[0])} {system.title}" for system in systems)]
        pages = markup.pages(lines, (), markup.DESCRIPTION)
        page %= len(pages)
        message = OutgoingMessage(
            embed=card("Macros", pages[page], "Use one alone or in a sum: /roll attack + 1d4")
        )
        if len(pages) > 1:
            message.rows = [[button(f"More ({page + 1} of {len(pages)})", "dice_macros", page + 1)]]
        await reply.show(message)
