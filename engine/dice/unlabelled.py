"""A roll without the words that its author wrote into it. Orders are kept for good, and cannot be erased."""

from engine import dice
from engine.dice.display import Display
from engine.dice.tree import Dice, Labelled, Macro, Node, Number


class _Bare(Display):
    def show(self, node: Node) -> str:
        if isinstance(node, Labelled):
            return self.show(node.inner)
        if isinstance(node, Macro):
            text = self.show(node.inner)
            return text if isinstance(node.inner, Number | Dice) else f"({text})"
        return super().show(node)


def bare(node: Node) -> str:
    return _Bare().show(node)


def unlabelled(command: dice.Command) -> str:
    """Text that rolls as `command` does, with its macros written out and no comments or labels."""
    repeats = (f"{part.repeats}x " if part.repeats > 1 else "" for part in command.parts)
    return "; ".join(times + bare(part.root) for times, part in zip(repeats, command.parts, strict=True))
