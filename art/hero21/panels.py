"""What lies under the map: the turn track, the hero's plate, and the tables needed to plan ahead."""

from functools import lru_cache

from PIL import Image

from art.hero21.figures import GOLD, figure, softened
from art.hero21.ground import WIDTH, colour_of
from art.lettering import INK, PAPER, write
from art.roster import BACKGROUND
from art.sketch import Sketch, ring, stamp
from games.hero21.sheet import LETTERS, Sheet, letter
from games.hero21.view import Progress

TRACK, PLATE, TABLES = 70, 66, 206
EDGE = 12
_PANEL, _SPENT = "#364a31", "#8a9a80"


@lru_cache(maxsize=32)
def track(turns: int, turn: int) -> Image.Image:
    """The token stands on `turn`, and the spaces behind it are dark."""
    sketch, step = Sketch(WIDTH, TRACK, BACKGROUND, scale=2), (WIDTH - 2 * EDGE) / (turns + 1)
    for space in range(turns + 1):
        left, middle = EDGE + space * step, EDGE + (space + 0.5) * step
        fill, ink = (_PANEL, _SPENT) if space < turn else (GOLD if space == turn else PAPER, INK)
        rise = 0 if space == turn else 6
        sketch.box((left + 1, rise, left + step - 1, TRACK - rise - 1), 8, fill)
        if space:
            sketch.text((middle, 22), str(space), 26, ink)
            sketch.text((middle, 48), letter(space), 25, ink if space <= turn else "#8a5a1c")
        else:
            sketch.polygon(ring((middle, 36), (15, 6.5), 10), ink)
    return softened(sketch.finish().convert("RGB"))


@lru_cache(maxsize=1)
def _blank_plate() -> Image.Image:
    sketch = Sketch(WIDTH, PLATE, BACKGROUND)
    sketch.box((EDGE, 6, WIDTH - EDGE, PLATE - 4), 14, GOLD)
    return sketch.finish().convert("RGB")


def plate(quest: Progress, power: int) -> Image.Image:
    image, hero, middle = _blank_plate().copy(), quest.hero, PLATE / 2 + 1
    potions = "No limit" if hero.potions is None else f"{hero.potions} left"
    facts = (("sword", 42, f"Power {power}"), ("coin", 208, f"{hero.gold} gold"), ("potion", 376, potions))
    for icon, x, text in facts:
        stamp(image, figure(icon, 38), (x, middle))
        write(image, (x + 25, middle), text, 32, anchor="lm", heavy=True)
    score = f"Moves {quest.moves} · Par {quest.par}"
    write(image, (WIDTH - 24, middle), score, 32, anchor="rm", heavy=True)
    return image


@lru_cache(maxsize=16)
def tables(sheet: Sheet, power: int) -> Image.Image:
    """The encounter table, and what each monster costs and pays at this power."""
    sketch, column = Sketch(WIDTH, TABLES, BACKGROUND, scale=2), 324 / len(sheet.terrains)
    sketch.box((EDGE, 4, WIDTH - EDGE, TABLES - EDGE), 14, _PANEL)
    for number, terrain in enumerate(sheet.terrains):
        left = 50 + number * column
        sketch.box((left + 2, 10, left + column - 2, TABLES - 18), 10, colour_of(terrain.key))
        sketch.text((left + column / 2, 27), terrain.name.split()[0], 24)
    image = sketch.finish().convert("RGB")
    for row, mark in enumerate(LETTERS):
        y = 66 + row * 48
        write(image, (32, y), mark, 32, PAPER, heavy=True)
        for number, terrain in enumerate(sheet.terrains):
            at = (50 + (number + 0.5) * column, y)
            if monster := sheet.encounters[terrain.key, mark]:
                stamp(image, figure(monster.id, 46), at)
            else:
                write(image, at, "–", 36, heavy=True)
    for row, monster in enumerate(sheet.monsters):
        y, turns = 31 + row * 45, monster.turns_against(power)
        stamp(image, _medal(), (408, y))
        stamp(image, figure(monster.id, 36), (408, y))
        write(image, (438, y), monster.name, 28, PAPER, anchor="lm", heavy=True, width=156)
        write(image, (600, y), f"{turns} turn{'' if turns == 1 else 's'}", 28, PAPER, anchor="lm")
        write(image, (748, y), f"+{monster.gold}", 28, GOLD, anchor="rm", heavy=True)
        stamp(image, figure("coin", 26), (766, y))
    return softened(image)


@lru_cache(maxsize=1)
def _medal() -> Image.Image:
    sketch = Sketch(42, 42)
    sketch.circle((21, 21), 20.5, PAPER)
    return sketch.finish()
