"""Follows the links from roll tables to the tables that they roll on."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from decks.content import DEEPEST, RollTable, key_of
from engine.errors import Refusal
from engine.prose import listing, strong
from services.content.entries import is_secret

Load = Callable[[str], Awaitable[RollTable | None]]


class Links:
    """Refuses a loop, and a chain that is too long."""

    def __init__(self, load: Load, new: Sequence[RollTable] = ()) -> None:
        self._load = load
        self._new = {key_of(table.name): table for table in new}
        self._heights: dict[str, int] = {}
        self.found: dict[str, RollTable] = {}
        """By `key_of` their names."""
        self.missing: dict[str, tuple[str, str]] = {}
        """For each table that is not there, the name of one that rolls on it, and its own."""

    async def follow(self, table: RollTable, above: tuple[str, ...] = ()) -> int:
        """How many tables the longest chain from this one has."""
        path, below = (*above, table.name), 0
        for name in await asyncio.to_thread(lambda: table.links):
            key, chain = key_of(name), " → ".join((*path, name))
            if key in map(key_of, path):
                raise Refusal(f"These tables roll on each other for ever: {chain}. Change one of them.")
            if key in self.missing:
                continue
            other = self.found.get(key) or self._new.get(key) or await self._load(name)
            if other is None:
                self.missing[key] = table.name, name
                continue
            if len(path) + self._heights.get(key, 1) > DEEPEST:
                raise Refusal(f"Tables can be nested {DEEPEST} deep at most, and {chain} goes deeper.")
            below = max(below, self._heights.get(key) or await self.follow(other, path))
        self.found[key_of(table.name)], self._heights[key_of(table.name)] = table, below + 1
        return below + 1

    def require_all(self) -> None:
        for table, name in self.missing.values():
            if is_secret(RollTable.kind, name):
                raise out_of_reach(table)
            raise Refusal(
                f"{strong(table)} rolls on {strong(name)}, but there is no such table."
                " Add it with /library import."
            )


def out_of_reach(table: str) -> Refusal:
    """It is the same whatever the cause, so as not to tell which secret tables there are."""
    return Refusal(f"{strong(table)} rolls on a secret table that is another person's, or is not there.")


def note_on_missing(names: Sequence[str]) -> list[str]:
    shown = [*map(strong, names[:5]), *([f"{len(names) - 5} more"] if len(names) > 5 else [])]
    return [f"It rolls on {listing(shown)}, which you will need to import too."] if names else []
