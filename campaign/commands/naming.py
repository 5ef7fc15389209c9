"""From what a user typed to the thing that they meant, and the autocomplete that helps them type it."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from decks.content import key_of
from decks.names import did_you_mean, loose_key, near, same_but_for_number
from engine.errors import Refusal
from engine.prose import code, listing, one_line, shorten, strong

T = TypeVar("T")


def same(typed: str, options: Mapping[T, str]) -> T | None:
    """The thing with this name. Failing that, hyphens, spaces and accents do not count."""
    for key in (key_of, loose_key):
        wanted = key(one_line(typed))
        for thing, name in options.items():
            if wanted and key(name) == wanted:
                return thing
    return None


def unquoted(typed: str) -> tuple[str, bool]:
    """Without the quotes by which a user insists on their spelling, and whether it had them."""
    found = re.fullmatch('["“„«]([^"“”]+)["”“»]', words := one_line(typed))
    return (found[1], True) if found else (words, False)


def in_quotes(typed: str) -> str:
    return f'"{one_line(typed)}"'


def meant(typed: str, names: Iterable[str], noun: str, *, slips_only: bool = False) -> str:
    """The known name, or else a new one. One that is close to a known name is new only if it is in quotes."""
    (words, insists), known = unquoted(typed), {name: name for name in names}
    if (exact := same(words, known)) is not None:
        return exact
    if not insists and (name := next((each for each in known if same_but_for_number(words, each)), None)):
        return name
    if not insists and (guesses := near(words, known, slips_only=slips_only)):
        raise Refusal(
            f"Did you mean {listing(map(strong, guesses), 'or')}? Nothing was changed. For a new {noun},"
            f" put its name in quotes: {code(in_quotes(words))}."
        )
    return words


def pick(typed: str, options: Mapping[T, str], missing: str) -> T:
    """The thing with this name, or with the only name that holds it. `missing` is 'You hold no card'."""
    if (exact := same(typed, options)) is not None:
        return exact
    wanted = key_of(one_line(typed))
    holding = {name: thing for thing, name in options.items() if wanted and wanted in key_of(name)}
    if len(holding) == 1:
        return next(iter(holding.values()))
    shown = strong(shorten(one_line(typed), 100))
    if holding:
        raise Refusal(f"{shown} could be {listing(map(strong, list(holding)[:5]), 'or')}. Say which.")
    raise Refusal(f"{missing} called {shown}.{did_you_mean(typed, options.values())}")


def pick_several(
    typed: str, options: Mapping[T, str], groups: Mapping[str, Iterable[T]], missing: str
) -> tuple[T, ...]:
    """Names with commas between. One of `groups`, such as 'everyone' or a mention, stands for its members."""
    found: list[T] = []
    by_key = {key_of(name): members for name, members in groups.items()}
    parts = re.sub("<@!?([0-9]+)>", r",<@\1>,", typed).split(",")
    if not any(" and " in key_of(name) for name in (*groups, *options.values())):
        parts = [each for part in parts for each in part.split(" and ")]
    for part in [typed] if same(typed, options) is not None else filter(str.strip, parts):
        if same(part, options) is None and key_of(part) in by_key:
            found += by_key[key_of(part)]
        else:
            found.append(pick(part, options, missing))
    if not found:
        raise Refusal(f"{missing} to go with {strong(shorten(one_line(typed), 100))}.")
    return tuple(dict.fromkeys(found))


def whole_number(typed: str) -> int | None:
    """Up to nine digits, with or without a sign."""
    return int(typed) if re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", typed) else None
