"""When two names are the same, and when one is probably a slip for another."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from engine.prose import strong


def _words(name: str) -> list[str]:
    bare = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name.casefold()))
    return re.sub(r"(?<=\w)[-‐–_/.,](?=[^\W\d])|[,()]", " ", bare).split()


@lru_cache(4096)
def loose_key(name: str) -> str:
    """The same for names that differ only in case, accents, spaces, hyphens and apostrophes."""
    return "".join(_words(name))


def singulars(name: str) -> list[str]:
    """The loose key of `name`, and then of each word that it may be the plural of."""
    key, endings = loose_key(name), (("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"))
    return [key, *(key.removesuffix(many) + one for many, one in endings if key.endswith(many))]


def same_but_for_number(one: str, other: str) -> bool:
    """'Potion of Healing' and 'Potions of Healing'."""
    ours, theirs = _words(one), _words(other)
    pairs = zip(ours, theirs, strict=False)
    return len(ours) == len(theirs) and all(a in singulars(b) or b in singulars(a) for a, b in pairs)


def near(typed: str, names: Iterable[str], *, slips_only: bool = False) -> list[str]:
    """The names that `typed` is likely to stand for: misspelt, in the plural, or cut down to some words."""
    wanted, words, found = (
        loose_key(typed),
        {word.removesuffix("s") for word in _words(typed)},
        dict[str, int](),
    )
    allowed, digits = (len(wanted) >= 4) + (len(wanted) >= 9), re.findall(r"\d+", typed)
    for name in names:
        theirs, key = _words(name), loose_key(name)
        slips = OSA.distance(wanted.removesuffix("s"), key.removesuffix("s"), score_cutoff=allowed)
        if slips <= allowed and digits == re.findall(r"\d+", name):
            found[name] = slips
        elif (
            words and not slips_only and all(any(_begins(word, whole) for whole in theirs) for word in words)
        ):
            found[name] = 2 + len(theirs)
    return sorted(found, key=found.__getitem__)[:3]


def guesses(typed: str, names: Iterable[str]) -> list[str]:
    """For words that have been refused already, so that a looser likeness than `near` does no harm."""
    known = list(names)
    return near(typed, known) or [
        name
        for name, _, _ in process.extract(
            typed, known, scorer=fuzz.ratio, processor=loose_key, score_cutoff=65, limit=3
        )
    ]


def did_you_mean(typed: str, names: Iterable[str], show: Callable[[str], str] = strong) -> str:
    """' Did you mean …?', or nothing."""
    return "".join(f" Did you mean {show(name)}?" for name in guesses(typed, names)[:1])


def _begins(word: str, whole: str) -> bool:
    return word == whole.removesuffix("s") or (len(word) >= 4 and whole.startswith(word))
