"""The order of a fight: who is in it, and whose turn it is. Each room has its own."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from campaign.core.orders import OrderContext
from campaign.core.values import Counter, Dice, Name
from campaign.fights import events
from campaign.fights.state import Fighter
from campaign.fights.turns import MOST_FIGHTERS, FightOrder, Ids, Score, audience
from engine.errors import Refusal, Stale
from engine.prose import who


class StartFight(FightOrder, frozen=True, tag="start-fight"):
    gm_only = True

    def carry_out(self, at: OrderContext) -> None:
        if not self.prepared(at).ambush:
            raise Refusal("There is a fight here already. /init show has it, and /init end ends it.")
        self.spring(at)


class EndFight(FightOrder, frozen=True, tag="end-fight"):
    gm_only = True

    def carry_out(self, at: OrderContext) -> None:
        fight = self.fight(at)
        at.tell(events.FightOver(self.room, fight.round, only=at.campaign.gms if fight.ambush else None))
        del at.campaign.fights[self.room]


class BringFight(FightOrder, frozen=True, tag="bring-fight"):
    """From a room that the table no longer serves, such as a deleted thread."""

    gm_only = True
    source: int

    def carry_out(self, at: OrderContext) -> None:
        campaign = at.campaign
        if self.source not in campaign.fights:
            raise Stale("That fight has been brought somewhere already, or is over.")
        if self.room in campaign.fights:
            raise Refusal(
                "There is a fight here already. Bring the other to a thread, or /init end this one."
            )
        fight = campaign.fights[self.room] = campaign.fights.pop(self.source)
        for ticket, result in campaign.pending.items():
            if result.room == self.source:
                campaign.pending[ticket] = replace(result, room=self.room)
        at.tell(events.FightBrought(self.room, only=campaign.gms if fight.ambush else None))


class JoinFight(FightOrder, frozen=True, tag="join-fight"):
    """With the character being played, or as oneself. Only a fixed score can replace an earlier one."""

    score: Score
    keep_turns: bool = False
    """Whether a change of places leaves everybody one turn in the round."""
    character: int | None = None
    """Another of the player's own, such as a familiar."""

    def carry_out(self, at: OrderContext) -> None:
        self.spring(at)
        character, at.me.here = self.character or at.me.character, True
        name = who(at.seat) if character is None else at.own(character).name
        known = (f for f in self.fight(at).fighters if (f.seat, f.character) == (at.seat, character))
        fighter = next((each for each in known if not each.pet), None)
        if fighter and self.fight(at).method != "rolled":
            raise Stale(f"{name} is in this fight already. To go later, press Delay on your turn.")
        if fighter and self.keep_turns:
            self.fight(at).note_turns()
        if fighter and isinstance(self.score, Dice):
            raise Stale(f"{name} is in this fight already. To change places, give /init join a number.")
        self.enter(at, fighter or Fighter(at.next_id(), name, 0, None, at.seat, character), self.score)


class AddMonsters(FightOrder, frozen=True, tag="add-monsters"):
    """As older logs add monsters. `Muster` has taken its place."""

    gm_only = True
    name: Name
    score: Score
    number: Annotated[int, Meta(ge=1, le=MOST_FIGHTERS)] = 1
    hp: Score | None = None
    hidden: bool = False

    def carry_out(self, at: OrderContext) -> None:
        taken = {fighter.name for fighter in self.prepared(at).fighters}
        if not self.hidden:
            self.spring(at)
        names = [f"{self.name} {n}" for n in range(1, 2 * MOST_FIGHTERS + 2)]
        if self.name in taken:
            del names[0]
        elif self.number == 1 and not taken.intersection(names):
            names = [self.name]
        for name in [name for name in names if name not in taken][: self.number]:
            fighter = Fighter(at.next_id(), name, 0, hidden=self.hidden)
            self.enter(at, fighter, self.score)
            if self.hp is not None:
                most = max(1, at.roll(self.hp)[0] if isinstance(self.hp, Dice) else self.hp)
                fighter.hp = Counter(most, most)
                at.tell(events.Health(self.room, name, fighter.hp, only=at.campaign.gms))


class EndTurn(FightOrder, frozen=True, tag="end-turn"):
    """With block turns, a player ends those of their own fighters, and a GM with none ends the side's."""

    turn: int
    actor: int | None = None
    """The one character or pet whose turn ends."""

    def carry_out(self, at: OrderContext) -> None:
        fight = self.fight(at)
        if self.turn != fight.turn:
            raise Stale("That turn has ended already, so nothing was changed.")
        own = [f for f in fight.up if f.seat == at.seat and self.actor in (None, f.id, f.character)]
        if not (own or at.me.gm):
            raise Refusal("It is not your turn." if fight.up else "The GM begins the first round.")
        if not fight.fighters:
            raise Refusal("Nobody is in this fight yet. Press Join, or use /init add.")
        self.spring(at)
        ending = own or fight.up
        for fighter in ending:
            self.wear(at, fighter, at_start=False)
        fight.block = [each.id for each in fight.up if each not in ending]
        for fighter in ending if fight.block else ():
            at.tell(events.TurnEnded(self.room, fighter.name, only=audience(at, fighter)))
        self.advance(at)


class RemoveFighters(FightOrder, frozen=True, tag="remove-fighters"):
    ids: Ids

    def carry_out(self, at: OrderContext) -> None:
        fight = self.fight(at)
        for fighter in self.fighters(at, self.ids):
            at.tell(events.Left(self.room, fighter.name, only=audience(at, fighter)))
        if fight.current in self.ids:
            self.advance(at, skipping=self.ids)
        fight.fighters = [fighter for fighter in fight.fighters if fighter.id not in self.ids]


class Reroll(FightOrder, frozen=True, tag="reroll"):
    """Everybody who rolled rolls again, and the next round begins. Fixed scores stay."""

    gm_only = True

    def carry_out(self, at: OrderContext) -> None:
        fight = self.fight(at)
        rolling = [(f, f.dice or f.score) for f in fight.fighters if f.dice or fight.method != "rolled"]
        fight.sides = {}
        if not rolling:
            raise Refusal("Nobody in this fight rolled for their place.")
        for fighter, dice in rolling:
            self.enter(at, fighter, dice)
        if fight.acting:
            fight.current = None
            self.advance(at)
