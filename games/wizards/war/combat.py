"""The dice of a battle, and the exact chance of winning one."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from engine.chance import Chance
from games.wizards.island import SIDES, Terrain, Way
from games.wizards.state import Army, Leader

MOST_COUNTED = 4
LEADERSHIP: dict[Leader | None, int] = {None: 0, "hero": 1, "sorcerer": 2}
COVER: dict[Terrain, int] = {"plain": 0, "forest": 1, "mountain": 1, "castle": 2}
CROSSING: dict[Way, int] = {"land": 0, "boat": 0, "bridge": 1, "tunnel": 1}


class Clash(Struct, frozen=True, array_like=True):
    """One roll: each side's die, and how many enemies it removed."""

    attack: int
    defence: int
    slain: int
    lost: int


class Sides(NamedTuple):
    attackers: int
    defenders: int
    attack_bonus: int
    defence_bonus: int

    @property
    def ranges(self) -> tuple[int, int]:
        """The highest face that hits, for the attacker and for the defender."""
        return _range(self.attackers, self.attack_bonus), _range(self.defenders, self.defence_bonus)

    def ranges_in(self, clashes: tuple[Clash, ...]) -> tuple[tuple[int, int], ...]:
        """The ranges at each roll of a fight, which shrink as units fall."""
        sides, ranges = self, []
        for clash in clashes:
            ranges.append(sides.ranges)
            sides = sides._replace(
                attackers=sides.attackers - clash.lost, defenders=sides.defenders - clash.slain
            )
        return tuple(ranges)

    @property
    def odds(self) -> float:
        """The chance that a fight to the end leaves attackers alive and no defender."""
        return _odds(*self)


def _range(units: int, bonus: int) -> int:
    return min(SIDES, min(units, MOST_COUNTED) + bonus)


def line_up(attacker: Army, defender: Army, terrain: Terrain, way: Way) -> Sides:
    """One unit stays behind, and it is never the leader."""
    defence = LEADERSHIP[defender.leader] + COVER[terrain] + CROSSING[way]
    return Sides(attacker.units - 1, defender.units, LEADERSHIP[attacker.leader], defence)


def fight(sides: Sides, chance: Chance, *, to_the_end: bool) -> tuple[Clash, ...]:
    clashes: list[Clash] = []
    while sides.attackers and sides.defenders and (to_the_end or not clashes):
        (attack, defence), (reach, guard) = chance.dice(2, SIDES), sides.ranges
        slain = min(attack, sides.defenders) if attack <= reach else 0
        lost = min(defence, sides.attackers) if defence <= guard else 0
        clashes.append(Clash(attack, defence, slain, lost))
        sides = sides._replace(attackers=sides.attackers - lost, defenders=sides.defenders - slain)
    return tuple(clashes)


@cache
def _hits(reach: int) -> tuple[tuple[int, int], ...]:
    """Each number of enemies that a die can remove, with how many faces do so."""
    return tuple(Counter(face if face <= reach else 0 for face in range(1, SIDES + 1)).items())


@cache
def _odds(attackers: int, defenders: int, attack_bonus: int, defence_bonus: int) -> float:
    # The limit on units in a space bounds both this cache and the depth of the calls.
    if attackers <= 0 or defenders <= 0:
        return float(attackers > 0)
    wins, rolls = 0.0, 0
    for slain, attack_faces in _hits(_range(attackers, attack_bonus)):
        for lost, defence_faces in _hits(_range(defenders, defence_bonus)):
            # A roll in which both miss changes nothing, so it is left out.
            if slain or lost:
                after = _odds(attackers - lost, defenders - slain, attack_bonus, defence_bonus)
                wins += attack_faces * defence_faces * after
                rolls += attack_faces * defence_faces
    return wins / rolls
