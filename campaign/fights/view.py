"""What one seat may know of a fight, and that in words."""

from msgspec import Struct

from campaign.actions.events import death_words
from campaign.core.state import Campaign
from campaign.core.values import HP, Bearer, Counter
from campaign.creatures.creature import WOUNDS
from campaign.fights.cards import card_name
from campaign.fights.state import Effect, Fight, Fighter
from decks.game_systems import Method
from decks.sheets import CharacterSheet
from engine.prose import aside


class FighterView(Struct, frozen=True):
    id: int
    name: str
    score: int
    seat: int | None
    hp: Counter | None
    down: bool
    hidden: bool
    effects: tuple[Effect, ...]
    character: int | None
    place: str
    """Its score, or its card."""
    states: tuple[str, ...]
    """Its conditions and the like, as prose."""
    sheet: CharacterSheet | None
    """A monster's is for the GMs alone, as are its counters and how often it has acted."""
    counters: dict[str, Counter]
    acts: int
    pet: bool


class FightView(Struct, frozen=True):
    fighters: tuple[FighterView, ...]
    round: int
    turn: int
    running: bool
    current: int | None
    """None while it is a hidden fighter's turn, as before the first."""
    method: Method = "rolled"
    up: tuple[int, ...] = ()
    """All whose turn it is. Of several, `current` is the viewer's own."""

    @property
    def acting(self) -> FighterView | None:
        return next((fighter for fighter in self.fighters if fighter.id == self.current), None)


def fight_view(campaign: Campaign, fight: Fight, seat: int | None, *, gm: bool) -> FightView:
    seen = tuple(_fighter(campaign, fight, each, gm=gm) for each in fight.fighters if gm or not each.hidden)
    up = [each for each in fight.up if gm or not each.hidden]
    current = min(up, key=lambda each: each.seat != seat).id if up else None
    running, ids = fight.current is not None, tuple(each.id for each in up)
    return FightView(seen, fight.round, fight.turn, running, current, fight.method, ids)


def _fighter(campaign: Campaign, fight: Fight, fighter: Fighter, *, gm: bool) -> FighterView:
    known = gm or fighter.seat is not None
    hp, down, counters = fighter.hp if known else None, fighter.down, fighter.counters if known else {}
    sheet = fight.sheets[fighter.sheet] if known and fighter.sheet is not None else None
    bearer: Bearer = fighter
    if fighter.character is not None:
        bearer = character = campaign.characters[fighter.character]
        hp, sheet, counters = character.counters.get(HP), character.sheet, character.counters
        down = hp is not None and hp.value <= 0
    return FighterView(
        fighter.id,
        fighter.name,
        fighter.score,
        fighter.seat,
        hp,
        down,
        fighter.hidden,
        (*(Effect(name) for name in bearer.conditions), *fighter.effects),
        fighter.character,
        card_name(fighter.card) if fighter.card else str(fighter.score),
        states_of(bearer, counters, down=down) if known else (),
        sheet,
        counters,
        bearer.acts if known else 0,
        fighter.pet,
    )


def states_of(bearer: Bearer, counters: dict[str, Counter], *, down: bool) -> tuple[str, ...]:
    wounds = counters.get(WOUNDS)
    states = (
        bearer.temporary and f"{bearer.temporary} temporary HP",
        wounds and wounds.value and f"{wounds} wounds",
        bearer.focus and f"concentrating on {bearer.focus}",
        down and any(bearer.death_saves) and death_words(*bearer.death_saves),
    )
    return tuple(state for state in states if isinstance(state, str) and state)


def fight_lines(fight: FightView) -> list[str]:
    lines = [fighter_line(fighter, acting=fighter.id in fight.up) for fighter in fight.fighters]
    return lines or ["Nobody has joined yet."]


def fighter_line(fighter: FighterView, *, acting: bool) -> str:
    parts = [f"{'▶️' if acting else '💀' if fighter.down else '▫️'} {fighter.place} · {fighter.name}"]
    parts += [f"{fighter.hp} HP"] if fighter.hp else []
    parts += fighter.states
    parts += [aside("hidden")] if fighter.hidden else []
    parts += (e.name if e.turns is None else f"{e.name} ({e.turns})" for e in fighter.effects)
    return " · ".join(parts)
