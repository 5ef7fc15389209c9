"""After any run of awards, swaps, uses, trades and undos, each item is in one place and within the limits.

All of it is counted here afresh from the rules' own figures, and not by the code that is being tested.
"""

from collections import Counter

import msgspec
import pytest
from msgspec import Raw
from msgspec.structs import replace

from campaign.characters import sheets
from campaign.core.content import TableContent
from campaign.core.state import Campaign
from campaign.core.values import Money
from campaign.inventory.granting import Grant
from campaign.loot import attunement, awards, loadouts, trades
from campaign.rules import OpenTable
from campaign.saving.validation import problems
from campaign.shops import keeping, purchases
from decks import built_in
from engine import codec
from engine.chance import Chance, derive_seed
from engine.contract import Setup
from engine.errors import Refusal
from engine.hosting.match import Command, Match
from engine.prose import plain
from tests.campaign.whims.orders import SEATS, Whims

HOARD = built_in.loot().sets[0]
REORDERED = replace(HOARD, name="Reordered", items=HOARD.items[::-1])
RULES = OpenTable(OpenTable.standard_content().joined(TableContent.of([REORDERED])))
KIT = RULES.content
BRINGS = {"Half-Orc Fighter": (4, 1, 1, 3), "Sun Elf Wizard": (2, 1, 0, 6)}


def check_places(state):
    found = [item for pile in state.loot.decks.values() for item in pile.cards]
    found += [item for each in state.characters.values() for item in each.kept + each.spare]
    found += [
        i for stall in state.stalls.values() for ware in stall.changed.values() for i in ware.magic or ()
    ]
    assert len(set(found)) == len(found)
    assert Counter(KIT.item(item).name for item in found) == {item.name: item.count for item in HOARD.items}
    in_play = Counter(card for place in state.places for card in place if card.count(".") == 2)
    for number, each in state.characters.items():
        for item in each.game.brought if each.game else ():
            aside = item in each.depleted or KIT.item(item).starts_in_play
            assert item in each.kept
            assert in_play.pop(f"p{number}.{item}", 0) == (not aside)
    assert not [card for card in in_play if card.split(".")[1] in KIT.item_sets]


def check_limits(state):
    for each in state.characters.values():
        kept = [KIT.item(item) for item in each.kept]
        rarities = Counter(item.rarity for item in kept)
        if KIT.level_tables[state.loot.terms.table].name == "Roleplaying":
            assert sum(item.use != "Consume" for item in kept) <= 3
        else:
            assert rarities["Uncommon"] <= (3 if each.xp >= 100 else 2)
            assert rarities["Rare"] <= (2 if each.xp >= 60 else 0)
        title = plain(f"{each.race} {each.calling}")
        if each.game and title in BRINGS:
            brought = [KIT.item(item) for item in each.game.brought]
            counts = [sum(item.type == kind for item in brought) for kind in ("Weapon", "Armor", "Shield")]
            assert all(map(int.__le__, [*counts, len(brought) - sum(counts)], BRINGS[title]))
            assert "Wizard" not in title or all("Arcane" in i.tags for i in brought if i.type == "Armor")


@pytest.mark.parametrize("run", range(3))
def test_each_item_is_in_exactly_one_place_and_no_limit_is_exceeded(run):
    chance, fancy = Chance(derive_seed("loot", run)), Chance(derive_seed("fancy", run))
    history, made = [codec.encode(Match.start(RULES, Setup(1), chance)[0].state)], Counter()

    def load(saved):
        return msgspec.json.decode(saved, type=Campaign)

    opening = [(seat, sheets.NewCharacter(f"Hero {seat}")) for seat in SEATS]
    opening += [
        (0, Grant((1, 2, 3, 4), Money(10**6))),
        (0, keeping.OpenShop("Shop", min(KIT.shops))),
    ]
    for step in range(1500):
        match = Match(RULES, load(history[-1]), chance)
        if len(history) > 20 and not fancy.below(25):
            del history[-fancy.die(3) :]
            match.restore(load(history.pop()))
            made["undo"] += 1
        else:
            whims = Whims(KIT, match.state, fancy)
            order = fancy.pick([whims.rewards, whims.trade, whims.cards, *[whims.magic] * 4])()
            seat, order = opening[step] if step < len(opening) else (whims.seat, order)
            try:
                match.make(Command(seat, Raw(codec.encode(order))))
            except Refusal:
                continue
            made[type(order)] += 1
        history.append(codec.encode(match.state))
        if match.state.loot.decks:
            check_places(match.state)
            check_limits(match.state)
            assert step % 10 or list(problems(match.state, KIT)) == []
    kinds = (awards.Award, attunement.Attune, loadouts.UseItem, trades.AcceptTrade, purchases.Buy, "undo")
    assert all(made[kind] for kind in kinds), made
