"""Rests, and the counters that they refill."""

import re
from typing import Annotated, Literal

from msgspec import Meta

from campaign.actions import events
from campaign.actions.conditions import lose_focus
from campaign.actions.harm import SAVES
from campaign.core.orders import OrderContext
from campaign.core.values import HP, Counter, Dice
from campaign.creatures.creature import Body, system_of
from campaign.fights.events import Rolled
from campaign.fights.turns import FightOrder, Ids
from campaign.rolls.ratings import Rating, rating_of
from engine.errors import Refusal
from engine.prose import strong

HIT_DICE = strong("Hit dice")


class TakeRest(FightOrder, frozen=True, tag="take-rest"):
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
        named = Body.own(at, self.room, self.characters)
        if busy := next((each for each in named if each.fighter and each.fight and each.fight.round), None):
            raise Refusal(f"{busy.name} is in a fight. The GM ends it with /init end.")
        bodies = [each for each in named if not (each.down and each.bearer.death_saves[1] >= SAVES)]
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
                body.bearer.temporary = 0
                lose_focus(at, body)
            if not body.down:
                body.bearer.death_saves = 0, 0
            if changed := {name: now for name, now in counters.items() if now != before[name]}:
                at.tell(events.Refreshed(self.room, body.name, changed))

    def _spend(self, at: OrderContext, body: Body) -> None:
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
            total, text = at.roll(Dice(f"1{sides[0]}{bonus:+}" if bonus else f"1{sides[0]}"))
            at.tell(Rolled(self.room, f"{body.name} spends a hit die: {text}"))
            counters[HP], counters[HIT_DICE] = counters[HP].plus(max(0, total)), left.plus(-1)
