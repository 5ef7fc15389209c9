import pytest

from engine.errors import Refusal
from engine.hosting.timing.hours import DAY, Hours
from services.people.profiles import next_absence, with_absence, with_zone, zones_like


def test_a_short_name_gives_its_zone_or_asks_which():
    assert with_zone(Hours(), "PST").zone == zones_like("pst", 5)[0] == "America/Los_Angeles"
    with pytest.raises(Refusal, match="America/Chicago or Asia/Shanghai"):
        with_zone(Hours(), "CST")


@pytest.mark.parametrize("typed", ["XST", "UTC+2", "gmt-5"])
def test_no_wild_guess_is_made_from_a_few_letters(typed):
    assert zones_like(typed, 5) == []


def test_an_absence_that_is_ended_at_once_bars_nothing():
    away = with_absence(Hours(), 5, DAY)
    assert with_absence(with_absence(away, 0, DAY + 60), 3, DAY + 120).is_away(2 * DAY)
    assert next_absence(with_absence(away, 0, 2 * DAY)) == 9 * DAY
