"""Seeded random use of the real bot. Commands come from its tree, so a new one is covered by itself."""

import random

import discord
from discord import AppCommandOptionType as Kind
from discord import app_commands

from tests.support.world import answer_to

WORDS = [
    "Brom",
    "Cora",
    "Rope",
    "Arrows",
    "HP",
    "Goblin",
    "stealth",
    "Fortunes",
    "Tarot",
    "party",
    "3",
    "1d6",
]
ORDINARY = {
    "dice": ["1d20+5", "4d6kh3", "2d6 fire", "d%", "stealth", "1d20 adv"],
    "amount": ["1", "3", "2d6", "5 sp"],
    "money": ["20 gp", "7"],
    "price": ["2", "1 gp 5 sp"],
    "stake": ["1"],
    "till": ["50"],
    "value": ["12/20", "-3", "+1", "5", "none"],
    "roll": ["+2", "15", "1d20"],
    "hp": ["7", "2d8"],
    "odds": ["likely", "30%"],
    "text": ["I *wait*.", "I swing [[1d20+5]]", "[[stealth]] and **run**"],
    "zone": ["Lisbon", "Tokyo"],
}
AWKWARD = [
    "@everyone", "<@1>", "**x", "`", "(erased)", "channel 5", "-1", "0", "9" * 30, "1/0",
    "\u202eabc", "\u200b",
    "\ufdd0q0\ufdd1", "'; DROP TABLE log; --", "=A1", "../x", "💥" * 16, "x" * 100, ",", "1d0", "²",
]  # fmt: skip
SHEET = ("Brom.txt", b"Name: Brom\nAC: 15\nHP: 20\nDEX: 14\nAxe: +5 to hit, 1d8+3 slashing\nGold: 5 gp\n")
FILES = [
    ("Omens.csv", b"Name,Count\nCrow,2\nComet,1\n"),
    ("Weather.md", b"| d4 | Sky |\n|---|---|\n| 1-3 | Rain |\n| 4 | Sun |\n"),
    ("Smith.csv", b"Item,Price,Stock\nNail,1 cp,9\nAxe,5 gp,\n"),
    SHEET,
    (
        "dash.yaml",
        b"format: 1\ntitle: Dash\nboard: 20\nturn: roll 1d6 and move\nwin: first to reach the end\n",
    ),
    ("empty.txt", b""),
    ("noise.json", b'{"a": [1, \xff'),
]
RARELY = ("tk:end:", "tk:erase_sure", "tk:resign:")
"""Buttons that undo so much that play would never get far."""


class Monkey:
    def __init__(self, world, seed, watch):
        """`watch` is awaited after each act, with who made it, where, and any suggestions shown."""
        self.world, self.random, self.watch = world, random.Random(seed), watch
        self.campaigns = []
        self.used, self.pressed = set(), set()
        self.onlooker = world.member("onlooker")
        self._waiting = []

    def commands(self):
        walked = self.world.bot.tree.walk_commands()
        return {each.qualified_name: each for each in walked if isinstance(each, app_commands.Command)}

    async def command(self, member, channel, others, channels, name=None):
        """Returns its name. Unless one is named, commands are dealt like cards, so that each comes up."""
        commands = self.commands()
        if not self._waiting:
            self._waiting = self.random.sample(sorted(commands), len(commands))
        name, options = name or self._waiting.pop(), {}
        for option in commands[name].parameters:
            if option.required or self.random.random() < 0.35:
                value = await self._value(member, channel, name, option, options, others, channels)
                options[option.display_name] = value
        self.used.add(name)
        await self._follow(member, channel, await member.slash(channel, name, **options), others)
        return name

    async def press(self, member, channel, others):
        """A button or a menu that the member can see: usually a new one, and sometimes any."""
        seen = self.world.messages_with_widgets(channel, member)
        if seen:
            message = self.random.choice(seen if self.random.random() < 0.2 else seen[-2:])
            await self._use(member, channel, message, others)

    async def play(self, member, channel, others):
        """Something in the top row of the newest message with buttons that everybody can see."""
        for message in self.world.messages_with_widgets(channel, self.onlooker)[-1:]:
            await self._use(member, channel, message, others, rows=1)

    async def _use(self, member, channel, message, others, depth=0, rows=None):
        rows = self.world.components_of(channel, message)[:rows]
        usable = [w for row in rows for w in row["components"] if "custom_id" in w and not w.get("disabled")]
        if not usable:
            return
        widget = self.random.choice(usable)
        custom_id, message = widget["custom_id"], self.world.message(channel, message)
        if custom_id.startswith(RARELY) and self.random.random() < 0.9:
            return
        self.pressed.add(custom_id.split(":")[1])
        if widget["type"] == discord.ComponentType.button.value:
            result = await member.click(message, custom_id=custom_id)
        else:
            values = [option["value"] for option in widget.get("options", ())] or others
            picked = self.random.sample(values, max(1, widget.get("min_values", 1)))
            result = await member.select(message, picked, custom_id=custom_id)
        await self._follow(member, channel, result, others, depth + 1)

    async def _follow(self, member, channel, result, others, depth=0):
        """Fill in a form, and often go on with what the answer offers."""
        if result.modal:
            boxes = [row.get("component") or row["components"][0] for row in result.modal["components"]]
            pasted = self.random.choice([self.random.choice(FILES[:4])[1].decode(), self._word("")])
            typed = {box["custom_id"]: pasted[: box.get("max_length")] for box in boxes if box["type"] == 4}
            result = await member.submit_modal(result, typed)
        await self.watch(member, channel, [])
        if answer := answer_to(result):
            for attachment in answer.attachments:
                if attachment.filename == "campaign.json":
                    self.campaigns = [(attachment.filename, await attachment.read())] * len(FILES)
            if depth < 4 and answer.channel_id == channel.id and self.random.random() < 0.7:
                await self._use(member, channel, answer.id, others, depth)

    def _word(self, name):
        awkward = self.random.random() < 0.12
        return self.random.choice(AWKWARD if awkward else ORDINARY.get(name, WORDS))

    async def _value(self, member, channel, command, option, filled, others, channels):
        pick, low, high = self.random.choice, option.min_value, option.max_value
        if option.choices:
            return pick(option.choices).value
        if option.type is Kind.string:
            if option.autocomplete and self.random.random() < 0.8:
                known = {name: value for name, value in filled.items() if isinstance(value, str | int)}
                typed = pick(["", "", "", self._word("")])
                offered = await member.autocomplete(channel, command, option.display_name, typed, **known)
                await self.watch(member, channel, offered)
                if offered:
                    return pick(offered)["value"][:high] or "x"
            return self._word(option.display_name)[:high]
        if option.type in (Kind.integer, Kind.number):
            low, high = 0 if low is None else low, 10**6 if high is None else high
            return pick([low, high, *(max(low, min(high, n)) for n in (1, 1, 2, 2, 3, 5))])
        choices = {Kind.boolean: [True, False], Kind.channel: channels}
        choices[Kind.attachment] = FILES + self.campaigns * (command == "gm restore")
        if option.type is Kind.role:
            return channel.guild.create_role("keepers")
        return pick(choices.get(option.type, others))
