"""An attack, a spell or a feature, from the roll to hit to the damage."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from campaign.actions import events, throws
from campaign.actions.conditions import end_concentration
from campaign.actions.harm import land
from campaign.actions.state import Pending, TargetResult
from campaign.actions.throws import system_of
from campaign.core import hooks
from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.state import Campaign
from campaign.core.values import RollSpec
from campaign.core.view import TableView
from campaign.core.waits import TableWait
from campaign.creatures.creature import Creature, find
from campaign.creatures.finding import each_of, own, seen
from campaign.creatures.labels import label_of
from campaign.creatures.state import Effect
from campaign.fights.cards import is_joker
from campaign.fights.initiative import EndTurn
from campaign.fights.turns import MOST_FIGHTERS, FightOrder
from campaign.inventory.inventory import Inventory
from campaign.rolls.building import build_check
from campaign.rolls.ratings import rated, rating_of
from decks.sheets import Action, Damage
from engine.errors import Refusal, Stale
from engine.prose import count

MOST_PENDING = 10
"""Beyond this, the oldest result that waits for the GM lapses."""


class Act(FightOrder, frozen=True, tag="act"):
    words = "known"
    actor: int
    action: Action
    """As on the actor's sheet, with any extra damage and the slot that it is cast from."""
    targets: Annotated[tuple[int, ...], Meta(max_length=MOST_FIGHTERS)] = ()
    """One that is named twice is rolled against twice, if there is a roll to hit."""
    ticket: int = 0
    edge: Literal[-1, 0, 1] = 0
    to_hit: str = ""
    """Dice that are added to the roll to hit."""
    after: int | None = None
    """How often the actor had acted, so that a double click counts once."""

    def carry_out(self, at: OrderContext) -> None:
        [actor], targets = own(at, self.room, (self.actor,)), seen(at, self.room, self.targets)
        action, harm = self.action, system_of(at).game.harm
        if actor.down and actor.seat is not None and harm.death_saves:
            raise Refusal(f"{actor.name} is at 0 HP, and cannot act until healed.")
        actor.state.act(self.after)
        self._pay(at, actor)
        if actor.hidden and any(not target.hidden for target in targets):
            self.reveal_fight(at)
        self._announce(at, actor, targets)
        if action.concentration and harm.concentration:
            end_concentration(at, actor)
            actor.state.effects.append(Effect(action.name, "concentration"))
        if action.bonus is None and not action.skill:
            self._settle(at, self._spread(at, actor, targets), unknown=False)
            return
        aimed: list[Creature | None] = [*each_of(at, self.room, self.targets)] or [None]
        results = [self._strike(at, actor, target, several=len(aimed) > 1) for target in aimed]
        self._settle(at, [blow for blow, _ in results if blow], any(unknown for _, unknown in results))

    def for_newcomers(self, view: TableView, content: TableContent) -> str:
        action, seats, actor = self.action, view.seats_of(self.targets), view.characters.get(self.actor)
        if set(seats) - {view.seat} and (action.damage or action.condition):
            return ""
        return "own" if (seats and action.damage) or (actor and action.uses in actor.items) else "play"

    def _pay(self, at: OrderContext, actor: Creature) -> None:
        action = self.action
        if action.recharge:
            if actor.has(action.name, "recharge"):
                raise Refusal(f"{action.name} has not recharged yet.")
            if not actor.character:
                actor.state.effects.append(Effect(action.name, "recharge", least=action.recharge))
        if (left := actor.counters.get(action.uses)) is not None:
            if left.value < 1:
                raise Refusal(f"{actor.name} has used up {label_of(action.uses)}. /rest may bring that back.")
            actor.counters[action.uses] = left.plus(-1)
        elif actor.character and action.uses in actor.character.items:
            Inventory(at, actor.id).add_item(action.uses, -1)

    def _only(self, at: OrderContext, actor: Creature, targets: list[Creature]) -> tuple[int, ...] | None:
        """Dice are for the GMs alone if nobody whom the players can see has a part in them."""
        return at.campaign.gms if all(body.hidden for body in targets or [actor]) else None

    def _announce(self, at: OrderContext, actor: Creature, targets: list[Creature]) -> None:
        action, names = self.action, tuple(t.name for t in targets if not t.hidden and t.id != actor.id)
        told = events.Acted(self.room, actor.name, action.name, names, only=actor.only)
        if actor.seat is not None and action.uses in actor.counters:
            told = replace(told, counter=action.uses, left=actor.counters[action.uses])
        at.tell(
            replace(told, unresolved="wholly" if action.left_to_gm else "partly" if action.partly else "")
        )
        if actor.hidden and names:
            at.tell(events.AttackedUnseen(self.room, names))

    def _blow(self, actor: Creature, target: Creature) -> TargetResult:
        holder = actor.id if self.action.concentration else None
        return TargetResult(target.id, condition=self.action.condition, holder=holder)

    def _saves(self, at: OrderContext, target: Creature) -> bool:
        if (save := self.action.save) is None:
            return False
        saved, rolled = throws.save(at, target, save.stat, save.dc)
        at.tell(events.Saved(self.room, target.name, save.stat, rolled, only=target.only))
        return saved

    def _strike(
        self, at: OrderContext, actor: Creature, target: Creature | None, *, several: bool
    ) -> tuple[TargetResult | None, bool]:
        """What a hit does, and whether the GM must say if it is one, as the target has no defence."""
        system, action = system_of(at), self.action
        game, only = system.game, self._only(at, actor, [target] if target else [])
        rating = rating_of(game.checks, actor.sheet, action.skill) if action.skill else None
        if rating is None and action.bonus is None:
            raise Refusal(f"{actor.name} has no rating in {action.skill}. Add it with /character import.")
        rating = rating or rated(game.checks, action.bonus or 0)
        joker = game.turns.joker if actor.fighter and is_joker(actor.fighter.card) else 0
        guarded = game.attacks.defence and (
            not game.attacks.defended or action.skill in game.attacks.defended
        )
        defence = target.stat(game.attacks.defence) if target and guarded else None
        check = build_check(game, actor, rating._replace(bonus=rating.bonus + joker), self.edge)
        verdict, rolled = throws.throw(at, system.attack, check, defence, self.to_hit)
        at.tell(events.AttackRolled(self.room, rolled, target.name if target and several else "", only=only))
        if verdict.success is False:
            return None, False
        critical = verdict.critical or verdict.outcome in game.attacks.critical_outcomes
        parts = action.damage
        if joker and parts:
            parts = (Damage(f"{parts[0].dice}+{joker}", parts[0].type), *parts[1:])
        dealt = throws.damage(at, self.room, parts, only, critical=critical)
        if target is None:
            return None, False
        blow = replace(self._blow(actor, target), damage=dealt, critical=critical)
        unknown = bool(guarded) and defence is None and not (critical and verdict.success)
        return replace(blow, condition="") if self._saves(at, target) else blow, unknown

    def _spread(self, at: OrderContext, actor: Creature, targets: list[Creature]) -> list[TargetResult]:
        """With no roll to hit, the dice are rolled once for all, and each target makes its own save."""
        action, only, blows, healing = self.action, self._only(at, actor, targets), [], None
        dealt = throws.damage(at, self.room, action.damage, only, critical=False)
        if action.healing:
            healing = (rolled := at.roll(RollSpec(action.healing))).total
            at.tell(events.Rolled(self.room, rolled, only=only))
        for target in targets:
            blow = replace(self._blow(actor, target), damage=dealt)
            if healing is not None:
                blow = replace(blow, healing=max(0, healing), temporary=action.temporary)
            if not self._saves(at, target):
                blows.append(blow)
            elif action.save and action.save.half:
                blows.append(TargetResult(target.id, tuple((kind, amount // 2) for kind, amount in dealt)))
        return blows

    def _settle(self, at: OrderContext, blows: list[TargetResult], unknown: bool) -> None:
        blows = [blow for blow in blows if blow.damage or blow.condition or blow.healing is not None]
        if blows and (unknown or (at.campaign.confirming and not at.me.gm)):
            pending = at.campaign.pending
            pending[self.ticket] = Pending(self.room, self.action.name, tuple(blows))
            if len(pending) > MOST_PENDING:
                del pending[next(iter(pending))]
            hit = seen(at, self.room, (blow.target for blow in blows))
            at.tell(events.Awaiting(self.room, self.ticket, unknown, only=self._only(at, hit[0], hit)))
            return
        for blow in blows:
            land(at, self.room, blow)


class Confirm(TableOrder, frozen=True, tag="confirm"):
    gm_only = True
    ticket: int
    apply: bool = True

    def carry_out(self, at: OrderContext) -> None:
        if (pending := at.campaign.pending.pop(self.ticket, None)) is None:
            raise Stale("That result has been settled already, or has lapsed.")
        blows = [
            blow for blow in pending.blows if self.apply and find(at.campaign, pending.room, blow.target)
        ]
        for blow in blows:
            land(at, pending.room, blow)
        if not blows:
            at.tell(events.Dismissed(pending.room, pending.action))


class TakeTurn(TableOrder, frozen=True, tag="take-turn"):
    """An action that a player left with the bot, and the end of that turn."""

    words = "known"
    act: Act
    turn: int

    def carry_out(self, at: OrderContext) -> None:
        self.act.carry_out(at)
        EndTurn(self.act.room, self.turn, self.act.actor).carry_out(at)

    def for_newcomers(self, view: TableView, content: TableContent) -> str:
        return self.act.for_newcomers(view, content)


@hooks.waits
def waits(campaign: Campaign) -> Iterator[TableWait]:
    for room in dict.fromkeys(result.room for result in campaign.pending.values()):
        tickets = [ticket for ticket, result in campaign.pending.items() if result.room == room]
        wait = TableWait.of(
            "result", tickets[0], f"to apply or dismiss {count(len(tickets), 'result')}", room
        )
        yield from replace(wait, key=f"result:{room}").for_gms(campaign)
