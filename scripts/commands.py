"""Writes docs/commands.md from the bot's command tree: `.venv/bin/python -m scripts.commands`."""

import asyncio
import tempfile
from pathlib import Path

from discord import app_commands

from tests.support.world import World

PAGE = Path(__file__).resolve().parent.parent / "docs" / "commands.md"

_HEAD = """\
# Slash commands

Made from the bot's command tree by `scripts/commands.py`. Options in **bold** are required.
"""


def _cell(text: str) -> str:
    return text.replace("|", "\\|").replace("*", "\\*")


def _option(option: app_commands.Parameter) -> str:
    name = f"**`{option.display_name}`**" if option.required else f"`{option.display_name}`"
    choices = f" ({', '.join(str(choice.value) for choice in option.choices)})" if option.choices else ""
    return f"{name}: {_cell(option.description)}{choices}"


def reference(tree: app_commands.CommandTree) -> str:
    sections: dict[str, list[str]] = {"On their own": []}
    for command in sorted(tree.walk_commands(), key=lambda command: command.qualified_name):
        if isinstance(command, app_commands.Command):
            title = f"/{command.root_parent.name}" if command.root_parent else "On their own"
            options = "<br>".join(map(_option, command.parameters))
            row = f"| `/{command.qualified_name}` | {_cell(command.description)} | {options} |"
            sections.setdefault(title, []).append(row)
    tables = (
        "\n".join([f"## {t}\n\n| Command | Does | Options |\n|---|---|---|", *rows])
        for t, rows in sections.items()
    )
    return "\n".join([_HEAD, "\n\n".join(tables), ""])


async def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            PAGE.write_text(reference(world.bot.tree), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
