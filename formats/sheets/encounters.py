"""Encounters from lines such as '3 Goblin Warrior'. A line such as 'Encounter: Ambush' begins each."""

import re
from collections.abc import Sequence

from decks import srd
from decks.content import LONGEST_NAME, key_of
from decks.names import loose_key, near, singulars
from decks.sheets import Encounter, Group
from engine.prose import listing, strong
from formats.files.delimited import plain_lines
from formats.files.part import fit_for_a_name
from formats.kind import Reading, unbulleted
from formats.sheet import Fault, quote
from formats.sheets.spellings import parts_of

MOST_MONSTERS = 50
MOST_ENCOUNTERS = 100

_TITLE = re.compile(r"(?:#+ ?)?encounter ?: ?(.+)|#+ ?(.+)|([^:]+):", re.IGNORECASE)
_COUNTED = re.compile(r"(\d{1,6})(?: ?[x×])? (.+)|(.+?) (?:[x×] ?(\d{1,6})|\((\d{1,6})\))")
_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBERS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_WORDS, 1)}
_HIDDEN = re.compile(r"^hidden | ?\(?\bhidden\)?$", re.IGNORECASE)


def _group(words: str, place: str) -> Group:
    bare = _HIDDEN.sub("", words)
    first, _, rest = bare.partition(" ")
    spelt = _NUMBERS.get(first.lower()) if rest else None
    found = _COUNTED.fullmatch(f"{spelt} {rest}" if spelt else bare)
    name, number = (found[2] or found[3], int(found[1] or found[4] or found[5])) if found else (bare, 1)
    plain = _HIDDEN.sub("", name)
    if not number or len(plain) > LONGEST_NAME or not re.match(r"(?!\d*d\d).*[^\W\d]", plain):
        raise Fault(place, f"{quote(words)} is not a number and a monster. Write it like 3 Goblin Warrior.")
    return Group(plain, number, hidden=bare != words or plain != name)


def read_encounters(text: str, name: str) -> list[Reading[Encounter]]:
    """`name` is for the monsters that come before any title."""
    found: dict[str, list[Group]] = {}
    for line in plain_lines(text):
        words = unbulleted(line.cells[0])
        if title := _TITLE.fullmatch(words):
            name = fit_for_a_name(title[1] or title[2] or title[3])
            if key_of(name) in map(key_of, found):
                raise Fault(line.place, f"there is already an encounter called {quote(name)}. Rename one.")
            continue
        groups = found.setdefault(name, [])
        groups += (_group(part, line.place) for part in parts_of(re.sub(r"(?i), ?hidden$", " hidden", words)))
        if sum(group.count for group in groups) > MOST_MONSTERS or len(found) > MOST_ENCOUNTERS:
            limits = f"{MOST_ENCOUNTERS} encounters, of {MOST_MONSTERS} monsters each"
            raise Fault(line.place, f"this passes the limit of {limits}.")
    if not any(found.values()):
        raise Fault("", "it lists no monsters. Write a line for each kind, like 3 Goblin Warrior.")
    return [Reading(Encounter(title, tuple(groups))) for title, groups in found.items() if groups]


def group_line(group: Group) -> str:
    return f"{group.count} × {group.monster}{' (hidden)' * group.hidden}"


def write_encounter(encounter: Encounter) -> str:
    return "\n".join([f"Encounter: {encounter.name}", *map(group_line, encounter.groups), ""])


def on_missing(monster: str, own: Sequence[str]) -> str:
    """Why a monster cannot be found among a GM's `own` and the SRD's. Empty if it can."""
    names = [*own, *srd.monster_names()]
    if {*singulars(monster)} & {*map(loose_key, names)}:
        return ""
    guesses = listing(map(strong, near(monster, names)), "or")
    advice = f"Did you mean {guesses}?" if guesses else "Add it with /library import."
    return f"{strong(monster)} is not one of your monsters, nor in the SRD. {advice}"
