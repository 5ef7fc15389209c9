"""What one seat knows of a race. Everything is public but the deck's order."""

from msgspec import Struct

from engine.contract import Summary
from engine.prose import count, listing, strong, who
from games.xanth.deck import Card
from games.xanth.duels import Bidding
from games.xanth.encounters import OfferAid
from games.xanth.events import effect_of, title_of
from games.xanth.state import Race


class Pawn(Struct, frozen=True):
    space: int
    homeward: bool
    to_go: int
    stuck: bool
    missed_turns: int
    power: int
    companions: tuple[Card, ...]
    aid: tuple[Card, ...]

    @property
    def aid_power(self) -> int:
        return sum(card.power for card in self.aid)


class Contest(Struct, frozen=True):
    """A Challenge or duel that Aid could still turn."""

    shortfall: int
    rival: int | None = None


class RaceView(Struct, frozen=True):
    seat: int | None
    spaces: int
    gap: int
    one_way: bool
    pawns: tuple[Pawn, ...]
    locations: dict[int, Card]
    turn: int
    winner: int | None
    cards_left: int
    contest: Contest | None
    foreseen: tuple[Card, ...]


def view_of(race: Race, seat: int | None) -> RaceView:
    board = race.board
    foresight = 0 if seat is None else board.heroes[seat].foresight
    return RaceView(
        seat=seat,
        spaces=race.content.spaces,
        gap=race.content.gap,
        one_way=board.one_way,
        pawns=tuple(_pawn(race, number) for number in range(len(board.heroes))),
        locations={space: race.card(card) for space, card in sorted(board.locations.items())},
        turn=board.turn,
        winner=board.winner,
        cards_left=len(board.deck.cards),
        contest=_contest(race, seat),
        foreseen=tuple(map(race.card, board.deck.cards[:foresight])),
    )


def _pawn(race: Race, seat: int) -> Pawn:
    hero = race.board.heroes[seat]
    return Pawn(
        space=hero.space,
        homeward=hero.homeward,
        to_go=race.to_go(hero),
        stuck=race.stuck(hero),
        missed_turns=hero.missed_turns,
        power=race.power(seat),
        companions=tuple(map(race.card, hero.companions)),
        aid=tuple(map(race.card, hero.aid)),
    )


def _contest(race: Race, seat: int | None) -> Contest | None:
    match race.steps[-1:]:
        case [OfferAid() as offer]:
            return Contest(offer.shortfall)
        case [Bidding() as duel] if seat is not None and seat in duel.seats:
            return Contest(duel.shortfall(seat), duel.rival_of(seat))
    return None


def describe(view: RaceView) -> Summary:
    lines = [f"{seat + 1}. {who(seat)}: {_standing(view, pawn)}." for seat, pawn in enumerate(view.pawns)]
    lines.append(f"The track has {view.spaces} spaces, with the Gap Chasm on {view.gap}.")
    lines += (
        f"Space {space}: {strong(card.name)}, {effect_of(card.encounter)}."
        for space, card in view.locations.items()
    )
    for seat, pawn in enumerate(view.pawns):
        if held := pawn.companions + pawn.aid:
            lines.append(f"{who(seat)} has {listing(f'{card.name} (+{card.power})' for card in held)}.")
    lines.append(f"The deck has {count(view.cards_left, 'card')}.")
    return Summary(tuple(lines), () if view.seat is None else _hand(view, view.pawns[view.seat]))


def _standing(view: RaceView, pawn: Pawn) -> str:
    if not pawn.to_go:
        return "has won"
    place = f"space {pawn.space}"
    if pawn.space == view.gap:
        place = "stuck in the Gap" if pawn.stuck else "in the Gap, with a way across"
    facts = [
        place,
        "heading home" if pawn.homeward else "heading out",
        f"{pawn.to_go} to go",
        f"power {pawn.power}",
    ]
    if pawn.aid:
        facts.append(f"Aid +{pawn.aid_power}")
    if pawn.missed_turns:
        facts.append(f"misses {count(pawn.missed_turns, 'turn')}")
    return ", ".join(facts)


def _hand(view: RaceView, pawn: Pawn) -> tuple[str, ...]:
    def held(cards: tuple[Card, ...]) -> str:
        return listing(f"{strong(card.name)} (+{card.power})" for card in cards) or "none"

    lines = [f"Power: {strong(pawn.power)}", f"Companions: {held(pawn.companions)}", f"Aid: {held(pawn.aid)}"]
    if view.foreseen:
        lines.append(f"🔮 You alone know the next cards: {listing(map(title_of, view.foreseen))}.")
    return tuple(lines)
