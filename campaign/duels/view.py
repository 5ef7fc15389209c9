"""What anybody may know of a duel, and that in words."""

from collections.abc import Iterator

from msgspec import Struct

from campaign.core.values import Money
from campaign.duels.events import CONTESTS
from campaign.duels.state import Contest, Duel
from decks.money import Currency
from engine.prose import listing, who


class DuelView(Struct, frozen=True):
    seats: tuple[int, int]
    wins: tuple[int, int]
    waiting: tuple[int, ...]
    contest: Contest
    best_of: int
    dice: str
    stake: int
    room: int
    round: int


def duel_view(duel: Duel) -> DuelView:
    first, second = duel.sides
    waiting = tuple(side.seat for side in duel.sides if side.played is None) if duel.round else (second.seat,)
    return DuelView(
        (first.seat, second.seat), (first.wins, second.wins), waiting,
        duel.contest, duel.best_of, duel.dice, duel.stake, duel.room, duel.round,
    )  # fmt: skip


def duel_lines(duel: DuelView, currency: Currency) -> Iterator[str]:
    first, second = map(who, duel.seats)
    yield f"{first} {duel.wins[0]}–{duel.wins[1]} {second}" if duel.round else f"{first} against {second}"
    terms = [CONTESTS[duel.contest].capitalize() + (f" of {duel.dice}" if duel.contest == "roll" else "")]
    terms += [f"best of {duel.best_of}"] if duel.best_of > 1 else []
    terms += [f"{Money(duel.stake, currency).bold} each at stake"] if duel.stake else []
    yield " · ".join(terms)
    yield f"Waiting for {listing(map(who, duel.waiting))}."
