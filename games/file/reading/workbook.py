"""A workbook as the same nested text that YAML gives. Each value's place is its cell."""

from collections.abc import Sequence

from engine.prose import one_line
from formats.files.trees import DEEPEST
from formats.files.workbook import sheets
from formats.sheet import Line
from games.file.reading.source import MOST_VALUES, Mistake, Node, quote

SETTINGS = "game"
"""The name of the sheet that holds all but the decks, shops and tables."""


def _place(sheet: str, line: Line, column: int) -> str:
    letters = (chr(64 + column // 26) if column >= 26 else "") + chr(65 + column % 26)
    return f"sheet {quote(sheet)}, cell {letters}{line.number}"


def _filled(sheet: str, line: Line) -> dict[int, Node]:
    cells = ((column, one_line(cell)) for column, cell in enumerate(line.cells))
    return {column: Node(_place(sheet, line, column), cell) for column, cell in cells if cell}


def from_workbook(data: bytes) -> Node:
    found = [(one_line(name), lines) for name, lines in sheets(data) if lines]
    if sum(bool(cell) for _, lines in found for line in lines for cell in line.cells) > MOST_VALUES:
        raise Mistake("", f"A game can fill {MOST_VALUES:,} cells at most.")
    settings = next((sheet for sheet in found if sheet[0].casefold() == SETTINGS), None)
    if settings is None:
        raise Mistake("", "The workbook needs a sheet called “Game”, with rows such as: title | Salt Road.")
    top = _settings(*settings)
    for name, lines in found:
        if name.casefold() not in (SETTINGS, "notes"):
            _add_sheet(top, name, lines)
    return Node(f"sheet {quote(settings[0])}", top)


def _settings(sheet: str, lines: Sequence[Line]) -> dict[str, Node]:
    """A row's last cell is a value, and those before it are its keys. A blank key is the one above it."""
    top: dict[str, Node] = {}
    above: list[str] = []
    for line in lines:
        cells = _filled(sheet, line)
        if not cells or (0 in cells and cells[0].text(4000).startswith("#")):
            continue
        first, last = min(cells), max(cells)
        keys = above[:first] + [cells[column].text() for column in range(first, last) if column in cells]
        if not 0 < len(keys) == last <= DEEPEST:
            raise cells[last].wrong(
                "I cannot tell what this belongs to. Put its name in the cell on its left."
            )
        above, within = keys, top
        for key in keys[:-1]:
            inner = within.setdefault(key, Node(cells[first].place, {})).value
            if not isinstance(inner, dict):
                raise cells[last].wrong(f"{quote(key)} already has a value, on {within[key].place}.")
            within = inner
        if (earlier := within.get(keys[-1])) and isinstance(earlier.value, dict):
            raise cells[last].wrong(f"{quote(keys[-1])} has named parts, so this needs a name on its left.")
        within[keys[-1]] = Node(earlier.place, [*earlier.items(200), cells[last]]) if earlier else cells[last]
    return top


def _add_sheet(top: dict[str, Node], name: str, lines: Sequence[Line]) -> None:
    """A sheet with a Price column is a shop, one with a Roll column is a table, and any other is a deck."""
    place = f"sheet {quote(name)}"
    headings = {column: cell.text().casefold() for column, cell in _filled(name, lines[0]).items()}
    if len(set(headings.values())) < len(headings):
        raise Mistake(f"{place}, row {lines[0].number}", "two columns have the same heading.")
    rows = []
    for line in lines[1:]:
        cells = _filled(name, line)
        if stray := next((cell for column, cell in cells.items() if column not in headings), None):
            raise stray.wrong("this column has no heading.")
        fields = {headings[column]: cell for column, cell in cells.items() if headings[column] != "notes"}
        rows += [(_place(name, line, 0), fields)] if fields else []
    key = "shops" if "price" in headings.values() else "tables" if "roll" in headings.values() else "decks"
    sheet = Node(place, _table(rows) if key == "tables" else [Node(*row) for row in rows])
    group = top.setdefault(key, Node(place, {})).value
    if not isinstance(group, dict) or name in group:
        raise Mistake(place, f"the Game sheet also has a row for these {key}. Keep one or the other.")
    group[name] = sheet


def _table(rows: list[tuple[str, dict[str, Node]]]) -> dict[str, Node]:
    table = {}
    for place, fields in rows:
        roll = fields.pop("roll", Node(place, "")).text()
        if roll in table:
            raise Mistake(place, f"there are two rows for {quote(roll)}.")
        table[roll] = fields["do"] if fields.keys() == {"do"} else Node(place, fields)
    return table
