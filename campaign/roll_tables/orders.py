"""Roll tables."""

from bisect import bisect
from collections.abc import Mapping
from itertools import accumulate
from typing import Annotated

from msgspec import Meta

from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.view import TableView
from decks.content import DEEPEST, InlineDice, Link, RollTable, Row, key_of, pieces
from engine import dice
from engine.chance import Chance
from engine.contract import Event
from engine.errors import Refusal
from engine.prose import strong, who

MOST_TIMES = 20
MOST_ROLLS = 500
"""Of dice and of other tables, inside the results of one order."""
MOST_BONUS = 1000
REROLLS = 30

Filled = tuple[str | int, ...]
"""The words of the rows that came up, and between them the totals of their dice."""


def rows_left(table: RollTable, spent: list[int], bonus: int) -> list[Row]:
    """Those that have not come up, of the rows that the dice and the bonus can reach."""
    least, most = dice.stored_bounds(table.dice)
    first, last = (
        table.row_for(least + bonus),
        table.rows[-1] if most is None else table.row_for(most + bonus),
    )
    gone = set(spent)
    return [row for row in table.rows if first.low <= row.low <= last.low and row.low not in gone]


class Roller:
    """Rolls on tables, and on the dice and tables that their rows name, within one budget."""

    def __init__(self, tables: Mapping[str, RollTable], chance: Chance) -> None:
        self._tables = tables
        self._chance = chance
        self._budget = MOST_ROLLS

    def roll(self, table: RollTable, spent: list[int] | None = None, bonus: int = 0) -> tuple[int, Filled]:
        """The total, and the result. Given `spent`, the row is not among those, and joins them.

        A total that the bonus takes past either end of the table gives the row at that end.
        """
        total = self._total(table.dice) + bonus if spent is None else self._unspent(table, spent, bonus)
        return total, self._filled(table.row_for(total).text, (table.name,))

    def _unspent(self, table: RollTable, spent: list[int], bonus: int) -> int:
        gone, left = set(spent), rows_left(table, spent, bonus)
        if not left:
            raise Refusal(f"Every row of {strong(table.name)} has come up. /table reset puts them back.")
        # Rolling again keeps the odds of dice such as 2d6. When few rows are left, one is picked instead.
        totals = (dice.roll_stored(table.dice, self._chance).total + bonus for _ in range(REROLLS))
        total = next((total for total in totals if table.row_for(total).low not in gone), None)
        if total is None:
            ends = list(accumulate(row.high - row.low + 1 for row in left))
            total = left[bisect(ends, self._chance.below(ends[-1]))].low
        spent.append(table.row_for(total).low)
        return total

    def _total(self, expression: str) -> int:
        self._budget -= 1
        if self._budget < 0:
            raise Refusal(f"That leads to more than {MOST_ROLLS} rolls. Roll fewer times, or nest less.")
        return dice.roll_stored(expression, self._chance).total

    def _filled(self, text: str, path: tuple[str, ...]) -> Filled:
        parts: list[str | int] = []
        for piece in pieces(text):
            if isinstance(piece, InlineDice):
                parts.append(self._total(piece.expression))
            elif isinstance(piece, Link):
                parts += self._followed(piece.table, path)
            else:
                parts.append(piece)
        return tuple(parts)

    def _followed(self, name: str, path: tuple[str, ...]) -> Filled:
        table = self._tables.get(key_of(name))
        if table is None:
            raise Refusal(f"{strong(path[-1])} rolls on {strong(name)}, but there is no such table.")
        if len(path) >= DEEPEST:
            raise Refusal(f"Tables can be nested {DEEPEST} deep at most: {' → '.join((*path, name))}.")
        return self._filled(table.row_for(self._total(table.dice)).text, (*path, name))


class RolledOn(Event, frozen=True, tag="rolled-on"):
    in_recap = True
    seat: int
    key: str
    bonus: int = 0

    def tell(self, content: TableContent) -> str:
        bonus = f" with {self.bonus:+}" if self.bonus else ""
        secretly = " in secret" if self.only is not None else ""
        return f"📜 {who(self.seat)} rolls on {strong(content.tables[self.key].name)}{bonus}{secretly}:"


class CameUp(Event, frozen=True, tag="came-up"):
    in_recap = True
    total: int
    parts: Filled

    def tell(self, content: TableContent) -> str:
        text = "".join(each if isinstance(each, str) else strong(each) for each in self.parts)
        return f"🎲 {self.total} · {text}"


class Restocked(Event, frozen=True, tag="restocked"):
    key: str

    def tell(self, content: TableContent) -> str:
        return f"📜 Every row of {strong(content.tables[self.key].name)} can come up again."


def _table(at: OrderContext, key: str) -> RollTable:
    if key not in at.content.tables:
        raise Refusal("There is no such table.")
    return at.content.tables[key]


class RollOnTable(TableOrder, frozen=True, tag="roll-table"):
    key: str
    linked: tuple[str, ...] = ()
    """The keys of the tables that its rows can lead to."""
    times: Annotated[int, Meta(ge=1, le=MOST_TIMES)] = 1
    unique: bool = False
    """Without replacement."""
    secret: bool = False
    bonus: Annotated[int, Meta(ge=-MOST_BONUS, le=MOST_BONUS)] = 0

    def carry_out(self, at: OrderContext) -> None:
        if self.secret:
            at.require_gm()
        table, only = _table(at, self.key), at.campaign.gms if self.secret else None
        linked = (_table(at, key) for key in self.linked)
        roller = Roller({key_of(each.name): each for each in linked}, at.chance)
        gone, unseen = at.campaign.spent.get(self.key, []), at.campaign.spent_in_secret.get(self.key, [])
        # From the rows that are left, a player could work out what came up in secret.
        spent = [row for row in gone if at.me.gm or row not in unseen]
        before = len(spent)
        if self.unique and 0 < (left := len(rows_left(table, spent, self.bonus))) < self.times:
            raise Refusal(f"{strong(table.name)} has only {left} left. Roll fewer, or use /table reset.")
        at.tell(RolledOn(at.seat, self.key, self.bonus, only=only))
        for _ in range(self.times):
            at.tell(CameUp(*roller.roll(table, spent if self.unique else None, self.bonus), only=only))
        if new := spent[before:]:
            at.campaign.spent[self.key] = list(dict.fromkeys(gone + new))
            if self.secret or unseen:
                at.campaign.spent_in_secret[self.key] = (
                    unseen + new if self.secret else sorted({*unseen} - {*new})
                )

    def for_newcomers(self, seen: TableView, content: TableContent) -> str:
        return "" if self.unique else "play"


class ResetTable(TableOrder, frozen=True, tag="reset-table"):
    gm_only = True
    key: str

    def carry_out(self, at: OrderContext) -> None:
        table = _table(at, self.key)
        if not at.campaign.spent.pop(self.key, None):
            raise Refusal(f"No row of {strong(table.name)} has been used up.")
        at.campaign.spent_in_secret.pop(self.key, None)
        at.tell(Restocked(self.key, only=at.campaign.gms))
