"""A sheet while it is being read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from decks import srd
from decks.names import loose_key
from decks.sheets import LONGEST_SECRET, Action, CharacterSheet, Counter, Damage, Gear, modifier
from engine.prose import listing, shorten, strong
from formats.sheets.classes import hit_dice


@dataclass
class Draft:
    name: str = ""
    ac: int | None = None
    hp: int | None = None
    hp_left: int | None = None
    hit_dice: str = ""
    initiative: int | None = None
    stats: dict[str, int] = field(default_factory=dict)
    saves: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    rolls: dict[str, str] = field(default_factory=dict)
    counters: dict[str, Counter] = field(default_factory=dict)
    defences: dict[str, list[str]] = field(default_factory=dict)
    """Under 'resistances', 'immunities' and 'vulnerabilities'."""
    actions: list[Action] = field(default_factory=list)
    """Their damage may still name a stat, as 'str+1d6' does."""
    by_name: list[str] = field(default_factory=list)
    """Spells and weapons that are only named. The SRD has their figures."""
    money: list[str] = field(default_factory=list)
    items: list[Gear] = field(default_factory=list)
    text: list[str] = field(default_factory=list)
    classes: str = ""
    portrait: str = ""
    unread: list[str] = field(default_factory=list)
    secret: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def has_figures(self) -> bool:
        held = (self.stats, self.saves, self.skills, self.rolls, self.counters, self.actions, self.by_name)
        return any(held) or self.hp is not None or self.ac is not None

    @property
    def proficiency(self) -> int:
        return self.stats.get("proficiency", 2 + (max(1, self.stats.get("level", 1)) - 1) // 4)

    def add_counter(self, counter: Counter) -> None:
        self.counters[loose_key(counter.name)] = counter

    def _casting(self) -> tuple[int, int]:
        """The bonus to hit and the DC. Either gives the other."""
        attack, dc = self.skills.get("spell attack"), self.stats.get("spell dc")
        if attack is None:
            best = max(modifier(self.stats.get(ability, 10)) for ability in ("int", "wis", "cha"))
            attack = best + self.proficiency if dc is None else dc - 8
        return attack, attack + 8 if dc is None else dc

    def _looked_up(self) -> Iterator[Action]:
        (attack, dc), level = self._casting(), self.stats.get("caster level", self.stats.get("level", 1))
        stated, spells, weapons = {loose_key(action.name) for action in self.actions}, [], []
        for name in (name for name in self.by_name if loose_key(name) not in stated):
            stated.add(loose_key(name))
            if spell := srd.spell(
                name, attack=attack, dc=dc, modifier=attack - self.proficiency, level=level
            ):
                spells.append(spell)
                yield replace(spell, uses=self._counter_for(spell))
            elif weapon := srd.weapon(name):
                weapons.append(weapon.name)
                yield weapon.wielded(self.stats, self.proficiency)
            else:
                yield Action(name)
        if any(not spell.left_to_gm for spell in spells):
            self.notes.append(f"Spells have the SRD's figures, with {attack:+} to hit and DC {dc}.")
        if weapons:
            self.notes.append(f"I worked out {listing(map(strong, weapons))} from the SRD, with proficiency.")

    def _counter_for(self, spell: Action) -> str:
        """Its own daily uses, or else the lowest slots that can cast it, as a warlock's are."""
        higher = (f"level{level}slots" for level in range(spell.level or 10, 10))
        return next(
            (self.counters[k].name for k in (loose_key(spell.name), *higher) if k in self.counters), ""
        )

    def _settled(self, action: Action) -> Action:
        """With Savage Worlds' Strength die and Call of Cthulhu's damage bonus written out."""

        def value(term: re.Match[str]) -> str:
            stat = "str" if term[2] == "str" else "damage bonus"
            number = self.skills.get(stat, modifier(self.stats.get(stat, 10)) if stat == "str" else 0)
            if stat in self.rolls:
                return self.rolls[stat] if self.rolls[stat].startswith("-") else term[1] + self.rolls[stat]
            return f"{number:+}" if number else ""

        parts = (Damage(re.sub(r"(\+?)(str|db)", value, d.dice).lstrip("+"), d.type) for d in action.damage)
        return replace(action, damage=tuple(part for part in parts if part.dice))

    def finish(self) -> CharacterSheet:
        if not self.hit_dice and (dice := hit_dice(self.classes, self.stats.get("level", 0))):
            self.hit_dice = dice
            self.notes.append(f"I took its hit dice, {dice}, from its class and level.")
        if len(secret := "\n".join(self.secret)) > LONGEST_SECRET:
            self.notes.append(f"Its secret text is cut short at the limit of {LONGEST_SECRET:,} characters.")
        return CharacterSheet(
            self.name,
            self.ac,
            self.hp,
            None if self.hp_left == self.hp else self.hp_left,
            self.hit_dice,
            self.initiative,
            self.stats,
            self.saves,
            self.skills,
            self.rolls,
            tuple(self.counters.values()),
            tuple(dict.fromkeys(self.defences.get("resistances", ()))),
            tuple(dict.fromkeys(self.defences.get("immunities", ()))),
            tuple(dict.fromkeys(self.defences.get("vulnerabilities", ()))),
            (*map(self._settled, self.actions), *self._looked_up()),
            " ".join(self.money),
            tuple(self.items),
            "\n".join(self.text),
            self.portrait,
            tuple(self.unread),
            shorten(secret, LONGEST_SECRET),
        )
