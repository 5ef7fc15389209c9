"""Foundry VTT's HTML, inline rolls and links, as the words that it would show."""

import html
import re
from collections.abc import Mapping

from decks.content import LONGEST_TEXT
from formats.files.part import fit_for_a_name, rolled

UNNAMED = "(a Foundry link)"
"""Stands for a link that has no label, whose id would mean nothing to a reader."""

_BREAK = re.compile(r"<(?:br|/p|/li|/div|/h[1-6]|/tr)\b[^<>]*>", re.IGNORECASE)
_CELL = re.compile(r"</t[dh]>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_INSIDE = r"((?:[^\[\]]|\[[^\[\]]{0,50}\]){1,500}+)"
_REFERENCE = re.compile(rf"(?<!\w)[@&](\w{{1,30}})\[{_INSIDE}\](?:\{{([^{{}}]*)\}})?")
_COMMAND = re.compile(rf"\[\[(?:/([a-zA-Z]+) ?|(lookup) )?{_INSIDE}?\]\](?:\{{([^{{}}]*)\}})?")
_ID = re.compile(r"[A-Za-z0-9]{16}")
_BY_NAME = re.compile(r"Compendium\.[\w-]+\.[\w-]+\.(?:(?:Item|Actor|JournalEntry|RollTable|Macro)\.)?(.+)")
"""Pathfinder's packs link by name where others use an id."""
_FORMULA = re.compile(r"[-+*/() 0-9]*d[0-9](?:[-+*/() 0-9]|d(?=[0-9]))*")
_ROLLS = ("", "r", "roll", "gmr", "gmroll", "br", "broll", "blindroll", "sr", "selfroll", "pr", "publicroll")
_TESTS = {"save": "saving throw", "concentration": "saving throw"} | dict.fromkeys(
    ("check", "skill", "tool"), "check"
)
_ABILITIES = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
_SKILLS = (
    "Acrobatics", "Animal Handling", "Arcana", "Athletics", "Deception", "History", "Insight",
    "Investigation", "Medicine", "Nature", "Religion", "Stealth", "Survival",
)  # fmt: skip
_SHORT = {name[:3].lower(): name for name in (*_ABILITIES, *_SKILLS)} | {
    "itm": "Intimidation",
    "prc": "Perception",
    "prf": "Performance",
    "per": "Persuasion",
    "slt": "Sleight of Hand",
}
_STYLE = ("format", "average", "activity", "extended", "apply", "passive", "long", "short")
_UNSHOWN = ("traits", "showDC", "options", "name", "overrideTraits", "roller", "rollerRole", "immutable")


def shown(markup: str, tables: Mapping[str, str]) -> str:
    """`tables` has the names of the file's own tables, by id."""
    text = _CELL.sub(" ", _BREAK.sub("\n", markup[: 50 * LONGEST_TEXT]))
    text = _COMMAND.sub(_command, html.unescape(_TAG.sub("", text))[: 5 * LONGEST_TEXT])
    text = _REFERENCE.sub(lambda reference: _reference(reference, tables), text)
    return re.sub(r"\n\s*", "\n", text).strip()


def _command(found: re.Match[str]) -> str:
    command, inside, label = (
        (found[1] or found[2] or "").lower(),
        (found[3] or "").partition("#")[0],
        found[4],
    )
    if command in _ROLLS:
        dice = rolled(inside)
        return _labelled(dice, label) if label and dice.startswith("[[") else label or dice
    if command in ("damage", "heal", "healing", "award"):
        return label if label and _FORMULA.search(label) else _amounts(inside) or label or command
    if command in _TESTS:
        return label or _test(command, inside)
    if command == "lookup":
        return label or inside.lstrip("@")
    return label or " ".join(_values(inside)) or command


def _labelled(dice: str, label: str) -> str:
    """A label such as '1d4 rounds' holds both the dice and what they count."""
    pattern = " ?".join(map(re.escape, dice[2:-2].replace(" ", "")))
    before, *after = re.split(rf"(?<!\w){pattern}(?!\w)", label, maxsplit=1)
    return f"{before}{dice}{after[0]}" if after else f"{label} ({dice})"


def _values(options: str) -> list[str]:
    """The words of `dex dc=15 format=long`, bar those that only say how to show it."""
    pairs = (re.split("[=:]", word) for word in re.split(r"[\s|]+", options.replace('"', "")) if word)
    return [pair[-1] for pair in pairs if pair[0] not in _STYLE + _UNSHOWN]


def _amounts(options: str) -> str:
    """'2d6 + 1 fire' is '[[2d6 + 1]] fire'."""
    words = " ".join(_values(re.sub(r"[\[\]]", " ", options)))
    return " ".join(_FORMULA.sub(lambda dice: f" {rolled(dice[0])} ", words).split())


def _test(command: str, options: str) -> str:
    values = [value for value in _values(options) if value not in ("true", "false") and "@" not in value]
    difficulty = [f"DC {value}" for value in values if value.isdecimal()]
    names = " ".join(_SHORT.get(value, value.title()) for value in values if not value.isdecimal())
    return " ".join(filter(None, (*difficulty[:1], names, _TESTS[command] * ("long" in options))))


def _reference(found: re.Match[str], tables: Mapping[str, str]) -> str:
    kind, inside, label = found.groups("")
    if kind == "Damage":
        return _amounts(inside)
    if kind == "Template" and (feet := re.search("distance:([0-9]+)", inside)):
        return label or f"{feet[1]}-foot {''.join(_values(inside.replace(feet[0], ''))[:1])}"
    if kind in ("Check", "Reference", "reference", "Template"):
        return label or (_test("check", inside) if kind == "Check" else " ".join(_values(inside)))
    address = inside.partition("#")[0].partition(" " if kind == "Embed" else "#")[0]
    target = address.rpartition(".")[2]
    own = "" if kind == "UUID" else target
    if by_name := _BY_NAME.fullmatch(address):
        own = by_name[1]
    name = tables.get(target) or label or ("" if _ID.fullmatch(target) else own)
    if name and (target in tables or "RollTable" in kind + address):
        return f"[[{fit_for_a_name(name)}]]"
    return name or UNNAMED
