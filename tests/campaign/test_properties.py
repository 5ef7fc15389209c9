"""What holds after any run of orders, good and bad, from any seats."""

from collections import Counter
from functools import cache
from typing import get_args

import pytest
from msgspec import Raw

from campaign.cards import dealing
from campaign.core.content import deck_of, owner_of
from campaign.inventory import granting
from campaign.people import leaving
from campaign.rules import OpenTable
from campaign.saving import orders as restoring
from campaign.saving.validation import problems
from campaign.shops import keeping
from engine import codec
from engine.chance import Chance, derive_seed
from engine.contract import Setup
from engine.errors import Refusal
from engine.hosting.match import Command, Match
from engine.prose import who
from tests.campaign import audit
from tests.campaign.whims.orders import SEATS, any_order

RULES = OpenTable(OpenTable.standard_content())
RUNS, ORDERS = 5, 1100


def copy_of(state):
    return codec.load_state(RULES, codec.encode(state), RULES.version)


@cache
def steps():
    """Each order that was obeyed, as (state before, seat, order, state after)."""
    seen = []
    for run in range(RUNS):
        chance, whims = Chance(derive_seed("dice", run)), Chance(derive_seed("whims", run))
        state = Match.start(RULES, Setup(1), chance)[0].state
        for _ in range(ORDERS):
            seat, order = any_order(RULES.content, state, whims)
            if not whims.below(60):
                add = dealing.AddDeck(next(iter(RULES.content.decks)))
                order = whims.pick([add, *map(dealing.RemoveDeck, list(state.decks)[1:])])
            match = Match(RULES, copy_of(state), chance)
            try:
                match.make(Command(seat, Raw(codec.encode(order))))
            except Refusal:
                continue
            seen.append((state, seat, order, match.state))
            state = match.state
    return seen


def coins(state):
    """Counted here afresh, so that a fault in the rules' own sum cannot hide one."""
    held = sum(duel.stake * (2 if duel.round else 1) for duel in state.duels.values())
    held += state.stash.purse
    return held + sum(c.purse for c in state.characters.values()) + sum(s.till for s in state.stalls.values())


def test_the_runs_obey_every_kind_of_order():
    assert {type(order) for _, _, order, _ in steps()} == set(get_args(RULES.order_type)) - {
        restoring.Restore
    }


def test_only_the_gms_grants_make_or_unmake_a_coin():
    for before, seat, order, after in steps():
        change = coins(after) - coins(before)
        if isinstance(order, keeping.OpenShop | keeping.CloseShop):
            assert after.characters == before.characters
        elif isinstance(order, granting.Grant):
            fixed, rolled = order.money.amount if order.money else 0, 10 * len(order.coins)
            least, most = ((fixed + rolled * pips) * len(order.characters) for pips in (2, 12))
            assert least <= (-change if order.take else change) <= most
        else:
            assert change == 0, order
        assert not change or seat in before.gms


def test_only_laying_out_or_removing_a_deck_makes_or_unmakes_a_card():
    for before, _, order, after in steps():
        old, new = ([deck for deck in state.decks if owner_of(deck) is None] for state in (before, after))
        assert isinstance(order, dealing.AddDeck | dealing.RemoveDeck) or old == new
        assert Counter(audit.cards(after)) == Counter(c for d in new for c in RULES.content.cards_in(d))
        assert all(deck_of(c) == d for d, pile in after.decks.items() for c in pile.cards + pile.discards)


def test_every_state_is_one_that_a_restore_accepts():
    for _, _, _, after in steps()[::5]:
        assert list(problems(after, RULES.content)) == []


def test_no_view_depends_on_what_its_seat_cannot_know():
    for number, (_, _, _, after) in enumerate(steps()):
        seat, disguised = [None, *SEATS][number % 5], copy_of(after)
        audit.disguise(disguised, seat)
        assert RULES.view(disguised, seat) == RULES.view(after, seat)


def test_each_wait_can_be_told_from_the_others_and_no_open_fight_lacks_one():
    for _, _, _, after in steps():
        waits = list(RULES.waits(after))
        assert len({(wait.seat, wait.key) for wait in waits}) == len(waits)
        fought = {room for room, fight in after.fights.items() if not fight.ambush}
        assert {wait.room for wait in waits if wait.kind in ("turn", "won")} == fought


def test_nothing_waits_for_a_player_who_is_removed_and_no_character_goes_with_them():
    removals = [step for step in steps() if isinstance(step[2], leaving.Dismiss)]
    assert any(order.seat == wait.seat for before, _, order, _ in removals for wait in RULES.waits(before))
    for before, _, order, after in removals:
        waits = list(RULES.waits(after))
        assert not [each for each in waits if each.seat == order.seat or who(order.seat) in each.prompt]
        assert after.characters.keys() == before.characters.keys()


def test_every_gm_order_refuses_a_player():
    examples = {type(order): (before, order) for before, _, order, _ in steps() if order.gm_only}
    assert examples.keys() == {each for each in get_args(RULES.order_type) if each.gm_only} - {
        restoring.Restore
    }
    for before, order in examples.values():
        with pytest.raises(Refusal, match="Only the GM"):
            Match(RULES, copy_of(before), Chance.fresh()).make(Command(1, Raw(codec.encode(order))))
