"""Who is meant by a name in a fight: one fighter, all of a kind, or a whole side."""

import re
from collections import Counter

from campaign.commands import naming
from campaign.commands.reader import TableReader
from campaign.fights.turns import NO_FIGHT
from campaign.fights.view import FightView
from decks.content import key_of
from engine.errors import Refusal


def fight_of(table: TableReader) -> FightView:
    if table.fight is None:
        raise Refusal(NO_FIGHT)
    return table.fight


def fighter_names(table: TableReader) -> dict[int, str]:
    names = creature_names(table)
    return {each.id: names[each.id] for each in table.fighters}


def creature_names(table: TableReader) -> dict[int, str]:
    """Those in the fight, and then the characters who are not. A name that could mean either says which."""
    kinds, names = Counter(each.kind for each in table.fighters if not each.character), dict[int, str]()
    characters, twins = table.characters(), _twins(table)
    for each in table.fighters:
        # In an older fight, the first Orc of several has no number. It answers to Orc 1.
        name = table.text(each.name) + " 1" * (kinds[each.name] > 1)
        names[each.id] = name + f" ({'pet' if each.pet else 'monster'})" * (key_of(name) in twins)
    return names | {n: name + " (character)" * (key_of(name) in twins) for n, name in characters.items()}


def _twins(table: TableReader) -> set[str]:
    others = (name for each in table.fighters if not each.character for name in (each.name, each.kind))
    return {key_of(table.text(name)) for name in others} & set(map(key_of, table.characters().values()))


def _groups(table: TableReader) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = {}
    foes = {each.kind for each in table.fighters if each.seat is None}
    for fighter in table.fighters:
        # A player's wolf is not one of "the wolves" that it fights.
        if fighter.seat is None or (fighter.pet and fighter.kind not in foes):
            groups.setdefault(table.text(fighter.kind), []).append(fighter.id)
    twins = _twins(table) | {key_of(table.text(each.name)) for each in table.fighters if each.pet}
    groups = {kind: ids for kind, ids in groups.items() if key_of(kind) not in twins}
    for fighter in table.fighters:
        sides = ("monsters",) if fighter.seat is None else ("party", "players")
        own = (
            ("me",)
            if fighter.seat is not None and fighter.seat == table.view.seat and not fighter.pet
            else ()
        )
        for group in (*sides, "everyone", *own):
            groups.setdefault(group, []).append(fighter.id)
    return groups


def _mentions(table: TableReader) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = {}
    for fighter in table.fighters:
        if fighter.seat is not None and not fighter.pet:
            groups.setdefault(f"<@{table.session.seats[fighter.seat].user}>", []).append(fighter.id)
    return groups


def in_full(table: TableReader, typed: str) -> str:
    """`goblin 2` and `goblins` as `Goblin Warrior 2` and `Goblin Warrior`, if only one kind can be meant."""
    names, groups = creature_names(table), _groups(table)
    kinds = {table.text(each.kind) for each in table.fighters if not each.character}

    def full(part: str) -> str:
        words = re.fullmatch(r"\s*([^<\d]+?) *([0-9]+| [A-Za-z])?\s*", part)
        if not words or key_of(part) in map(key_of, (*names.values(), *groups)):
            return part
        stem = re.sub("ves$", "f", key_of(words[1])).removesuffix("s")
        meant = [kind for kind in kinds if key_of(kind).removesuffix("s") == stem]
        meant = meant or [kind for kind in kinds if stem and stem in key_of(kind)]
        if len(meant) != 1 or any(key_of(part) in key_of(name) for name in table.characters().values()):
            return part
        return f"{meant[0]} {(words[2] or '').strip()}".strip()

    return typed if naming.same(typed, names) else ",".join(map(full, typed.split(",")))


def fighters_named(table: TableReader, typed: str) -> tuple[int, ...]:
    fight_of(table)
    groups = _groups(table) | _mentions(table)
    return naming.pick_several(in_full(table, typed), fighter_names(table), groups, "This fight has nobody")


def creatures_named(table: TableReader, typed: str) -> tuple[int, ...]:
    """As `fighters_named`, but a character need not be in a fight."""
    if not table.fighters:
        return table.party(typed)
    groups = table.parties() | _groups(table) | _mentions(table)
    return naming.pick_several(in_full(table, typed), creature_names(table), groups, "This fight has nobody")


def target_names(table: TableReader) -> list[str]:
    if table.fight is None:
        return ["party", *table.characters().values()]
    return [*fighter_names(table).values(), *(name for name in _groups(table) if name != "players")]
