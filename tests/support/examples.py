"""Runs examples as a person would type them, and notices those that no test has run.

To cover a page, write a test with `async with Examples(world).page("its-name.md") as page`, and give each of
its examples to `page.type`. The failure lists those that are left.
"""

import re
from collections import defaultdict
from contextlib import asynccontextmanager
from pathlib import Path

from discord import AppCommandOptionType as Kind
from discord import app_commands

from tests.cogs.campaign.evenings import Evening
from tests.support.world import text_of

DOCS = Path(__file__).parents[2] / "docs"

_FENCED = re.compile(r"^ *```\w*\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
_NO_EXAMPLE = re.compile(r"\d+ to \d+|5e|such as Ally and Beg")
_EXAMPLE_LEFT = re.compile(r"\d|\w…|(such as|as in) (?!§)|§(,| or|, or) (?!§|or |a |dice|if )", re.IGNORECASE)
"""In a hint where § stands for each example that has been run."""
_ABOUT = {("attack", "when"): "target"}
"""Hints that give an example for another option."""


class Examples(Evening):
    def __init__(self, world):
        super().__init__(world)
        commands = (each for each in world.bot.tree.walk_commands() if isinstance(each, app_commands.Command))
        self.commands = {command.qualified_name: command for command in commands}
        self.text = ""
        self.result = None
        """Of the last command that was typed."""
        self._used = set()
        self._values = defaultdict(set)

    async def type(self, member, line, expected, **more):
        """Run a line such as `/draw deck:Fortunes`. What it answers must match `expected`, bold aside."""
        name, options = self._read(line)
        self._used.add(line)
        for option, value in options.items():
            self._values[name, option].add(value)
        kinds = {each.display_name: each.type for each in self.commands[name].parameters}
        options = {option: self._value(kinds[option], value) for option, value in options.items()}
        self.result = await self.slash(member, name, **options, **more)
        private = [each for each in (self.result.response, *self.result.followups) if each and each.ephemeral]
        told = "\n".join(map(text_of, [*self.told, *private]))
        told = told.replace("**", "")
        assert re.search(expected, told, re.DOTALL), f"{line} answered:\n{told}"
        return told

    async def script(self, *steps):
        """Each step is the arguments of `type`."""
        for step in steps:
            await self.type(*step)

    def block(self, number):
        """One of the page's fenced blocks, for the test to use."""
        self._used.add(block := _FENCED.findall(self.text)[number])
        return block

    @asynccontextmanager
    async def page(self, name):
        self.text = (DOCS / name).read_text(encoding="utf-8")
        yield self
        assert not (left := self.not_run()), f"{name} has examples that were not run: {left}"

    def not_run(self):
        """A command that is only named, or shown with `[options]`, need not be run, but must exist."""
        spans = [" ".join(span.split()) for span in re.findall("`([^`]+)`", _FENCED.sub("", self.text))]
        blocks = [block for block in _FENCED.findall(self.text) if block not in self._used]
        spans += (line for block in blocks if block.startswith("/") for line in block.splitlines())
        lines = [span for span in spans if span.startswith("/") and not self._is_group(span)]
        left = [line for line in lines if self._read(line)[1] and line not in self._used]
        return [*left, *(block for block in blocks if not block.startswith("/"))]

    def hints_not_run(self):
        """Each hint that still has a figure, a "such as" or a "…" once what was typed for it is taken out."""
        left = []
        for name, command in self.commands.items():
            for option in command.parameters:
                hint = _NO_EXAMPLE.sub("", option.description)
                typed = (
                    self._values[name, option.display_name]
                    | self._values[name, _ABOUT.get((name, option.name))]
                )
                for value in sorted(typed, key=len, reverse=True):
                    hint = re.sub(rf"(?<![\w+/-]){re.escape(value)}(?![\w+/])", "§", hint)
                if _EXAMPLE_LEFT.search(hint):
                    left.append(f"/{name} {option.display_name}: {hint}")
        return left

    def _is_group(self, span):
        return any(name.startswith(f"{span[1:]} ") for name in self.commands)

    def _read(self, line):
        """As in Discord, words that follow no option's name go to the first option alone."""
        names = [name for name in self.commands if f"{line} ".startswith(f"/{name} ")]
        assert names, f"there is no command {line}"
        [name] = names
        known = [each.display_name for each in self.commands[name].parameters]
        rest = re.sub(
            r" \[(\w+)\]", lambda shown: "" if shown[1] in known else shown[0], line[len(name) + 1 :]
        )
        first, *named = re.split(rf" ({'|'.join(known)}):", rest)
        options = dict(zip(named[::2], named[1::2], strict=True))
        assert known or not first, f"/{name} takes no options"
        return name, {known[0]: first.strip(), **options} if first else options

    def _value(self, kind, typed):
        if kind is Kind.user:
            return {"@player": self.carol, "@alice": self.gm, "@bob": self.bob, "@carol": self.carol}[typed]
        if kind is Kind.boolean:
            return {"True": True, "False": False}[typed]
        return int(typed) if kind is Kind.integer else typed
