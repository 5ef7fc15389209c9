"""A sheet as lines of prose, for a preview, and as the data that `turnkeeper inspect` prints."""

from collections.abc import Iterable, Iterator

import msgspec

from decks.sheets import ABILITIES, Action, CharacterSheet
from engine.prose import aside, shorten, strong


def title(key: str) -> str:
    return (
        key.upper()
        if key in (*ABILITIES, "san", "mp", "pow", "app", "edu", "siz", "xp")
        else key.capitalize().replace(" dc", " DC")
    )


def effect(action: Action) -> str:
    """'+4 to hit, 1d6+2 slashing'."""
    save = action.save
    parts = (
        "" if action.bonus is None else f"{action.bonus:+} to hit",
        action.skill and title(action.skill),
        " + ".join(f"{part.dice} {part.type}".strip() for part in action.damage),
        f"DC {save.dc} {title(save.stat)} save{' for half' * save.half}" if save else "",
        action.healing
        and (f"{action.healing} temporary HP" if action.temporary else f"heals {action.healing}"),
        action.condition[:1].upper() + action.condition[1:],
        "concentration" * action.concentration,
        f"recharge {action.recharge}+" if action.recharge else "",
        "left to the GM" if action.left_to_gm else "the rest is left to the GM" * action.partly,
    )
    return ", ".join(filter(None, parts))


def parts(sheet: CharacterSheet) -> list[str]:
    """The names of all that an import replaces."""
    single = {"AC": sheet.ac, "Initiative": sheet.initiative, "the portrait": sheet.portrait or None}
    return [
        *(name for name, value in single.items() if value is not None),
        *map(title, (*sheet.stats, *sheet.rolls, *sheet.skills)),
        *(f"{title(key)} save" for key in sheet.saves),
        *(each.name for each in sheet.actions),
        *(f"resistance to {kind}" for kind in sheet.resistances),
        *(f"immunity to {kind}" for kind in sheet.immunities),
        *(f"vulnerability to {kind}" for kind in sheet.vulnerabilities),
        *["the text"] * bool(sheet.text or sheet.unread),
    ]


def _line(label: str, parts: Iterable[str]) -> list[str]:
    return [f"{label} {text}"] if (text := " · ".join(parts)) else []


def lines(sheet: CharacterSheet) -> Iterator[str]:
    hp = sheet.hp if sheet.hp_left is None else f"{sheet.hp_left}/{sheet.hp}"
    initiative = None if sheet.initiative is None else f"{sheet.initiative:+}"
    basics = (("AC", sheet.ac), ("HP", hp), ("Hit dice", sheet.hit_dice or None), ("Initiative", initiative))
    yield from _line("🛡️", (f"{label} {strong(value)}" for label, value in basics if value is not None))
    yield from _line("📊", (f"{title(key)} {n}" for key, n in (*sheet.stats.items(), *sheet.rolls.items())))
    yield from _line("Saves:", (f"{title(key)} {bonus:+}" for key, bonus in sheet.saves.items()))
    yield from _line("Bonuses:", (f"{title(key)} {bonus:+}" for key, bonus in sheet.skills.items()))
    yield from _line("Resists:", sheet.resistances)
    yield from _line("Immune to:", sheet.immunities)
    yield from _line("Vulnerable to:", sheet.vulnerabilities)
    yield from (f"⚔️ {strong(each.name)} {effect(each)}" for each in sheet.actions if not each.left_to_gm)
    yield from _line("Left to the GM:", (each.name for each in sheet.actions if each.left_to_gm))
    for counter in sheet.counters:
        left = counter.most if counter.left is None else counter.left
        yield f"📝 {counter.name} {left}/{counter.most}{counter.rest and f', {counter.rest} rest'}"
    yield from _line("💰", filter(None, [sheet.money]))
    yield from _line("🎒", (f"{each.count} × {each.name}".removeprefix("1 × ") for each in sheet.items))
    yield from _line("🖼️", ["It has a portrait."] if sheet.portrait else [])
    yield from (aside(shorten(line, 150)) for line in sheet.text.splitlines() if line)
    yield from (f"⚠️ Not understood, and kept as text: {shorten(line, 150)}" for line in sheet.unread)
    if sheet.secret:
        yield "🔒 Kept from the other players:"
        yield from (f"🔒 {shorten(line, 150)}" for line in sheet.secret.splitlines() if line)


def data(sheet: CharacterSheet) -> dict[str, object]:
    """`stats` holds every number that has a name, and `attacks` whatever rolls to hit or does damage."""
    attacks = [
        {"name": each.name, "bonus": each.bonus, "damage": each.damage[0].dice if each.damage else None}
        for each in sheet.actions
        if each.bonus is not None or each.damage
    ]
    whole: dict[str, object] = msgspec.to_builtins(sheet)
    return whole | {"ac": sheet.ac, "hp": sheet.hp, "stats": sheet.skills | sheet.stats, "attacks": attacks}
