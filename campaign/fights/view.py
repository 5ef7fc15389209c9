"""What one seat may know of a fight, and that in words."""

from msgspec import Struct

from campaign.core.state import Campaign
from campaign.creatures.creature import Creature, creature_of
from campaign.creatures.labels import label_of
from campaign.creatures.view import creature_view
from campaign.fights.cards import card_name
from decks.game_systems import Method
from engine.prose import aside


class FightView(Struct, frozen=True):
    fighters: tuple[Creature, ...]
    round: int
    turn: int
    running: bool
    method: Method
    up: tuple[int, ...]
    """The ids of all whose turn it is, but for hidden ones."""

    @property
    def acting(self) -> list[Creature]:
        return [each for each in self.fighters if each.id in self.up]


def fight_view(campaign: Campaign, room: int, seat: int | None, *, gm: bool) -> FightView:
    fight = campaign.fights[room]
    creatures = (creature_of(campaign, room, each) for each in fight.fighters if gm or not each.hidden)
    up = tuple(each.character or each.id for each in fight.up if gm or not each.hidden)
    seen = tuple(creature_view(each, seat, gm=gm) for each in creatures)
    return FightView(seen, fight.round, fight.turn, fight.current is not None, fight.method, up)


def fight_lines(fight: FightView) -> list[str]:
    lines = [fighter_line(each, acting=each.id in fight.up) for each in fight.fighters]
    return lines or ["Nobody has joined yet."]


def fighter_line(creature: Creature, *, acting: bool) -> str:
    fighter = creature.fighter
    assert fighter
    place = card_name(fighter.card) if fighter.card else fighter.score
    parts = [f"{'▶️' if acting else '💀' if creature.down else '▫️'} {place} · {creature.name}"]
    parts += [f"{creature.hp} HP"] if creature.hp else []
    parts += creature.states(with_wounds=True)
    parts += [aside("hidden")] if creature.hidden else []
    parts += (label_of(e.name) + ("" if e.turns is None else f" ({e.turns})") for e in creature.effects())
    return " · ".join(parts)
