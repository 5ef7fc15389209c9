"""Puts the hero and his prospects on the map, or a best route once the game is over."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from art.hero21 import panels
from art.hero21.figures import GOLD, figure, softened
from art.hero21.ground import HEIGHT, WIDTH, centre, corner, draw_ground, side_of, tile
from art.lettering import INK, PAPER, font, write
from art.roster import BACKGROUND
from art.sketch import Sketch, stamp
from games.hero21.hero import Trip
from games.hero21.land import CASTLE, Land, Square
from games.hero21.view import Progress, QuestView

_COVER = 286


def paint(view: QuestView, names: Sequence[str]) -> Image.Image:
    quest, sheet = view.quest, view.sheet
    strips = [panels.track(sheet.turns, quest.hero.turn if quest else 0)]
    if quest:
        strips.append(panels.plate(quest, view.power))
    strips.append(panels.tables(sheet, view.power))
    top = HEIGHT if quest else _COVER
    image = Image.new("RGB", (WIDTH, top + sum(strip.height for strip in strips)), BACKGROUND)
    for strip in strips:
        image.paste(strip, (0, top))
        top += strip.height
    if quest is None:
        _cover(image, view)
        return image
    draw_ground(image, quest.land)
    for trip in view.near_trips():
        _prospect(image, quest.land, trip)
    _hero(image, quest)
    if quest.ending:
        _ending(image, quest)
    return image


def _cover(image: Image.Image, view: QuestView) -> None:
    write(image, (WIDTH / 2, 78), "Twenty One Turn Hero", 72, GOLD, heavy=True)
    monsters = zip((monster.id for monster in view.sheet.monsters), "PFDR", strict=False)
    cast = [("castle", "H"), ("hero", "P"), *monsters, ("sorcerer", "S")]
    side = 110
    for number, (name, key) in enumerate(cast):
        left = (WIDTH - side * len(cast)) // 2 + number * side
        image.paste(tile(key, side, bare=True), (left, 156))
        stamp(image, figure(name, side - 18), (left + side / 2, 156 + side / 2))


def _prospect(image: Image.Image, land: Land, trip: Trip) -> None:
    """What a move to this square would meet, and the turn on which it would end."""
    side, (left, top) = side_of(land), corner(land, trip.to)
    if trip.monster and trip.to != land.lair:
        image.paste(tile(land.key(trip.to), side, bare=True), (left, top))
        stamp(image, figure(trip.monster.id, side * 3 // 4), (left + side * 0.43, top + side * 0.42))
    tag = _tag(str(trip.turn), INK, "white")
    image.paste(tag, (left + side - tag.width - 1, top + side - tag.height - 1), tag)


def _hero(image: Image.Image, quest: Progress) -> None:
    land, square, side = quest.land, quest.hero.square, side_of(quest.land)
    x, y = centre(land, square)
    if square == land.lair and quest.ending != "won":
        return
    image.paste(tile(land.key(square), side, bare=True), corner(land, square))
    stamp(image, _halo(side), (x, y))
    if square == CASTLE:
        stamp(image, figure("castle", side * 3 // 4), (x - side * 0.09, y - side * 0.1))
        stamp(image, figure("hero", side * 2 // 3), (x + side * 0.13, y + side * 0.13))
    else:
        stamp(image, figure("hero", side - 14), (x, y))


def _ending(image: Image.Image, quest: Progress) -> None:
    """A best route doubles back on itself, so its moves are numbered and not joined by lines."""
    land, side = quest.land, side_of(quest.land)
    visits: dict[Square, list[str]] = defaultdict(list)
    for number, stop in enumerate(quest.best, 1):
        visits[Square(stop.x, stop.y)].append(str(number))
    for square, numbers in visits.items():
        x, y = centre(land, square)
        rows = (len(numbers) + 1) // 2
        for place, label in enumerate(numbers):
            row, column = divmod(place, 2)
            at = (x + (column - 0.5) * side / 2, y + side / 2 + 12 - 27 * (rows - row))
            stamp(image, _tag(label, GOLD, INK), at)
    verdict = "Victory!" if quest.ending == "won" else "The Sorcerer wins"
    stamp(image, _banner(verdict), (WIDTH / 2 - 20, 100))


@lru_cache(maxsize=256)
def _tag(text: str, fill: str, ink: str) -> Image.Image:
    width = max(28, round(font(27, True).getlength(text)) + 10)
    sketch = Sketch(width, 28)
    sketch.box((0, 0, width - 0.5, 27.5), 8, fill, INK, 1.5)
    sketch.text((width / 2, 14), text, 27, ink)
    return softened(sketch.finish())


@lru_cache(maxsize=4)
def _halo(side: int) -> Image.Image:
    sketch = Sketch(side + 10, side + 10)
    sketch.box((0, 0, side + 9.5, side + 9.5), 15, None, INK, 10)
    sketch.box((2, 2, side + 7.5, side + 7.5), 13, None, "white", 6)
    return sketch.finish()


@lru_cache(maxsize=2)
def _banner(verdict: str) -> Image.Image:
    sketch = Sketch(520, 124)
    sketch.box((0, 0, 519, 123), 20, BACKGROUND, GOLD, 4)
    sketch.text((260, 44), verdict, 56, GOLD)
    sketch.text((260, 95), "The gold numbers show a best route", 30, PAPER)
    return sketch.finish()
