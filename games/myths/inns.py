"""Inns, the ways back to them, and the potions that they sell."""

from collections.abc import Iterator

from engine.contract import Choice, Question
from engine.prose import strong
from engine.steps import Ask
from games.myths import events
from games.myths.realm import Supply
from games.myths.state import Hero, Quest

PRICES: dict[Supply, int] = {"healing": 1, "magic": 2}
LEAVE = "leave"

_SERVICES = {
    "rest": Choice("rest", "Rest", None, "regain 1 HP now, and miss a turn"),
    "healing": Choice("buy-healing", "Buy a healing potion", "shop", "1 gold; restores 1 HP"),
    "magic": Choice("buy-magic", "Buy a magic potion", "shop", "2 gold; restores 1 MP"),
}
DRINK_HEALING = Choice("drink-healing", "Drink a healing potion", hint="regain 1 HP first")
DRINK_MAGIC = Choice("drink-magic", "Drink a magic potion", hint="regain 1 MP first")


def services(hero: Hero) -> list[Choice]:
    """What the hero could use and can pay for."""
    gold = hero.pack.count("gold")
    wares = [_SERVICES[potion] for potion, price in PRICES.items() if price <= gold]
    return wares if hero.hp else [*wares, _SERVICES["rest"]]


def serve(quest: Quest, seat: int, choice: str) -> None:
    hero = quest.heroes[seat]
    if choice == "rest":
        hero.hp, hero.missed_turns = 1, hero.missed_turns + 1
        quest.tell(events.Served(seat))
        return
    potion: Supply = "healing" if choice == "buy-healing" else "magic"
    for _ in range(PRICES[potion]):
        hero.pack.remove("gold")
    hero.pack.append(potion)
    quest.tell(events.Served(seat, potion, PRICES[potion]))


def visit(quest: Quest, seat: int) -> None:
    if services(quest.heroes[seat]):
        quest.then(Visit(seat))


class Visit(Ask[Quest], frozen=True, tag="visit"):
    """Any arrival at an Inn is a visit, in anybody's turn, and allows one service."""

    seat: int

    def ask(self, quest: Quest) -> Iterator[Question]:
        hero = quest.heroes[self.seat]
        prompt = (
            f"welcome to {strong(quest.map.square(hero.at).name)}. You have {hero.hp} HP, {hero.mp} MP"
            f" and {hero.pack.count('gold')} gold, and may have one service."
        )
        yield Question(self.seat, "inn", prompt, (*services(hero), Choice(LEAVE, "Nothing, thanks")), LEAVE)

    def answer(self, quest: Quest, seat: int, choice: str) -> None:
        if choice != LEAVE:
            serve(quest, seat, choice)


def can_heal(hero: Hero) -> bool:
    return not hero.hp and "healing" in hero.pack


def can_restore(hero: Hero) -> bool:
    return not hero.mp and "magic" in hero.pack


def drink(quest: Quest, seat: int, potion: Supply) -> None:
    hero = quest.heroes[seat]
    hero.pack.remove(potion)
    if potion == "healing":
        hero.hp = 1
    else:
        hero.mp = 1
    quest.tell(events.Drank(seat, potion))


def _inn_behind(quest: Quest, hero: Hero, inns: int) -> str:
    """The last Inn counts as the first, and nobody goes back past the start."""
    return quest.map.inns[max(0, quest.map.places[hero.at].inn + 1 - inns)]


def retreat(quest: Quest, seat: int) -> None:
    """Go back to the last Inn."""
    hero = quest.heroes[seat]
    quest.place(hero, _inn_behind(quest, hero, 1))
    quest.tell(events.Went(seat, hero.at, "back"))
    visit(quest, seat)


def knock_back(quest: Quest) -> None:
    """The mover goes back 1D4 Inns."""
    die = quest.chance.die(4)
    quest.place(quest.hero, _inn_behind(quest, quest.hero, die))
    quest.tell(events.KnockedBack(quest.seat, die, quest.hero.at))
    visit(quest, quest.seat)


def get_lost(quest: Quest) -> None:
    if "shield" in quest.hero.pack:
        quest.tell(events.Shielded(quest.seat, "lost"))
    else:
        retreat(quest, quest.seat)
