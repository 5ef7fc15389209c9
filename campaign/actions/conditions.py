"""Conditions, which outlast a fight, effects that run out in one, and concentration, which keeps some up."""

from campaign.actions import events
from campaign.core.orders import OrderContext
from campaign.core.values import Count, Ids, Name
from campaign.creatures.creature import Creature, find
from campaign.creatures.finding import own
from campaign.creatures.labels import label_of
from campaign.creatures.state import MOST_CONDITIONS, Effect
from campaign.fights.events import WoreOff
from campaign.fights.turns import FightOrder
from engine.errors import Refusal


def impose(at: OrderContext, body: Creature, condition: Name, upheld_by: int | None = None) -> None:
    lasting = [each.name for each in body.effects() if each.fighter is None]
    if condition in body.sheet.immunities:
        at.tell(events.Unharmed(body.room, body.name, condition, only=body.only))
    elif condition not in lasting and len(lasting) < MOST_CONDITIONS:
        body.remove(condition)
        body.state.effects.append(Effect(condition, upheld_by=upheld_by))
        at.tell(events.Affected(body.room, body.name, condition, None, only=body.only))


def lift(at: OrderContext, body: Creature, condition: Name) -> None:
    if body.has(condition):
        body.remove(condition)
        at.tell(WoreOff(body.room, body.name, condition, only=body.only))


def end_concentration(at: OrderContext, body: Creature) -> None:
    if not (action := body.concentration):
        return
    body.remove(action, "concentration")
    at.tell(WoreOff(body.room, body.name, action, concentration=True, only=body.only))
    fight = at.campaign.fights.get(body.room)
    for number, state in (
        *at.campaign.characters.items(),
        *((f.id, f) for f in (fight.fighters if fight else ())),
    ):
        for effect in [each for each in state.effects if each.upheld_by == body.id]:
            if other := find(at.campaign, body.room, number):
                lift(at, other, effect.name)


class Afflict(FightOrder, frozen=True, tag="afflict"):
    """With no `turns` it is a condition, which stays until it is lifted. 0 lifts either kind."""

    newcomers = "play"
    ids: Ids
    effect: Name
    turns: Count | None = None
    at_start: bool = False
    clock: int | None = None
    """The fighter whose turns are counted, if not its bearer."""

    def carry_out(self, at: OrderContext) -> None:
        bodies = own(at, self.room, self.ids)
        if self.turns == 0:
            self._lift(at, bodies)
            return
        for body in bodies:
            if not body.has(self.effect) and len(body.effects()) >= MOST_CONDITIONS:
                raise Refusal(f"{body.name} has {MOST_CONDITIONS} effects. Lift one by giving it 0 rounds.")
            if self.turns is not None:
                self._time(at, body)
            elif any((each.name, each.fighter) == (self.effect, None) for each in body.effects()):
                at.tell(events.Affected(self.room, body.name, self.effect, None, only=body.only))
            else:
                impose(at, body, self.effect)

    def _lift(self, at: OrderContext, bodies: list[Creature]) -> None:
        if not any(body.has(self.effect) or body.concentration == self.effect for body in bodies):
            raise Refusal(
                f"{label_of(self.effect)} is not on {bodies[0].name if len(bodies) == 1 else 'any of those'}."
            )
        for body in bodies:
            if body.concentration == self.effect:
                end_concentration(at, body)
            lift(at, body, self.effect)

    def _time(self, at: OrderContext, body: Creature) -> None:
        if not body.fighter:
            raise Refusal(f"{body.name} is in no fight, so there are no rounds to count. Leave them out.")
        body.remove(self.effect)
        other = find(at.campaign, self.room, self.clock)
        clock = other.fighter.id if other and other.fighter else None
        up = at.campaign.fights[self.room].up
        fresh = not self.at_start and any(each.id == (clock or body.fighter.id) for each in up)
        body.state.effects.append(
            Effect(self.effect, "condition", body.fighter.id, self.turns, fresh, self.at_start, clock)
        )
        at.tell(events.Affected(self.room, body.name, self.effect, self.turns, only=body.only))
