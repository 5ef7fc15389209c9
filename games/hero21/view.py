"""What may be seen of a quest. Everything is public but the best route, which waits for the end."""

from msgspec import Struct

from engine.contract import Summary
from engine.prose import count, listing, strong
from games.hero21.choices import is_near
from games.hero21.events import HERO, against_par, map_lines, terms_of
from games.hero21.hero import Hero, Trip, stock, trips
from games.hero21.land import Land
from games.hero21.route import Stop, route_lines
from games.hero21.sheet import LETTERS, Sheet
from games.hero21.state import Ending, Game


class Progress(Struct, frozen=True):
    mode: str
    land: Land
    hero: Hero
    moves: int
    par: int
    ending: Ending | None
    best: tuple[Stop, ...]
    """Empty until the game is over."""


class QuestView(Struct, frozen=True):
    sheet: Sheet
    quest: Progress | None
    """None until a mode is chosen."""

    @property
    def power(self) -> int:
        return self.sheet.power_with(self.quest.hero.gear if self.quest else ())

    def near_trips(self) -> list[Trip]:
        """The moves that win, or that leave a way back to the castle."""
        quest = self.quest
        if quest is None or quest.ending:
            return []
        every = trips(self.sheet, quest.land, quest.hero)
        return [trip for trip in every if is_near(self.sheet, quest.land, trip)]


def view_of(sheet: Sheet, game: Game) -> QuestView:
    quest = game.quest
    if quest is None:
        return QuestView(sheet, None)
    best = quest.best if quest.ending else ()
    progress = Progress(quest.mode, quest.land, quest.hero, quest.moves, len(quest.best), quest.ending, best)
    return QuestView(sheet, progress)


def describe(view: QuestView) -> Summary:
    sheet, quest = view.sheet, view.quest
    if quest is None:
        return Summary((f"{HERO} has yet to choose a mode.", *_tables(view)))
    hero, mode = quest.hero, sheet.mode(quest.mode)
    score = f"{count(quest.moves, 'move')}{'' if quest.ending else ' so far'}, and par is {quest.par}"
    if quest.ending:
        score = f"won in {against_par(quest.moves, quest.par)}" if quest.ending == "won" else f"lost: {score}"
    potions = "no limit" if hero.potions is None else hero.potions
    hand = (
        f"Turn {strong(hero.turn)} of {sheet.turns}, power {strong(view.power)}, {strong(hero.gold)} gold.",
        f"Gear: {listing(map(sheet.ware_name, hero.gear)) or 'none'}. Potions left: {potions}.",
    )
    lines = [f"{HERO} is on {hero.square.name}. {mode.name} ({terms_of(mode)}), {score}.", *hand]
    if quest.best:
        lines += ("A best route:", *route_lines(quest.best))
    lines += (*map_lines(sheet, quest.land), *_tables(view))
    if prices := stock(sheet, hero):
        lines.append(
            f"The castle sells: {listing(f'{ware} ({price} gold)' for ware, price in prices.items())}."
        )
    return Summary(tuple(lines), hand)


def _tables(view: QuestView) -> list[str]:
    sheet = view.sheet
    lines = [f"Turns 1, 2 and 3 are {listing(LETTERS)}, and so on. On those letters you meet:"]
    for terrain in sheet.terrains:
        met = (sheet.encounters[terrain.key, letter] for letter in LETTERS)
        lines.append(f"{terrain.name}: {', '.join(one.name if one else 'nothing' for one in met)}.")
    fights = [
        f"{monster.name} {count(monster.turns_against(view.power), 'turn')}"
        + (f" for {monster.gold} gold" if monster.gold else "")
        for monster in (*sheet.monsters, sheet.sorcerer)
    ]
    return [*lines, f"Fights at this power: {listing(fights)}."]
