"""The oracle's words for odds, and its twists."""

from msgspec import Struct

from decks.content import RollTable, Row
from decks.reader import built_in


class Oracle(Struct, frozen=True):
    odds: dict[int, tuple[str, ...]]
    twists: dict[str, tuple[str, ...]]

    @property
    def twist_tables(self) -> list[RollTable]:
        return [
            RollTable(name, f"1d{len(lines)}", tuple(Row(n, n, line) for n, line in enumerate(lines, 1)))
            for name, lines in self.twists.items()
        ]


def oracle() -> Oracle:
    return built_in("oracle", Oracle)
