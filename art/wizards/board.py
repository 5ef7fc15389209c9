"""Colours each space by its owner, and puts the pieces, the key and the roster with the map."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageColor

from art.lettering import PAPER, write
from art.pawns import COLOURS
from art.roster import GOLD, with_roster
from art.sketch import Point, stamp
from art.wizards import key, pieces
from art.wizards.land import overlay, sea, stencil, truce
from art.wizards.shapes import WIDTH, shapes_of
from games.wizards.state import ORCS
from games.wizards.view import QuestView

WILD, BARE = (201, 200, 170), (250, 245, 228)
SHOWN_WIDTH = 800
ARMY_DROP = 13
_PERCHES: tuple[Point, ...] = ((47, 18), (-48, 18), (48, -28), (-49, -28), (0, 58))
"""Where the lesser pieces stand round an army, in the order in which they are taken."""
_HOME_PERCHES: tuple[Point, ...] = ((0, -52), (-44, -30), (44, -30), (-47, 10))


@cache
def tint(owner: int | None) -> tuple[int, ...]:
    """Pale enough for the lettering to read on it."""
    if owner is None or owner == ORCS:
        return BARE if owner is None else WILD
    return tuple(round(part * 0.56 + 255 * 0.44) for part in ImageColor.getrgb(COLOURS[owner][0]))


def paint(view: QuestView, names: Sequence[str]) -> Image.Image:
    island, shapes = view.island, shapes_of(view.island)
    image = Image.new("RGB", (WIDTH, shapes.height + key.HEIGHT))
    image.paste(sea(island))
    for space, army in view.armies.items():
        mask, corner = stencil(island, space)
        image.paste(tint(army.owner), corner, mask)
    if view.wizard:
        fence, corner = truce(island, island.region_of[view.wizard])
        image.paste(fence, corner, fence)
    lines = overlay(island, view.bridges)
    image.paste(lines, mask=lines)
    _pieces(image, view)
    _notices(image, view, shapes.height)
    image.paste(key.key(), (0, shapes.height))
    notes = [_note(view, seat) for seat in range(len(view.realms))]
    image = with_roster(image, names, notes, view.winners[0] if view.winners else view.active)
    # At full size, so much detail would make a file half as large again.
    return image.resize((SHOWN_WIDTH, image.height * SHOWN_WIDTH // WIDTH), Image.Resampling.BILINEAR)


def _pieces(image: Image.Image, view: QuestView) -> None:
    centres, homes = shapes_of(view.island).centres, {realm.home for realm in view.realms}
    for space, army in view.armies.items():
        x, y = centres[space]
        if space in view.island.castles:
            stamp(image, pieces.nameplate(space, home=space in homes), (x, y + 47))
        else:
            y += ARMY_DROP
        if army.owner is not None:
            token = pieces.orcs(army.units) if army.owner == ORCS else pieces.troops(army.owner, army.units)
            stamp(image, token, (x, y))
    for space, sprites in _lesser_pieces(view).items():
        x, y = centres[space]
        perches = _HOME_PERCHES if space in homes else _PERCHES
        for number, sprite in enumerate(sprites):
            lap, perch = divmod(number, len(perches))
            stamp(image, sprite, (x + perches[perch][0], y + perches[perch][1] - 14 * lap))


def _lesser_pieces(view: QuestView) -> dict[str, list[Image.Image]]:
    found = defaultdict(list)
    for treasure in view.treasures:
        found[treasure.space].append(pieces.chest(treasure.owner, treasure.status))
    for entry in view.entries:
        found[entry].append(pieces.tunnel())
    for visited, visitor in ((view.dragon, pieces.dragon()), (view.wizard, pieces.wizard())):
        if visited:
            found[visited].append(visitor)
    for space, army in view.armies.items():
        if army.leader:
            found[space].append(pieces.leader(army.leader))
    return found


def _notices(image: Image.Image, view: QuestView, bottom: int) -> None:
    """The corners of the sea tell the round, and whatever holds for the whole island."""
    write(image, (WIDTH - 20, 36), "MARNON", 40, GOLD, anchor="rm", heavy=True)
    write(image, (WIDTH - 20, 74), f"Round {view.round}" if view.round else "Set-up", 32, PAPER, anchor="rm")
    notices = [f"Truce in {view.truce[0][0]}"] if view.wizard else []
    notices += ["Orc plague"] * bool(view.plague) + ["No dragon"] * bool(view.banished)
    for line, notice in enumerate(notices):
        write(image, (20, bottom - 26 - 34 * line), notice, 32, PAPER, anchor="lm")


def _note(view: QuestView, seat: int) -> str:
    realm = view.realms[seat]
    if seat in view.winners:
        return "Wins the crown!"
    home = sum(treasure.status == "home" for treasure in view.treasures_of(seat))
    states = ["Peace"] * bool(realm.peace) + ["Ward"] * realm.warded + ["Calm"] * realm.calmed
    cards = f"{realm.cards} card{'s' * (realm.cards != 1)}"
    return " · ".join([f"{home}/3 home", f"+{realm.income}", cards, *states])
