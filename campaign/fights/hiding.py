"""What is done to fighters: damage, healing, effects and hiding."""

from campaign.core.orders import OrderContext
from campaign.core.values import HP, Count, Counter, Dice, Name
from campaign.fights import events
from campaign.fights.add_fighters import christen, kind_of
from campaign.fights.state import Effect, Fighter
from campaign.fights.turns import FightOrder, Ids, Score, audience
from engine.errors import Refusal

MOST_EFFECTS = 10


class Damage(FightOrder, frozen=True, tag="damage"):
    """As older logs deal damage. `Inflict` has taken its place."""

    ids: Ids
    amount: Score
    heal: bool = False

    def carry_out(self, at: OrderContext) -> None:
        fighters = self.fighters(at, self.ids)
        if isinstance(self.amount, Dice):
            amount, text = at.roll(self.amount)
            unseen = all(fighter.hidden for fighter in fighters)
            at.tell(events.Rolled(self.room, text, only=at.campaign.gms if unseen else None))
        elif (amount := self.amount) < 1:
            raise Refusal("Give an amount of 1 or more, or dice such as 2d6+3.")
        for fighter in fighters:
            self._change(at, fighter, max(0, amount) * (1 if self.heal else -1))

    def _change(self, at: OrderContext, fighter: Fighter, change: int) -> None:
        only = audience(at, fighter)
        sheet: dict[Name, Counter] = (
            {} if fighter.character is None else at.character(fighter.character).counters
        )
        if HP in sheet:
            hp = sheet[HP] = sheet[HP].plus(change)
            at.tell(events.Hurt(self.room, fighter.name, change, hp, hp.value <= 0, only=only))
        elif fighter.hp:
            fighter.hp = fighter.hp.plus(change)
            at.tell(events.Hurt(self.room, fighter.name, change, None, fighter.down, only=only))
            at.tell(events.Health(self.room, fighter.name, fighter.hp, only=at.campaign.gms))
        else:
            # Without HP to count, the table is still told, so that one such target spoils no fireball.
            at.tell(events.Hurt(self.room, fighter.name, change, only=only))


class Affect(FightOrder, frozen=True, tag="affect"):
    """As older logs give effects. `Afflict` has taken its place."""

    ids: Ids
    effect: Name
    turns: Count | None = None

    def carry_out(self, at: OrderContext) -> None:
        for fighter in self.fighters(at, self.ids):
            others = [effect for effect in fighter.effects if effect.name != self.effect]
            only = audience(at, fighter)
            if self.turns == 0:
                if others == fighter.effects:
                    raise Refusal(f"{self.effect} is not on {fighter.name}.")
                fighter.effects = others
                at.tell(events.WoreOff(self.room, fighter.name, self.effect, only=only))
            elif len(others) >= MOST_EFFECTS:
                raise Refusal(f"{fighter.name} has {MOST_EFFECTS} effects. Lift one by giving it 0 rounds.")
            else:
                fresh = fighter in self.fight(at).up
                fighter.effects = [*others, Effect(self.effect, self.turns, fresh)]
                at.tell(events.Affected(self.room, fighter.name, self.effect, self.turns, only=only))


class Veil(FightOrder, frozen=True, tag="veil"):
    """Hide monsters from the players, or reveal them."""

    gm_only = True
    ids: Ids
    hidden: bool
    renumber: bool = False
    """Whether one that has never been seen takes the next number as it appears."""

    def carry_out(self, at: OrderContext) -> None:
        fighters = [fighter for fighter in self.fighters(at, self.ids) if fighter.seat is None]
        changing = [fighter for fighter in fighters if fighter.hidden != self.hidden]
        if not changing:
            raise Refusal(f"None of those is a {'visible' if self.hidden else 'hidden'} monster.")
        self.spring(at)
        for fighter in changing:
            fighter.hidden = self.hidden
            if self.renumber and not self.hidden and not fighter.name[-1].isdecimal():
                kin = sum(kind_of(each.name) == kind_of(fighter.name) for each in changing)
                christen(self.fight(at), fighter, alone=kin == 1)
            at.tell(events.Veiled(self.room, at.play.uncover(fighter.name), self.hidden))
