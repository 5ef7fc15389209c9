"""What one seat knows of a quest. Everything is public but the deck's order and a face-down fight card."""

from msgspec import Struct

from engine.contract import Summary
from engine.prose import count, listing, strong, who
from games.myths.fights import Fight
from games.myths.map import Item, Map
from games.myths.meeting_events import STANCES, Stance
from games.myths.meetings import Request
from games.myths.realm import GOODS, ITEMS, Card, Good
from games.myths.state import Quest
from games.myths.turns import Halt
from games.myths.words import POWERS, effect_of, goods, notation, place_name, printed_dice


class Figure(Struct, frozen=True):
    calling: str
    at: str
    to_go: int
    hp: int
    mp: int
    pack: tuple[Good, ...]
    boons: tuple[Card, ...]
    allied: bool
    attack: tuple[int, ...]
    """The dice of the next battle, before any MP."""
    discovered: int
    missed_turns: int
    rematch: bool


class QuestView(Struct, frozen=True):
    seat: int | None
    map: Map
    heroes: tuple[Figure, ...]
    lying: tuple[Item, ...]
    turn: int
    winner: int | None
    cards_left: int
    heading: str | None
    """Where the mover's roll ends, while they decide whether to stop at an Inn."""
    begged: tuple[Good, ...]
    """What the mover is begging for."""
    my_card: Stance | None


def view_of(quest: Quest, seat: int | None) -> QuestView:
    board, step = quest.board, quest.steps[-1] if quest.steps else None
    laid = step.laid if isinstance(step, Fight) else None
    return QuestView(
        seat=seat,
        map=quest.map,
        heroes=tuple(_figure(quest, number) for number in range(len(board.heroes))),
        lying=tuple(board.lying),
        turn=board.turn,
        winner=board.winner,
        cards_left=len(board.deck.cards),
        heading=step.end if isinstance(step, Halt) else None,
        begged=(step.good,) * step.amount if isinstance(step, Request) and step.good else (),
        my_card=laid[1] if laid and laid[0] == seat else None,
    )


def _figure(quest: Quest, seat: int) -> Figure:
    hero = quest.heroes[seat]
    return Figure(
        calling=quest.content.classes[seat].name,
        at=hero.at,
        to_go=quest.map.places[hero.at].to_go,
        hp=hero.hp,
        mp=hero.mp,
        pack=tuple(hero.pack),
        boons=tuple(quest.content.by_id[card] for card in hero.boons),
        allied=hero.allied,
        attack=quest.attack_dice(hero),
        discovered=hero.discovered,
        missed_turns=hero.missed_turns,
        rematch=hero.rematch,
    )


def describe(view: QuestView) -> Summary:
    lines = [f"{seat + 1}. {who(seat)}: {_standing(view, seat)}." for seat in range(len(view.heroes))]
    if view.lying:
        lines.append(f"Unclaimed: {listing(f'the {item} on {view.map.items[item]}' for item in view.lying)}.")
    places = view.map.places.items()
    for title, kind in (("Inns", "inn"), ("Community cards", "card"), ("Secret passages", "passage")):
        lines.append(f"{title}: {', '.join(at for at, place in places if place.square.kind == kind)}.")
    foes = (
        f"{at} {place.square.name} {printed_dice(place.square)}{' with flames' * place.square.flames}"
        for at, place in places
        if place.square.dice
    )
    lines += f"Monsters: {', '.join(foes)}.", f"The deck has {count(view.cards_left, 'card')}."
    return Summary(tuple(lines), () if view.seat is None else _hand(view, view.heroes[view.seat]))


def _carried(hero: Figure) -> list[str]:
    return [goods(good, hero.pack.count(good)) for good in GOODS if good in hero.pack]


def _standing(view: QuestView, seat: int) -> str:
    hero = view.heroes[seat]
    if seat == view.winner:
        return "has beaten the Dragon"
    facts = [
        place_name(view.map, hero.at),
        f"{hero.hp} HP",
        f"{hero.mp} MP",
        f"attack {notation(hero.attack)}",
    ]
    facts += _carried(hero)
    if hero.rematch:
        facts.append("owes a rematch")
    if hero.missed_turns:
        facts.append(f"misses {count(hero.missed_turns, 'turn')}")
    return ", ".join(facts)


def _hand(view: QuestView, hero: Figure) -> tuple[str, ...]:
    lines = [
        f"{strong(hero.calling)}: {hero.hp} HP, {hero.mp} MP, attack {strong(notation(hero.attack))}",
        f"Pack: {listing(_carried(hero)) or 'empty'}",
        f"Furthest Inn discovered: {place_name(view.map, view.map.inns[hero.discovered])}",
    ]
    lines += (f"✨ The {item} {POWERS[item]}." for item in ITEMS if item in hero.pack)
    lines += (f"🃏 {strong(card.name)}: {effect_of(card)}." for card in hero.boons)
    if hero.allied:
        lines.append("🤝 An ally adds 1D6 in your next battle.")
    if view.my_card:
        lines.append(f"🎴 Your face-down card is {strong(STANCES[view.my_card])}.")
    return tuple(lines)
