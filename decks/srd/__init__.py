"""The names and numbers of the 5e SRD's monsters, spells and gear. Each file is read when first needed.

`scripts/srd.py` makes the files, and NOTICE.md gives the credit.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from decks.names import loose_key
from decks.sheets import Action, CharacterSheet, Damage, Gear, dice_plus, modifier

CANTRIP_STEPS = (1, 5, 11, 17)
"""The caster's levels at which a cantrip gains a die."""


class Spell(Struct, frozen=True, omit_defaults=True):
    action: Action
    adds_modifier: bool = False
    grows: bool = False
    """Whether its dice grow with the caster's level."""

    @property
    def name(self) -> str:
        return self.action.name

    def cast(self, *, attack: int, dc: int, modifier: int, level: int = 1) -> Action:
        action, added = self.action, modifier if self.adds_modifier else 0
        if action.damage:
            first, *rest = action.damage
            times = max(1, sum(level >= step for step in CANTRIP_STEPS))
            dice = f"{times}d{first.dice.partition('d')[2]}" if self.grows else first.dice
            action = replace(action, damage=(Damage(dice_plus(dice, added), first.type), *rest))
        return replace(
            action,
            bonus=None if action.bonus is None else attack,
            save=action.save and replace(action.save, dc=dc),
            healing=action.healing and dice_plus(action.healing, added),
        )


class Weapon(Struct, frozen=True):
    name: str
    damage: Damage
    abilities: tuple[str, ...]
    """Its wielder uses the best of these."""

    def wielded(self, scores: Mapping[str, int], proficiency: int) -> Action:
        best = max(modifier(scores.get(ability, 10)) for ability in self.abilities)
        return Action(
            self.name, best + proficiency, (Damage(dice_plus(self.damage.dice, best), self.damage.type),)
        )


T = TypeVar("T", CharacterSheet, Spell, Weapon, Gear)


def _read(file: str, kind: type[list[T]]) -> dict[str, T]:
    rows = msgspec.json.decode(files(__name__).joinpath(f"{file}.json").read_bytes(), type=kind)
    return {loose_key(row.name): row for row in rows}


@cache
def monsters() -> Mapping[str, CharacterSheet]:
    return _read("monsters", list[CharacterSheet])


@cache
def spells() -> Mapping[str, Spell]:
    return _read("spells", list[Spell])


@cache
def weapons() -> Mapping[str, Weapon]:
    return _read("weapons", list[Weapon])


@cache
def all_gear() -> Mapping[str, Gear]:
    return _read("gear", list[Gear])


def monster_names() -> list[str]:
    return [each.name for each in monsters().values()]


def monster(name: str) -> CharacterSheet | None:
    return monsters().get(loose_key(name))


def spell(name: str, *, attack: int = 0, dc: int = 10, modifier: int = 0, level: int = 1) -> Action | None:
    """As cast by somebody with this attack bonus, DC, spellcasting modifier and level."""
    found = spells().get(loose_key(name))
    return found.cast(attack=attack, dc=dc, modifier=modifier, level=level) if found else None


def weapon(name: str) -> Weapon | None:
    return weapons().get(loose_key(name))


def gear(name: str) -> Gear | None:
    return all_gear().get(loose_key(name))
