"""What a blow does to whoever it lands on: damage, wounds, healing, and dying."""

from collections import Counter as Tally

from campaign.actions import events, throws
from campaign.actions.conditions import end_concentration, impose, lift
from campaign.actions.state import TargetResult
from campaign.actions.throws import system_of
from campaign.core.orders import OrderContext
from campaign.core.values import Counter, Ids, RollSpec, Score
from campaign.creatures.creature import Creature, find
from campaign.creatures.finding import own
from campaign.creatures.labels import HP, WOUNDS, id_of
from campaign.fights.events import Health
from campaign.fights.turns import FightOrder
from decks.game_systems import Harm
from engine.errors import Refusal

SAVES = 3
"""Death saves, of either kind, that settle it."""


def land(at: OrderContext, room: int, blow: TargetResult) -> None:
    body = find(at.campaign, room, blow.target)
    if body is None:
        return
    rules = at.campaign.system.game.harm if at.campaign.system else Harm()
    if blow.damage:
        _hurt(at, body, blow, rules)
    if blow.healing is not None and blow.temporary:
        kept = body.state.temporary > blow.healing
        body.state.temporary = max(body.state.temporary, blow.healing)
        at.tell(events.Shielded(room, body.name, body.state.temporary, kept, only=body.only))
    elif blow.healing is not None:
        heal(at, body, blow.healing, rules)
    if blow.condition and not (blow.damage and body.down and not body.character):
        holder = find(at.campaign, room, blow.holder)
        impose(at, body, blow.condition, holder.id if holder and holder.concentration else None)


def _after_defences(body: Creature, blow: TargetResult, rules: Harm) -> tuple[int, list[events.Reason]]:
    """The damage that gets through, and what changed it."""
    sheet, total, notes, by_type = body.sheet, 0, list[events.Reason](), Tally[str]()
    for kind, amount in blow.damage:
        by_type[kind] += amount
    for kind, amount in by_type.items():
        if kind in sheet.immunities:
            notes.append(("immune", kind))
            continue
        resists, suffers = kind in sheet.resistances, kind in sheet.vulnerabilities
        total += amount // (1 + resists) * (1 + suffers)
        notes += [("resists", kind)] if resists else []
        notes += [("vulnerable", kind)] if suffers else []
    if rules.armour and (armour := body.stat(rules.armour) or 0) > 0:
        total = max(0, total - armour)
        notes.append(("armour", ""))
    return total, notes


def _hurt(at: OrderContext, body: Creature, blow: TargetResult, rules: Harm) -> None:
    amount, notes = _after_defences(body, blow, rules)
    if rules.toughness and (toughness := body.stat(rules.toughness)) is not None:
        _wound(at, body, amount - toughness, rules)
        return
    soaked, before = min(amount, body.state.temporary), body.hp
    body.state.temporary -= soaked
    notes += [("soaked", soaked)] if soaked else []
    if before:
        body.counters[HP] = before.plus(soaked - amount)
    _tell(at, body, -amount, tuple(notes))
    if rules.major and before and before.most and amount * 2 >= before.most and body.character:
        impose(at, body, id_of(rules.major))
    if rules.out and body.down and body.has(id_of(rules.major)):
        impose(at, body, id_of(rules.out))
    if rules.death_saves and body.character and before and body.down and amount > soaked:
        _weaken(at, body, before, amount - soaked, blow.critical)
    if body.concentration and amount and (body.down or not _keeps_concentrating(at, body, amount, rules)):
        end_concentration(at, body)


def _tell(
    at: OrderContext, body: Creature, change: int, reasons: tuple[events.Reason, ...], *, healed: bool = False
) -> None:
    secret = body.seat is None
    shown = None if secret else body.hp
    at.tell(events.Hurt(body.room, body.name, change, shown, body.down, healed, reasons, only=body.only))
    if secret and body.hp:
        at.tell(Health(body.room, body.name, body.hp, only=at.campaign.gms))


def _wound(at: OrderContext, body: Creature, over: int, rules: Harm) -> None:
    """Damage that reaches Toughness stuns, and wounds whoever was stunned already. Each step above wounds."""
    if over < 0:
        at.tell(events.Unharmed(body.room, body.name, only=body.only))
        return
    wounds, out = over // rules.step or int(body.has(id_of(rules.stunned))), False
    if wounds:
        had = body.counters.get(WOUNDS, Counter(0, rules.wounds if body.character else 0))
        out = had.value + wounds > (had.most or 0)
        if had.most:
            body.counters[WOUNDS] = had.plus(wounds)
        at.tell(events.Wounded(body.room, body.name, wounds, out, only=body.only))
    if out and not body.character:
        body.counters[HP] = Counter(0, 1)
    else:
        impose(at, body, id_of(rules.out if out else rules.stunned))


