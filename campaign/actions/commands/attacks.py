"""Orders for an attack, a spell or a rest: who acts, with what, and on whom."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from campaign.actions import acting, harm, resting
from campaign.actions.commands.harm import effect_names, with_type
from campaign.actions.harm import SAVES
from campaign.actions.throws import NO_SYSTEM
from campaign.commands import naming
from campaign.commands.builder import OrderBuilder
from campaign.commands.reader import TableReader
from campaign.core.orders import TableOrder
from campaign.core.values import Name
from campaign.creatures.creature import Creature
from campaign.creatures.labels import death_words
from campaign.creatures.state import Character
from campaign.fights.commands.targets import creature_names, creatures_named, in_full
from campaign.fights.turns import MOST_FIGHTERS
from decks.content import key_of
from decks.sheets import Action, Damage, slots
from engine.errors import Refusal
from engine.prose import listing, strong

Edge = Literal[-1, 0, 1]
_TYPED_ATTACK = re.compile(r"\s*([+-][0-9]{1,3})(?: to hit)?[, ]+([0-9]*d[0-9].*)", re.IGNORECASE)


def actor(table: TableReader, number: int) -> Creature:
    """A character, a monster or a pet that the person may act with. Its sheet has its remedies too."""
    found = table.creature(number)
    if found and not found.character:
        if found.seat != table.view.seat or found.seat is None:
            table.require_gm()
        return found
    own = table.own_sheet(found.id if found else number)
    found = found or Creature.of(number, own)
    return replace(found, sheet=replace(found.sheet, actions=(*found.sheet.actions, *_remedies(table, own))))


def _remedies(table: TableReader, own: Character) -> Iterable[Action]:
    def singular(name: str) -> str:
        return re.sub(r"s\b", "", key_of(name))

    known = {singular(name): dice for name, dice in table.game.remedies.items()}
    heals = ((item, known.get(singular(table.text(item)))) for item in own.items)
    return [Action(item, healing=dice, uses=item) for item, dice in heals if dice]


def usual_actor(table: TableReader) -> int | None:
    """Whoever's turn it is, if the person runs them, or else the character being played."""
    seen, up = table.view, table.fight.acting if table.fight else []
    run = [each for each in up if (seen.me.gm if each.seat is None else each.seat == seen.seat)]
    if len(run) == 1:
        return run[0].id
    return None if any(each.seat is None for each in run) else seen.me.character


def actor_names(table: TableReader) -> dict[int, str]:
    seen = table.view
    run = (f for f in table.fighters if not f.character and (seen.me.gm or (f.pet and f.seat == seen.seat)))
    return {each.id: table.text(each.name) for each in run} | table.characters(own=not seen.me.gm)


def action_names(table: TableReader, by: str | None = None) -> Iterable[str]:
    number = naming.same(by, actor_names(table)) if by else usual_actor(table)
    return [table.text(each.name) for each in actor(table, number).sheet.actions] if number else []


def slot_levels(table: TableReader, who: Creature, action: Action) -> dict[int, Name]:
    """The counters that a spell can be cast from, by level."""
    names = table.labelled(who.counters)
    found = {level: naming.same(slots(level), names) for level in range(action.level or 10, 10)}
    return {level: name for level, name in found.items() if name}


def _cast(table: TableReader, who: Creature, action: Action, level: int | None) -> Action:
    if not level or level == action.level:
        return action
    if not action.level or level < action.level:
        raise Refusal(f"{action.name} cannot be cast at level {level}. Leave out the level.")
    levels = slot_levels(table, who, action)
    if levels and level not in levels:
        raise Refusal(f"{who.name} has no {strong(slots(level))}.")
    more = f"+{action.upcast}" * (level - action.level) if action.upcast else ""
    action = replace(action, uses=levels.get(level, action.uses), partly=action.partly or not more)
    if action.damage:
        first, *others = action.damage
        return replace(action, damage=(Damage(first.dice + more, first.type), *others))
    return replace(action, healing=action.healing and action.healing + more)


def _plain_dice(table: OrderBuilder, typed: str) -> str:
    rolled = table.dice(typed.strip().removeprefix("+"))
    if rolled.check or re.search(";|x |[<>≤≥=] |d20k", rolled.expression):
        raise Refusal("Give one roll of plain dice, such as 2d6. For advantage, use the option roll.")
    return rolled.expression


def _damage(table: OrderBuilder, typed: str, usual: str = "") -> Damage:
    dice, kind = with_type(table, typed)
    return Damage(_plain_dice(table, dice), kind or usual)


def _action(table: OrderBuilder, who: Creature, typed: str) -> Action:
    if written := _TYPED_ATTACK.fullmatch(typed):
        return Action("an attack", int(written[1]), (_damage(table, written[2]),))
    if written := re.fullmatch(r"(?i)\s*heals? +([0-9]*d?[0-9].*)", typed):
        return Action("healing", healing=_plain_dice(table, written[1]))
    names = {number: table.text(each.name) for number, each in enumerate(who.sheet.actions)}
    exact = naming.same(re.sub(r"s\b", "", typed), {n: re.sub(r"s\b", "", name) for n, name in names.items()})
    try:
        return who.sheet.actions[
            naming.pick(typed, names, f"{who.name} has no action") if exact is None else exact
        ]
    except Refusal as refusal:
        raise Refusal(f"{refusal} One can be written out too, as in +5 1d8+3, or heal 2d4+2.") from refusal


