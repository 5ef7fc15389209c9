"""What a 5e class tells of a character: their level and their hit dice."""

import re

_HIT_DIE = {
    "artificer": 8, "barbarian": 12, "bard": 8, "cleric": 8, "druid": 8, "fighter": 10, "monk": 8,
    "paladin": 10, "ranger": 10, "rogue": 8, "sorcerer": 6, "warlock": 8, "wizard": 6,
}  # fmt: skip
_CLASS = rf"\b({'|'.join(_HIT_DIE)})\b"


def is_class_line(line: str) -> bool:
    """'Dwarf Fighter (Champion) 5' or 'Level 5 Wizard', with no label."""
    after = rf"[^\d:]{{0,40}}{_CLASS}(?: ?\([^()]{{1,40}}\))?,? (?:level |lvl )?\d{{1,2}}"
    before = rf"(?:level \d{{1,2}}|\d{{1,2}}\w\w[ -]level) [^\d:]{{0,40}}{_CLASS}[^\d:]{{0,40}}"
    return bool(re.fullmatch(rf"(?:{after}){{1,4}}|{before}", line.lower()))


def hit_dice(classes: str, level: int) -> str:
    """Empty unless every class is known, and so is its level."""
    names, levels = re.findall(_CLASS, classes.lower()), re.findall(r"\b\d{1,2}\b", classes)
    if len(names) == 1 and level:
        return f"{level}d{_HIT_DIE[names[0]]}"
    if len(names) != len(levels):
        return ""
    return "+".join(f"{many}d{_HIT_DIE[name]}" for name, many in zip(names, levels, strict=True))
