"""Sheets from a spreadsheet: one to a row, one to a column, or labels with their values beside them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from formats.secret_labels import is_secret
from formats.sheet import written_out
from formats.sheets import labels, secret_text
from formats.sheets.actions import read_action
from formats.sheets.draft import Draft
from formats.sheets.spellings import meaning
from formats.sheets.tidying import signed

Rows = Sequence[Sequence[str]]

_ATTACK = re.compile(r"(?:attack|weapon|action) ?\d?(?: name)?", re.IGNORECASE)
_PIECES = {
    "bonus": re.compile(r"(?:(?:attack|weapon|atk) ?\d? )?(?:to ?hit|hit|bonus|atk)(?: bonus)? ?\d?", re.I),
    "damage": re.compile(r"(?:(?:attack|weapon) ?\d? )?(?:damage|dmg)(?: dice)? ?\d?", re.IGNORECASE),
    "type": re.compile(r"(?:damage|dmg) ?\d? type ?\d?", re.IGNORECASE),
}
_SKILLS = (
    "acrobatics|animal handling|arcana|athletics|deception|history|insight|intimidation|investigation"
    "|medicine|nature|perception|performance|persuasion|religion|sleight of hand|stealth|survival"
)


def _plain(cell: str) -> str:
    """With a spreadsheet's 27.0 as 27."""
    return re.sub(r"^([+-]?\d+)[.,]0$", r"\1", written_out(signed(cell)) if len(cell) < 20 else signed(cell))


def _add_attack(draft: Draft, attack: dict[str, str]) -> None:
    name, bonus = attack.pop("name", "Attack"), attack.get("bonus", "")
    if not attack:
        labels.take_any(draft, "Attacks", name)
        return
    aim = f"{int(bonus):+} to hit, " if re.fullmatch(r"[+-]?\d{1,3}", bonus) else bonus and f"{bonus}, "
    words = f"{aim}{attack.get('damage', '')} {attack.get('type', 'damage')}"
    draft.actions.append(read_action(name, words, draft))


def _public(draft: Draft, pairs: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """The draft gets what is secret. A cell with no label goes on from the one before."""
    secret = False
    for heading, value in pairs:
        label = heading.strip(" :").replace("_", " ")
        if secret := is_secret(label, value) if label else secret:
            draft.secret += secret_text.whole(label, value)
            continue
        public, lines = secret_text.parted(value)
        draft.secret += lines
        if public:
            yield label, _plain(public)


def fill(draft: Draft, pairs: Iterable[tuple[str, str]]) -> Draft:
    """An Attack cell goes with the To hit, Damage and Damage type cells beside it."""
    attacks, skills = list[dict[str, str]](), dict[str, int]()
    for label, value in _public(draft, pairs):
        piece = next((piece for piece, pattern in _PIECES.items() if pattern.fullmatch(label)), None)
        if _ATTACK.fullmatch(label) and not re.fullmatch(r"[+-]?\d+", value):
            piece = "name"
        if piece:
            if not attacks or piece in attacks[-1] or (piece == "name" and "name" in attacks[0]):
                attacks.append({})
            attacks[-1][piece] = value
        elif re.fullmatch(_SKILLS, label.lower()) and re.fullmatch(r"1?\d", value):
            skills[label.lower()] = int(value)
        elif label:
            labels.take_any(draft, label, value)
        else:
            draft.unread.append(value)
    # A spreadsheet drops the plus from a bonus. On a sheet with no AC, these may be percentages.
    (draft.stats if draft.ac is None else draft.skills).update(skills)
    for attack in attacks:
        _add_attack(draft, attack)
    return draft


def _known(cells: Iterable[str]) -> int:
    kinds = {meaning(cell.strip(" :")) for cell in cells if len(cell) < 40}
    return len(
        kinds & {"name", "hp", "ac", "class", "level", "str", "dex", "con", "int", "wis", "cha", "san"}
    )


def _has_hp(pairs: Iterable[tuple[str, str]]) -> bool:
    return any(value and meaning(label) == "hp" for label, value in pairs)


def heading_row(rows: Rows) -> int | None:
    """The row that has Name among its cells, and no number."""
    for at, row in enumerate(rows[:10]):
        named = any(meaning(cell.strip(" :")) == "name" for cell in row if len(cell) < 40)
        if named and sum(map(bool, row)) > 1 and not any(re.fullmatch(r"[+-]?\d+", cell) for cell in row):
            return at
    return None


def drafts(rows: Rows) -> Iterator[Draft]:
    if (top := heading_row(rows)) is None:
        return
    rows = rows[top:]
    left = next(at for at, cell in enumerate(rows[0]) if cell)
    down = [row[left] if left < len(row) else "" for row in rows]
    if _known(down) > 1 == _known(rows[0]):
        rows = list(zip_longest(*rows, fillvalue=""))[left:]
    elif _known(down) > 1:
        cells = (pair for row in rows for pair in zip_longest(row[left::2], row[left + 1 :: 2], fillvalue=""))
        yield fill(Draft(), cells)
        return
    found: list[Draft] = []
    for row in filter(any, rows[1:]):
        pairs = list(zip_longest(rows[0], row, fillvalue=""))
        name = next((value for label, value in pairs if meaning(label.strip(" :")) == "name"), "")
        if name.lower() in ("total", "totals", "average"):
            continue
        # A row with the same name, or with no name and no HP, holds more of the sheet above.
        if not found or (name and name != found[-1].name) or (not name and _has_hp(pairs)):
            found.append(Draft())
        fill(found[-1], pairs)
    yield from found
