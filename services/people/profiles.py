"""A player's wishes about notices, which hold in every game."""

from contextlib import suppress
from functools import cache
from typing import Protocol
from zoneinfo import available_timezones

from msgspec import Struct
from msgspec.structs import replace

from decks.names import guesses
from engine.errors import Refusal
from engine.hosting.host import Host
from engine.hosting.timing.hours import DAY, Hours
from engine.prose import listing, strong
from services.sessions import pace

LONGEST_QUIET = 12
LONGEST_ABSENCE = 14
DAYS_BETWEEN_ABSENCES = 7
SECOND_THOUGHTS = 900.0
"""An absence that is ended within so many seconds is taken to be a slip, and does not count."""

_ABBREVIATED = {
    "America/Los_Angeles": "pst pdt pt pacific",
    "America/Denver": "mst mdt mt mountain",
    "America/Phoenix": "mst",
    "America/Chicago": "cst cdt ct central",
    "America/New_York": "est edt et eastern",
    "America/Halifax": "ast adt",
    "America/Anchorage": "akst akdt",
    "America/Sao_Paulo": "brt",
    "Pacific/Honolulu": "hst",
    "Europe/London": "gmt bst uk",
    "Europe/Lisbon": "wet west",
    "Europe/Berlin": "cet cest",
    "Europe/Athens": "eet eest",
    "Europe/Moscow": "msk",
    "Africa/Johannesburg": "sast",
    "Asia/Kolkata": "ist",
    "Europe/Dublin": "ist",
    "Asia/Jerusalem": "ist idt",
    "Asia/Riyadh": "ast",
    "Asia/Shanghai": "cst",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "Australia/Sydney": "aest aedt",
    "Australia/Brisbane": "aest",
    "Pacific/Auckland": "nzst nzdt",
    "UTC": "gmt",
}
"""The short names by which people know each zone. Some stand for several."""
SHORTEST_GUESS = 5
"""Fewer letters than this are near to too many names for a guess to help."""


class Profile(Struct, frozen=True, omit_defaults=True):
    hours: Hours = Hours()
    by_dm: bool = False


class ProfileStore(Protocol):
    async def load(self, user: int) -> Profile: ...

    async def save(self, user: int, profile: Profile) -> None: ...


@cache
def _zones() -> dict[str, str]:
    zones = (zone for zone in available_timezones() if "/" in zone or zone == "UTC")
    return {zone.lower().replace("_", " "): zone for zone in sorted(zones) if not zone.startswith("Etc/")}


def _abbreviated(wanted: str) -> list[str]:
    return [zone for zone, names in _ABBREVIATED.items() if wanted in names.split()]


def zones_like(typed: str, limit: int) -> list[str]:
    zones, wanted = _zones(), typed.strip().lower().replace("_", " ")
    found = [key for key in zones if any(word.startswith(wanted) for word in (key, *_tails(key)))]
    if not found and len(wanted) >= SHORTEST_GUESS and not any(map(str.isdigit, wanted)):
        cities = {key.rpartition("/")[2]: key for key in zones}
        found = [cities[city] for city in guesses(wanted.rpartition("/")[2], cities)]
    return list(dict.fromkeys([*_abbreviated(wanted), *(zones[key] for key in found)]))[:limit]


def _tails(key: str) -> list[str]:
    """What follows each slash or space."""
    return [key[place + 1 :] for place, char in enumerate(key) if char in "/ "]


def with_zone(hours: Hours, typed: str) -> Hours:
    """Takes a zone's whole name, its city alone, or a short name that stands for one zone."""
    wanted = typed.strip().lower().replace("_", " ")
    zone = next((zone for key, zone in _zones().items() if wanted in (key, key.rpartition("/")[2])), None)
    if zone is None and len(meant := _abbreviated(wanted)) > 1:
        raise Refusal(f"{strong(typed)} can mean {listing(meant, 'or')}. Type the one that is yours.")
    zone = zone or next(iter(_abbreviated(wanted)), None)
    if zone is None:
        advice = "".join(f" Did you mean {near}?" for near in zones_like(typed, 1))
        raise Refusal(
            f"I know no time zone called {strong(typed)}. Type a big city near you, and pick it.{advice}"
        )
    return replace(hours, zone=zone)


def with_quiet(hours: Hours, begins: int | None, ends: int | None) -> Hours:
    """The same hour twice turns quiet hours off."""
    had = hours.quiet or (None, None)
    begins, ends = had[0] if begins is None else begins, had[1] if ends is None else ends
    if begins is None or ends is None:
        raise Refusal("Quiet hours need both a start and an end.")
    if (ends - begins) % 24 > LONGEST_QUIET:
        raise Refusal(f"That is {(ends - begins) % 24} quiet hours a day, and the most is {LONGEST_QUIET}.")
    return replace(hours, quiet=None if begins == ends else (begins, ends))


def next_absence(hours: Hours) -> float:
    """The earliest that another absence can begin."""
    return hours.away[1] + DAYS_BETWEEN_ABSENCES * DAY if hours.away else 0


def with_absence(hours: Hours, days: int, now: float) -> Hours:
    """Be away for `days` from now. 0 ends an absence."""
    if hours.away and hours.is_away(now):
        begins = hours.away[0]
        if not days and now - begins <= SECOND_THOUGHTS:
            return replace(hours, away=None)
    elif not days:
        return hours
    elif now < next_absence(hours):
        raise Refusal(
            f"Absences must be {DAYS_BETWEEN_ABSENCES} days apart. /notify shows when the next can begin."
            " Ask your table to /game pause instead."
        )
    else:
        begins = now
    if now + days * DAY - begins > LONGEST_ABSENCE * DAY:
        raise Refusal(
            f"An absence can last {LONGEST_ABSENCE} days in all. Ask your table to /game pause instead."
        )
    return replace(hours, away=(begins, now + days * DAY))


async def update(host: Host, store: ProfileStore, user: int, profile: Profile) -> None:
    """Save the profile, and carry its hours into each game that the user is playing."""
    await store.save(user, profile)
    for session_id in await host.store.sessions_of(user):
        with suppress(Refusal):
            snapshot = await host.get(session_id)
            seat = snapshot.session.seat_of(user)
            if seat is not None and snapshot.session.seats[seat].hours != profile.hours:
                await host.amend(session_id, lambda draft: pace.set_hours(draft, user, profile.hours))
