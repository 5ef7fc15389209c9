import math
from itertools import combinations

import pytest
from PIL import ImageChops

from art.myths import paint
from art.myths.land import HEIGHT, RADIUS, WIDTH, centre
from tests.games.myths.quest import MAP, RULES, myths
from tests.support.table import NAMES


def drawn(table):
    return paint(RULES.view(table.match.state, None), NAMES[:2])


def test_every_square_is_on_the_picture_and_clear_of_the_others():
    spots = [centre(MAP, at) for at in MAP.places]
    assert all(RADIUS < x < WIDTH - RADIUS and RADIUS < y < HEIGHT - RADIUS for x, y in spots)
    assert min(math.dist(*pair) for pair in combinations(spots, 2)) > 2 * RADIUS


def test_the_road_starts_at_the_bottom_right_and_loops_run_anticlockwise():
    assert centre(MAP, "1") == max(centre(MAP, at) for at in MAP.places)
    assert centre(MAP, "2") < centre(MAP, "1")
    for inn in MAP.inns[1:-1]:
        (right, _), (_, top), (left, _) = (centre(MAP, inn + letter) for letter in "abc")
        assert left < right
        assert top < centre(MAP, inn)[1]


def test_an_item_leaves_its_square_when_it_is_picked_up():
    change = ImageChops.difference(drawn(myths()), drawn(myths({"pack": ["sword"]})))
    left, top, right, bottom = change.crop((0, 0, WIDTH, HEIGHT)).getbbox()
    assert math.dist(((left + right) / 2, (top + bottom) / 2), centre(MAP, "34b")) < 5


@pytest.mark.parametrize(
    "fields",
    [{"hp": 0}, {"mp": 0}, {"pack": ["gold"]}, {"pack": ["magic"]}, {"allied": True}, {"missed_turns": 1}],
)
def test_a_heros_standing_shows_on_their_own_plate(fields):
    left, top, _, _ = ImageChops.difference(drawn(myths()), drawn(myths({}, fields))).getbbox()
    assert left > WIDTH / 2
    assert top > HEIGHT
