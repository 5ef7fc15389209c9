"""What one seat may know of the table."""

from msgspec import Struct

from decks.money import Currency
from games.open.loot.state import Terms
from games.open.state import (
    HP,
    Campaign,
    Character,
    Contest,
    Counter,
    Duel,
    Effect,
    Fight,
    Fighter,
    Player,
    Stall,
)


class DeckView(Struct, frozen=True):
    left: int
    discards: tuple[str, ...]


class PlayerView(Struct, frozen=True):
    gm: bool
    here: bool
    holds: int
    face_down: int
    character: int | None


class FighterView(Struct, frozen=True):
    id: int
    name: str
    score: int
    seat: int | None
    hp: Counter | None
    down: bool
    hidden: bool
    effects: tuple[Effect, ...]


class FightView(Struct, frozen=True):
    fighters: tuple[FighterView, ...]
    round: int
    turn: int
    running: bool
    current: int | None
    """None while it is a hidden fighter's turn, as before the first."""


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


class CallView(Struct, frozen=True):
    dice: str
    waiting: tuple[int, ...]
    reason: str
    room: int
    secret: bool


class TableView(Struct, frozen=True):
    """Sheets and open shops are public. Even the GM does not see into hands."""

    seat: int | None
    me: Player
    players: dict[int, PlayerView]
    decks: dict[str, DeckView]
    face_up: tuple[str, ...]
    currency: Currency
    characters: dict[int, Character]
    stalls: dict[int, Stall]
    fights: dict[int, FightView]
    duels: dict[int, DuelView]
    calls: dict[int, CallView]
    terms: Terms
    loot_left: dict[str, int]
    """By rarity. Empty until the decks are first used."""


def view_of(campaign: Campaign, seat: int | None) -> TableView:
    me = Player() if seat is None else campaign.players.get(seat, Player())
    return TableView(
        seat=seat,
        me=me,
        players={
            number: PlayerView(
                player.gm, player.here, len(player.hand), len(player.face_down), player.character
            )
            for number, player in campaign.players.items()
        },
        decks={
            deck: DeckView(len(pile.cards), tuple(pile.discards)) for deck, pile in campaign.decks.items()
        },
        face_up=tuple(campaign.face_up),
        currency=campaign.currency,
        characters=campaign.characters,
        stalls={number: stall for number, stall in campaign.stalls.items() if stall.open or me.gm},
        fights={
            room: _fight(campaign, fight, gm=me.gm)
            for room, fight in campaign.fights.items()
            if me.gm or not fight.ambush
        },
        duels={ticket: _duel(duel) for ticket, duel in campaign.duels.items()},
        calls={
            n: CallView(c.dice, tuple(c.waiting), c.reason, c.room, c.secret)
            for n, c in campaign.calls.items()
        },
        terms=campaign.loot.terms,
        loot_left={rarity: len(pile.cards) for rarity, pile in campaign.loot.decks.items()},
    )


def _fight(campaign: Campaign, fight: Fight, *, gm: bool) -> FightView:
    seen = tuple(_fighter(campaign, each, gm=gm) for each in fight.fighters if gm or not each.hidden)
    current = fight.current if any(fighter.id == fight.current for fighter in seen) else None
    return FightView(seen, fight.round, fight.turn, fight.current is not None, current)


def _fighter(campaign: Campaign, fighter: Fighter, *, gm: bool) -> FighterView:
    hp, down = fighter.hp if gm else None, fighter.down
    if fighter.character is not None:
        hp = campaign.characters[fighter.character].counters.get(HP)
        down = hp is not None and hp.value <= 0
    return FighterView(
        fighter.id,
        fighter.name,
        fighter.score,
        fighter.seat,
        hp,
        down,
        fighter.hidden,
        tuple(fighter.effects),
    )


def _duel(duel: Duel) -> DuelView:
    first, second = duel.sides
    waiting = tuple(side.seat for side in duel.sides if side.played is None) if duel.round else (second.seat,)
    return DuelView(
        (first.seat, second.seat), (first.wins, second.wins), waiting,
        duel.contest, duel.best_of, duel.dice, duel.stake, duel.room, duel.round,
    )  # fmt: skip
