from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.hosting.timing.hours import DAY, HOUR, Hours

LONDON = Hours("Europe/London", quiet=(22, 8))


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/London")).timestamp()


@pytest.mark.parametrize(
    ("evening", "morning", "night"),
    [("2026-03-28", "2026-03-29", 9), ("2026-10-24", "2026-10-25", 11), ("2026-06-01", "2026-06-02", 10)],
)
def test_quiet_hours_follow_the_wall_clock_across_a_daylight_saving_change(evening, morning, night):
    start = at(f"{evening} 21:00")
    assert LONDON.after(start, 2 * HOUR) == at(f"{morning} 09:00") == start + (night + 2) * HOUR
    assert LONDON.after(at(f"{evening} 23:00"), 0) == at(f"{morning} 08:00")


def test_quiet_hours_that_begin_in_a_skipped_hour_still_end_on_time():
    assert Hours("Europe/London", quiet=(1, 7)).after(at("2026-03-29 03:00"), 0) == at("2026-03-29 07:00")


def test_an_absence_and_the_nights_inside_it_count_once():
    hours = Hours("Europe/London", (22, 8), (at("2026-06-01 12:00"), at("2026-06-04 23:00")))
    assert hours.after(at("2026-06-01 11:00"), 3 * HOUR) == at("2026-06-05 10:00")


@given(
    zone=st.sampled_from(["Europe/London", "Australia/Lord_Howe", "America/Santiago", "Asia/Kathmandu"]),
    begins=st.integers(0, 23),
    length=st.integers(1, 12),
    start=st.integers(1_767_225_600, 1_798_761_600),
    seconds=st.integers(0, 7 * int(DAY)),
    away=st.integers(-3, 9),
)
def test_the_time_counted_up_to_a_deadline_is_the_time_allowed(zone, begins, length, start, seconds, away):
    hours = Hours(zone, (begins, (begins + length) % 24), (start + away * DAY, start + (away + 2) * DAY))
    assert hours.counted(start, hours.after(start, seconds)) == seconds
