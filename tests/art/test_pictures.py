from io import BytesIO

import pytest
from PIL import Image, ImageChops

from art.gallery import painter_for, picture
from art.lettering import legible
from art.pawns import COLOURS, pawn
from art.xanth.board import heading, paint
from art.xanth.land import centre
from catalogue import GAMES
from services.simulating.simulation import play_out
from tests.games.xanth.race import RULES, xanth
from tests.support.table import NAMES


def view(table, seat=None):
    return RULES.view(table.match.state, seat)


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if painter_for(game.id)], ids=lambda game: game.id
)
def test_a_full_table_with_awkward_names_makes_a_small_picture(game):
    rules, seats = game(game.standard_content()), max(game.seats)
    end = play_out(rules, ["computer"] * seats, (), "05" * 32).match.state
    names = ["W" * 32, "花子", "🎲", "a\u0301\u0301", "x", "Ωμέγα", "%s{0}", "\\"][:seats]
    data = picture(game.id, rules.view(end, None), names)
    assert len(data) < 200 * 1024
    assert Image.open(BytesIO(data)).width >= 800


def test_pawns_differ_in_outline_as_well_as_colour():
    outlines = {pawn(seat, 30).getchannel("A").tobytes() for seat in range(8)}
    assert len(outlines) == len({colour for colour, _ in COLOURS}) == 8


@pytest.mark.parametrize(
    ("space", "homeward", "way"),
    [(2, False, "right"), (2, True, "left"), (9, False, "down"), (10, True, "up"), (12, False, "left")],
)
def test_a_pawn_points_the_way_it_travels(space, homeward, way):
    assert heading(view(xanth({"space": space, "homeward": homeward})).pawns[0]) == way


def test_a_location_is_drawn_on_its_own_space():
    bare, built = (paint(view(xanth(locations=sites)), NAMES[:2]) for sites in ({}, {40: "farm-house"}))
    left, top, right, bottom = ImageChops.difference(bare, built).getbbox()
    x, y = centre(40)
    assert x - 55 < left < x < right < x + 55
    assert y - 55 < top < y < bottom < y + 75


def test_a_name_loses_only_what_the_font_cannot_draw():
    assert [legible(name, "?") for name in ("Zoë Ω 🎲", "花子", "a b")] == ["Zoë Ω", "?", "a b"]