def aims_at_others(action: Action) -> bool:
    return bool(action.damage or action.save or action.bonus is not None or action.skill)


def _one_of(table: TableReader, group: tuple[int, ...]) -> int:
    """A sword swung at `goblin` is not meant for all of them."""
    if len(group) == 1:
        return group[0]
    standing = [each for each in table.fighters if each.id in group and not each.down]
    if len(standing) != 1:
        which = listing([each.name for each in standing[:5]], "or") or "Which"
        raise Refusal(f"{which}? Name one, or list several with commas to roll against each.")
    return standing[0].id


class AttackRequest(NamedTuple):
    """What `/attack` was given."""

    action: str
    target: str | None = None
    edge: Edge = 0
    extra: str | None = None
    bonus: str | None = None
    level: int | None = None
    by: str | None = None


def aimless(table: OrderBuilder, request: AttackRequest) -> acting.Act:
    """The order without its targets."""
    action, _, edge, extra, bonus, level, by = request
    if table.view.system is None:
        raise Refusal(NO_SYSTEM)
    number = (
        naming.pick(in_full(table, by), actor_names(table), "You run nobody") if by else usual_actor(table)
    )
    if number is None and table.view.me.gm:
        why = "Several are up" if table.fight and len(table.fight.up) > 1 else "It is no monster's turn"
        raise Refusal(f"{why}. Say who acts, with the option by.")
    who = actor(table, number or table.character())
    chosen = _cast(table, who, _action(table, who, action), level)
    if (edge or bonus) and chosen.bonus is None and not chosen.skill:
        raise Refusal(f"{chosen.name} makes no roll to hit, so leave out what would change one.")
    if extra and chosen.healing and not chosen.damage:
        chosen = replace(chosen, healing=f"{chosen.healing}+{_plain_dice(table, extra)}")
    elif extra:
        usual = chosen.damage[0].type if chosen.damage else ""
        chosen = replace(chosen, damage=(*chosen.damage, _damage(table, extra, usual)))
    to_hit = _plain_dice(table, bonus) if bonus else ""
    return acting.Act(table.here, who.id, replace(chosen, text=""), (), table.ticket, edge, to_hit)


def attack(table: OrderBuilder, request: AttackRequest) -> TableOrder:
    order, target = aimless(table, request), request.target
    chosen = order.action
    alone = () if aims_at_others(chosen) or chosen.left_to_gm else (order.actor,)
    targets = creatures_named(table, target) if target else alone
    if target and len(targets) + target.count(",") > 1 and (chosen.bonus is not None or chosen.skill):
        parts = filter(str.strip, target.replace("><", ">,<").replace("> <", ">,<").split(","))
        whole = naming.same(target, creature_names(table))
        targets = targets if whole else tuple(_one_of(table, creatures_named(table, part)) for part in parts)
    if len(targets) > MOST_FIGHTERS:
        raise Refusal(f"An action takes {MOST_FIGHTERS} targets at most.")
    return replace(order, targets=targets)


def action_at(who: Creature, place: int) -> Action:
    if place >= len(who.sheet.actions):
        raise Refusal("That action is no longer on the sheet. Open /hand again.")
    return who.sheet.actions[place]


def act(
    table: OrderBuilder,
    number: int,
    place: int,
    targets: Sequence[int],
    edge: Edge,
    level: int,
    after: int | None,
) -> acting.Act:
    """As `attack`, from buttons."""
    who = actor(table, number)
    chosen = replace(_cast(table, who, action_at(who, place), level), text="")
    return acting.Act(table.here, who.id, chosen, tuple(targets), table.ticket, edge, after=after)


def death_save_due(table: TableReader, who: Creature) -> str:
    """How things stand, if that is all that the character can do. Otherwise empty."""
    saves = who.state.death_saves
    if who.character and who.down and table.game.harm.death_saves and SAVES not in saves:
        return f"{who.name} is {death_words(*saves)}."
    return ""


def wants_death_save(table: TableReader, typed: str | None) -> bool:
    """Whether `/roll`, with these words or with none, is the death save that the person's character owes."""
    called = any(table.view.seat in each.waiting for each in table.view.calls.values())
    meant = re.fullmatch(r"(?i)\s*death ?(sav\w+( throw)?)?\s*", typed) if typed else not called
    return bool(meant and table.sheet and death_save_due(table, actor(table, table.character())))


def death_save(table: OrderBuilder, character: int, after: int | None = None) -> TableOrder:
    return harm.DeathSave(table.here, character, after)


def rest(
    table: OrderBuilder,
    kind: Literal["short", "long"],
    who: str | None,
    hit_dice: int,
    stranded: Collection[int],
) -> TableOrder:
    """With nobody named, a GM rests the party, and a player their own character.

    The fights of the `stranded` rooms hold nobody, as there may be no GM who can reach them.
    """
    party = table.party(who or "party") if who or table.view.me.gm else (table.character(),)
    for room, fight in table.everywhere.fights.items():
        busy = [each.name for each in fight.fighters if each.id in party]
        if busy and fight.round and room not in (table.here, *stranded):
            raise Refusal(f"{busy[0]} is in a fight in another channel. The GM ends it there with /init end.")
    return resting.TakeRest(table.here, party, kind, hit_dice)


def conditions(table: TableReader) -> list[str]:
    return [*dict.fromkeys((*effect_names(table), *table.game.conditions))]
