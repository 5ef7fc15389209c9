"""Conditions, which outlast a fight, effects that run out in one, and concentration, which keeps some up."""

from contextlib import suppress

from campaign.actions import events
from campaign.core.orders import OrderContext
from campaign.core.values import Count, Name
from campaign.creatures.creature import Body
from campaign.fights.events import Affected, WoreOff
from campaign.fights.hiding import MOST_EFFECTS
from campaign.fights.state import Effect
from campaign.fights.turns import FightOrder, Ids
from engine.errors import Refusal


def impose(at: OrderContext, body: Body, condition: Name) -> bool:
    """False if nothing changed."""
    if condition in body.sheet.immunities:
        at.tell(events.Unharmed(body.room, body.name, condition, only=body.only))
        return False
    if condition in body.bearer.conditions or len(body.bearer.conditions) >= MOST_EFFECTS:
        return False
    _remove(body, condition)
    body.bearer.conditions.append(condition)
    at.tell(Affected(body.room, body.name, condition, None, only=body.only))
    return True


def lift(at: OrderContext, body: Body, condition: Name) -> None:
    if body.has(condition):
        _remove(body, condition)
        at.tell(WoreOff(body.room, body.name, condition, only=body.only))


def _remove(body: Body, condition: Name) -> None:
    body.bearer.conditions = [each for each in body.bearer.conditions if each != condition]
    if body.fighter:
        body.fighter.effects = [each for each in body.fighter.effects if each.name != condition]


def lose_focus(at: OrderContext, body: Body) -> None:
    bearer = body.bearer
    if bearer.focus:
        at.tell(WoreOff(body.room, body.name, f"Concentration on {bearer.focus}", only=body.only))
    for target, condition in bearer.upheld:
        with suppress(Refusal):  # It has left the fight.
            lift(at, Body(at, body.room, target), condition)
    bearer.focus, bearer.upheld = "", []


class Afflict(FightOrder, frozen=True, tag="afflict"):
    """With no `turns` it is a condition, which stays until it is lifted. 0 lifts either kind."""

    ids: Ids
    effect: Name
    turns: Count | None = None
    at_start: bool = False
    clock: int | None = None
    """The fighter whose turns are counted, if not its bearer."""

    def carry_out(self, at: OrderContext) -> None:
        bodies = Body.own(at, self.room, self.ids)
        if self.turns == 0:
            self._lift(at, bodies)
            return
        for body in bodies:
            effects = body.fighter.effects if body.fighter else []
            if not body.has(self.effect) and len(effects) + len(body.bearer.conditions) >= MOST_EFFECTS:
                raise Refusal(f"{body.name} has {MOST_EFFECTS} effects. Lift one by giving it 0 rounds.")
            if self.turns is not None:
                self._time(at, body)
            elif self.effect in body.bearer.conditions:
                at.tell(Affected(self.room, body.name, self.effect, None, only=body.only))
            else:
                impose(at, body, self.effect)

    def _lift(self, at: OrderContext, bodies: list[Body]) -> None:
        if not any(body.has(self.effect) or body.bearer.focus == self.effect for body in bodies):
            raise Refusal(
                f"{self.effect} is not on {bodies[0].name if len(bodies) == 1 else 'any of those'}."
            )
        for body in bodies:
            if body.bearer.focus == self.effect:
                lose_focus(at, body)
            lift(at, body, self.effect)

    def _time(self, at: OrderContext, body: Body) -> None:
        if not (body.fighter and body.fight):
            raise Refusal(f"{body.name} is in no fight, so there are no rounds to count. Leave them out.")
        _remove(body, self.effect)
        fresh = not self.at_start and any(
            each.id == (self.clock or body.fighter.id) for each in body.fight.up
        )
        body.fighter.effects.append(Effect(self.effect, self.turns, fresh, self.at_start, self.clock))
        at.tell(Affected(self.room, body.name, self.effect, self.turns, only=body.only))
