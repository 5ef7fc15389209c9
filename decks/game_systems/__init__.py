"""What an open table needs to know of the game that is played at it. Each YAML file here is one game."""

from functools import cache
from importlib.resources import files
from typing import Annotated, Literal

from msgspec import Meta, Struct

from decks.reader import built_in

Method = Literal["rolled", "sides", "cards"]
"""How a turn order is made."""
Small = Annotated[int, Meta(ge=-1000, le=1000)]
Word = Annotated[str, Meta(max_length=100)]


class Section(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Checks(Section, frozen=True):
    dice: Word = "dnd5e"
    """The dice system that names a check's outcome."""
    typed: Word = "1d20{bonus}"
    """The same check as `/roll` takes it."""
    against: Word = ""
    """How it is typed before a target, as in `vs 15`, if `typed` takes none."""
    rating: Word = ""
    """The dice system's argument that a rating fills. Without one, a rating is a bonus."""
    scores: tuple[Word, ...] = ()
    """Stats of which 10 is average, and each 2 more are a bonus of 1."""
    saves: bool = False
    skills: dict[Word, Word] = {}
    """Those that anybody can roll, each with the stat that stands in for it, if one does."""
    attributes: dict[Word, tuple[Word, ...]] = {}
    """Each is rated by how many of its skills are above 0."""
    untrained: tuple[Small, Small] | None = None
    """The rating and the bonus of a skill that a sheet lacks."""
    better: Word = "advantage"
    worse: Word = "disadvantage"
    """The arguments that advantage and disadvantage set to 1."""
    step: Small = 0
    """If it is given, they add and subtract this instead."""
    pool: bool = False
    """Whether the rating is a number of dice, which `step` then changes."""
    minion: Word = ""
    """The argument that is 1 for a monster who is no wild card."""


class Attacks(Section, frozen=True):
    dice: Word = "dnd5e_attack"
    defence: Word = "ac"
    """The stat to beat. Empty where the roll names its own outcome."""
    defended: tuple[Word, ...] = ()
    """If any are given, only attacks with these skills meet the defence."""
    critical: Literal["", "double", "maximum"] = ""
    critical_dice: Word = ""
    critical_outcomes: tuple[Word, ...] = ()
    """Outcomes that count as critical, besides the dice system's own."""
    exploding: bool = False


class Harm(Section, frozen=True):
    armour: Word = ""
    """The stat that is taken off each blow."""
    toughness: Word = ""
    """If it is given, damage that reaches this stat stuns, and each `step` above it wounds."""
    step: Annotated[int, Meta(ge=1, le=1000)] = 4
    wounds: Annotated[int, Meta(ge=1, le=1000)] = 3
    stunned: Word = ""
    out: Word = ""
    """The condition of a character who has more wounds than they can take, or `major` and no HP."""
    major: Word = ""
    """The condition that comes of losing half of one's HP to a blow."""
    concentration: Word = ""
    """The save that keeps it."""
    death_saves: bool = False


class Turns(Section, frozen=True):
    method: Method = "rolled"
    stat: Word = ""
    fixed: bool = False
    """Whether the stat is the place itself, and not a bonus to a d20."""
    joker: Small = 0
    """What a joker adds to its holder's attacks and damage."""


class Rest(Section, frozen=True):
    heals: Small | Literal["all"] = 0
    hit_dice: Literal["", "spend", "regain"] = ""
    """A rest that regains them brings back half."""


class Track(Section, frozen=True):
    """A counter that every character starts with."""

    value: Small = 0
    most: Small | None = None


class GameSystem(Section, frozen=True):
    name: Word
    title: Word
    place: int
    """Among the buttons that offer it."""
    checks: Checks = Checks()
    attacks: Attacks = Attacks()
    harm: Harm = Harm()
    turns: Turns = Turns()
    rests: dict[Literal["short", "long"], Rest] = {}
    counters: dict[Word, Track] = {}
    scales: tuple[Word, ...] = ()
    """Stats that go up and down in play, and so become counters."""
    levels: Word = ""
    """The built-in level table that it uses."""
    xp: tuple[int, ...] = ()
    """What each level takes, if not what that table says. Where it has one level, XP is just a counter."""
    loadouts: bool = False
    """Whether race and class limit the magic items that are brought to a game."""
    remedies: dict[Word, Word] = {}
    """Items that heal and are then used up, each with its dice."""
    srd: bool = False
    """Whether the monsters of the 5e SRD are offered."""
    conditions: tuple[Word, ...] = ()
    damage_types: tuple[Word, ...] = ()

    @property
    def terms(self) -> set[str]:
        """The stats and damage types that it names."""
        checks, harm = self.checks, self.harm
        named = (self.attacks.defence, harm.armour, harm.toughness, self.turns.stat, WILD_CARD, "level")
        return {*checks.scores, *checks.skills, *self.scales, *self.damage_types, *named} - {""}


WILD_CARD = "wild card"


@cache
def game_systems() -> dict[str, GameSystem]:
    names = (file.name for file in files(__name__).iterdir() if file.name.endswith(".yaml"))
    found = (built_in(f"game_systems/{name.removesuffix('.yaml')}", GameSystem) for name in names)
    return {system.name: system for system in sorted(found, key=lambda system: system.place)}


def unnamed() -> GameSystem:
    """What is assumed of a table whose GM has not said."""
    return game_systems()["other"]