def _weaken(at: OrderContext, body: Creature, before: Counter, amount: int, critical: bool) -> None:
    """Damage left over that equals the maximum kills. Any damage at 0 HP is a failed save, or two."""
    saved, failed = body.state.death_saves if before.value <= 0 else (0, 0)
    if before.most and amount - max(0, before.value) >= before.most:
        failed = SAVES
    elif before.value <= 0:
        saved, failed = saved % SAVES, min(SAVES, failed + 1 + critical)
    body.state.death_saves = saved, failed
    at.tell(events.Dying(body.room, body.name, saved, failed))


def _keeps_concentrating(at: OrderContext, body: Creature, amount: int, rules: Harm) -> bool:
    if not rules.concentration:
        return True
    needed = min(30, max(10, amount // 2))
    kept, rolled = throws.save(at, body, rules.concentration, needed)
    at.tell(
        events.Saved(
            body.room, body.name, rules.concentration, rolled, body.concentration, needed, only=body.only
        )
    )
    return kept


def heal(at: OrderContext, body: Creature, amount: int, rules: Harm) -> None:
    if rules.toughness and (had := body.counters.get(WOUNDS)):
        now = body.counters[WOUNDS] = had.plus(-amount)
        at.tell(events.Wounded(body.room, body.name, now.value - had.value, only=body.only))
        if amount:
            lift(at, body, id_of(rules.out))
        return
    dead = body.down and body.state.death_saves[1] >= SAVES
    if dead and not at.me.gm:
        raise Refusal(f"{body.name} is dead. Only the GM can bring them back, with /init heal.")
    if hp := body.hp:
        now = body.counters[HP] = hp.plus(amount)
        # What a monster really gained would give its HP away.
        amount = amount if body.seat is None else now.value - hp.value
    if not body.down:
        body.state.death_saves = 0, 0
    _tell(at, body, amount, (("revived", ""),) if dead and not body.down else (), healed=True)


class Inflict(FightOrder, frozen=True, tag="inflict"):
    """Damage or healing by hand, in a fight or out of one. Dice are rolled once for all."""

    newcomers = "own"
    words = "known"
    ids: Ids
    amount: Score
    heal: bool = False
    kind: str = ""
    """The type of the damage."""
    temporary: bool = False

    def carry_out(self, at: OrderContext) -> None:
        bodies = own(at, self.room, self.ids)
        if isinstance(self.amount, RollSpec):
            amount = (rolled := at.roll(self.amount)).total
            at.tell(
                events.Rolled(
                    self.room, rolled, only=at.campaign.gms if all(b.hidden for b in bodies) else None
                )
            )
        elif (amount := self.amount) < 1:
            raise Refusal("Give an amount of 1 or more, or dice such as 2d6+3.")
        for body in bodies:
            if self.heal:
                land(at, self.room, TargetResult(body.id, healing=max(0, amount), temporary=self.temporary))
            else:
                land(at, self.room, TargetResult(body.id, ((self.kind, max(0, amount)),)))


class DeathSave(FightOrder, frozen=True, tag="death-save"):
    """10 or more succeeds. A 1 fails twice, and a 20 brings back 1 HP."""

    newcomers = "play"
    character: int
    after: int | None = None
    """How often it had acted, so that a double click counts once."""

    def carry_out(self, at: OrderContext) -> None:
        rules, [body] = system_of(at).game.harm, own(at, self.room, (self.character,))
        saved, failed = body.state.death_saves
        if not (rules.death_saves and body.character and body.down) or SAVES in (saved, failed):
            raise Refusal(f"{body.name} has no death save to make.")
        body.state.act(self.after)
        face = (rolled := at.roll(RollSpec("1d20"))).total
        if face == 20:
            at.tell(events.Rolled(self.room, rolled, body.name, "death save"))
            heal(at, body, 1 - (body.hp.value if body.hp else 0), rules)
            return
        saved, failed = saved + (face >= 10), min(SAVES, failed + (face < 10) + (face == 1))
        body.state.death_saves = saved, failed
        at.tell(events.Dying(self.room, body.name, saved, failed, rolled))
