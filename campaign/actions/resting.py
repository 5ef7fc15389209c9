"""Rests, and the counters that they refill."""

import re
from typing import Annotated, Literal

from msgspec import Meta

from campaign.actions import events
from campaign.actions.conditions import end_concentration
from campaign.actions.harm import SAVES
from campaign.actions.throws import system_of
from campaign.core.orders import OrderContext
from campaign.core.values import Counter, Ids, RollSpec
from campaign.creatures.creature import Creature
from campaign.creatures.finding import own
from campaign.creatures.labels import HIT_DICE, HP
from campaign.fights.turns import FightOrder
from campaign.rolls.ratings import Rating, rating_of
from engine.errors import Refusal


class TakeRest(FightOrder, frozen=True, tag="take-rest"):
    newcomers = "play"
    characters: Ids
    kind: Literal["short", "long"]
    hit_dice: Annotated[int, Meta(ge=0, le=40)] = 0
    """The most that each spends. They stop once they are well."""

    def carry_out(self, at: OrderContext) -> None:
        game = system_of(at).game
        if (rest := game.rests.get(self.kind)) is None:
            raise Refusal(f"{game.title} has no {self.kind} rest. Change counters with /character counter.")
        if self.hit_dice and rest.hit_dice != "spend":
            raise Refusal(f"No hit dice are spent in a {self.kind} rest of {game.title}. Leave them out.")
        named = own(at, self.room, self.characters)
        if busy := next(
            (each for each in named if each.fighter and at.campaign.fights[self.room].round), None
        ):
            raise Refusal(f"{busy.name} is in a fight. The GM ends it with /init end.")
        bodies = [each for each in named if not (each.down and each.state.death_saves[1] >= SAVES)]
        if not bodies:
            raise Refusal("The dead do not rest. To bring somebody back, use /init heal.")
        unspent = rest.hit_dice == "spend" and not self.hit_dice
        at.tell(events.Rested(self.room, tuple(body.name for body in bodies), self.kind, unspent))
        for body in bodies:
            if body.character is None:
                continue
            counters, before = body.counters, dict(body.counters)
            for name, needs in body.character.rests.items():
                if name in counters and self.kind in ("long", needs):
                    counters[name] = counters[name].filled()
            if HP in counters:
                counters[HP] = counters[HP].filled() if rest.heals == "all" else counters[HP].plus(rest.heals)
            if rest.hit_dice == "regain" and (left := counters.get(HIT_DICE)):
                counters[HIT_DICE] = left.plus(max(1, (left.most or 0) // 2))
            self._spend(at, body)
            if self.kind == "long":
                body.state.temporary = 0
                end_concentration(at, body)
            if not body.down:
                body.state.death_saves = 0, 0
            if changed := {name: now for name, now in counters.items() if now != before[name]}:
                at.tell(events.Refreshed(self.room, body.name, changed))

    def _spend(self, at: OrderContext, body: Creature) -> None:
        counters, sides = body.counters, re.search("d[0-9]+", body.sheet.hit_dice)
        if self.hit_dice and not (sides and HP in counters and HIT_DICE in counters):
            if len(self.characters) == 1:
                raise Refusal(
                    f"{body.name} has no hit dice. Import the sheet with a line like Hit Dice: 5d10."
                )
            return
        bonus = (rating_of(system_of(at).game.checks, body.sheet, "con") or Rating()).bonus
        for _ in range(self.hit_dice):
            left: Counter = counters[HIT_DICE]
            if not sides or left.value < 1 or counters[HP] == counters[HP].filled():
                return
            rolled = at.roll(RollSpec(f"1{sides[0]}{bonus:+}" if bonus else f"1{sides[0]}"))
            at.tell(events.Rolled(self.room, rolled, body.name, "hit die"))
            counters[HP], counters[HIT_DICE] = counters[HP].plus(max(0, rolled.total)), left.plus(-1)
