"""Prose in a terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.markup import escape

from engine.prose import Style


class _Rich(Style):
    def literal(self, text: str) -> str:
        # A card's text could otherwise hold an escape sequence.
        return escape("".join(char if char.isprintable() or char == "\n" else " " for char in text))

    def strong(self, text: str) -> str:
        return f"[bold]{self.literal(text)}[/]"

    def aside(self, text: str) -> str:
        return f"[italic dim]{self.literal(text)}[/]"

    def struck(self, text: str) -> str:
        return f"[dim]~[strike]{self.literal(text)}[/]~[/]"

    def code(self, text: str) -> str:
        return f"[cyan]{self.literal(text)}[/]"


out = Console(highlight=False, emoji=False, soft_wrap=True)
err = Console(highlight=False, emoji=False, soft_wrap=True, stderr=True)


def say(prose: str = "", names: Sequence[str] = (), *, to: Console = out) -> None:
    to.print(_Rich().show(prose, names))
