"""Where a recap begins: at a chapter, or on a day in the reader's time zone."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from campaign.commands import naming
from engine.errors import Refusal
from engine.hosting.journal import Passage
from engine.prose import code, one_line, plain, strong
from services.sessions.journal_log import title_of

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905

_DAYS_BACK = {"today": 0, "yesterday": 1, "last week": 7, "a week": 7, "last month": 30, "a month": 30}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_HOW = (
    f"Give a chapter's name or number, a date such as {code('2027-03-14')} or {code('14 March')},"
    f" {code('3 days')}, or {code('start')}."
)


class Start(NamedTuple):
    place: tuple[float, int, int]
    said: str
    """How it was read, as prose."""


BEGINNING = Start((0, 0, 0), "the beginning")


def day_name(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def chapter_names(chapters: list[Passage]) -> list[str]:
    return [f"{number}. {plain(title_of(each))}" for number, each in enumerate(chapters, 1)]


def start_of(typed: str | None, chapters: list[Passage], now: float, zone: ZoneInfo) -> Start:
    """By default, the present chapter."""

    def at_chapter(index: int) -> Start:
        return Start(chapters[index].place, f"chapter {index + 1}, {title_of(chapters[index])}")

    if not (words := one_line(typed or "")):
        return at_chapter(len(chapters) - 1) if chapters else BEGINNING
    # Of two chapters with one name, the later is found first.
    titles = {index: plain(title_of(chapters[index])) for index in reversed(range(len(chapters)))}
    if (index := naming.same(words, titles)) is not None:
        return at_chapter(index)
    if words.lower() in ("start", "the start", "beginning", "the beginning", "all"):
        return BEGINNING
    today = datetime.fromtimestamp(now, zone).date()
    if day := _day(words.lower(), today):
        if day > today:
            raise Refusal(f"{day_name(day)} has not come yet.")
        return Start((datetime.combine(day, time(), zone).timestamp(), 0, 0), f"{day_name(day)} ({zone.key})")
    if numbered := re.fullmatch(r"(?i)(?:chapter )?([0-9]{1,4})(?:\. .*)?", words):
        if not 0 < int(numbered[1]) <= len(chapters):
            raise Refusal(f"There is no chapter {numbered[1]}: the journal has {len(chapters)}. {_HOW}")
        return at_chapter(int(numbered[1]) - 1)
    try:
        return at_chapter(naming.pick(words, titles, "There is no chapter or date"))
    except Refusal as refusal:
        raise Refusal(f"{refusal} {_HOW}") from refusal


def _day(words: str, today: date) -> date | None:
    if words in _DAYS_BACK:
        return today - timedelta(_DAYS_BACK[words])
    if (weekday := words.removeprefix("last ")) in _WEEKDAYS:
        return today - timedelta((today.weekday() - _WEEKDAYS.index(weekday)) % 7 or 7)
    if back := re.fullmatch(r"([0-9]{1,4}) ?(d|days?|w|weeks?)(?: ago)?", words):
        return today - timedelta(int(back[1]) * (7 if back[2][0] == "w" else 1))
    if iso := re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", words):
        readings = [(iso[1], int(iso[2]), int(iso[3]))]
    elif digits := re.fullmatch(r"([0-9]{1,2})[-/.]([0-9]{1,2})(?:[-/.]([0-9]{4}|[0-9]{2}))?\.?", words):
        first, second = int(digits[1]), int(digits[2])
        readings = [(digits[3], second, first), (digits[3], first, second)]
    elif spelt := _spelt(words):
        readings = [spelt]
    else:
        return None
    days = sorted({day for reading in readings if (day := _dated(*reading, today))})
    if not days:
        raise Refusal(f"{strong(words)} is not a day of the calendar. {_HOW}")
    if len(days) > 1:
        raise Refusal(f"That could be {day_name(days[0])} or {day_name(days[1])}. Write the month's name.")
    return days[0]


def _spelt(words: str) -> tuple[str, int, int] | None:
    """'14 March', 'March 14th, 2027'."""
    day, name = "(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})\.?"
    for form in (f"{day} {name}", f"{name} {day}"):
        if found := re.fullmatch(form + "(?:,? (?P<year>[0-9]{4}))?", words):
            for number, month in enumerate(MONTHS, 1):
                if month.lower().startswith(found["month"]):
                    return found["year"], number, int(found["day"])
    return None


def _dated(year: str | None, month: int, day: int, today: date) -> date | None:
    """With no year, the last time that the day came round."""
    for each in [int(year) + 2000 * (len(year) == 2)] if year else range(today.year, today.year - 9, -1):
        with suppress(ValueError):
            if each > 1970 and (date(each, month, day) <= today or year):
                return date(each, month, day)
    return None
