"""The table of awards and attunement, rules 1 to 4, and the rulings on them."""

import pytest
from msgspec.structs import replace

from campaign.characters.sheets import NewCharacter, Retire
from campaign.core.content import key_for
from campaign.loot import events
from campaign.loot.attunement import Attune, ReturnItem
from campaign.loot.awards import DUNGEON_CRAWL, Award, CorrectAward, CorrectXp, GrantMagic
from campaign.loot.loadouts import Equip, UseItem
from campaign.loot.terms import SetUpLoot
from decks import built_in
from decks.loot import RARITIES, ItemSet, Level, LevelTable, MagicItem
from engine.prose import strong
from tests.campaign.evening import ANN, BEN, CY
from tests.campaign.looting import BROM, CORA, ROLEPLAYING, Campaign

XP = {1: 0, 2: 10, 3: 30, 4: 60, 5: 100}


def few(**counts):
    return ItemSet("Few", tuple(MagicItem(f"{name} thing", name, count=n) for name, n in counts.items()))


def test_the_built_in_items_cover_every_rarity_and_type():
    items = built_in.loot().sets[0].items
    assert len({item.name for item in items}) == len(items) >= 60
    assert len({(item.rarity, item.category) for item in items}) == 4 * 4
    assert {item.rarity for item in items} == set(RARITIES)


@pytest.mark.parametrize(
    ("level", "drawn"),
    [
        (1, ["Common"]),
        (2, ["Common"]),
        (3, ["Common", "Uncommon"]),
        (4, ["Common", "Uncommon"]),
        (5, ["Common", "Rare"]),
    ],
)
def test_what_is_drawn_goes_by_the_adventures_level(level, drawn):
    assert Campaign(xp=100).award("Mine", level).rarities() == drawn


@pytest.mark.parametrize(
    ("level", "uncommon", "rare"), [(1, 2, 0), (2, 2, 0), (3, 2, 0), (4, 2, 2), (5, 3, 2)]
)
def test_what_is_attuned_goes_by_the_characters_level(level, uncommon, rare):
    table = Campaign(xp=XP[level])
    for name in "ABCD":
        table.award(name, 3).award(name * 2, 5)
    kept = [table.content.item(item).rarity for item in table.sheet().kept]
    assert (kept.count("Common"), kept.count("Uncommon"), kept.count("Rare")) == (8, uncommon, rare)


@pytest.mark.parametrize(("level", "xp"), XP.items())
def test_the_xp_that_reaches_each_level(level, xp):
    table = Campaign().ledger.table
    assert (table.level_at(xp), table.level_at(xp - 1), table.level_at(10**6)) == (
        level,
        max(1, level - 1),
        5,
    )


def test_a_random_character_draws_first_and_all_reveal_together():
    firsts = set()
    table = Campaign()
    for first, name in enumerate("AB"):
        table.dice.below = lambda limit, first=first: first
        table.award(name, to=(BROM, CORA))
        assert [type(event) for event in table.events] == [events.Adventured, events.Found, events.Found]
        firsts.add(table.events[1].name)
    assert len(firsts) == 2


def test_rule_1_an_adventure_pays_items_once_for_each_character_and_a_replay_pays_xp():
    table = Campaign().award("Mine", xp=3).award("Mine", 2, to=(BROM, CORA), xp=4)
    assert (table.rarities(BROM), table.rarities(CORA), table.sheet().xp) == (["Common"], ["Common"], 7)
    assert "It has paid its items to Brom already." in table.story()


def test_rule_1_dungeon_crawl_pays_once_at_each_level_so_five_times_at_most():
    table = Campaign()
    for level in (1, 1, 2, 3, 3, 4, 5, 5, 2):
        table.award("Dungeon Crawl", level)
    assert table.rarities().count("Common") == 5
    assert "from 1 to 5" in table.refusal(ANN, Award(DUNGEON_CRAWL, 6, (BROM,)))


def test_rule_2_an_empty_deck_is_replaced_by_the_next_lower_and_at_last_by_nothing():
    table = Campaign(items=few(Common=4, Uncommon=1, Rare=1), xp=100)
    assert table.award("A", 5).rarities() == ["Common", "Rare"]
    assert table.award("B", 5).rarities()[2:] == ["Common", "Uncommon"]
    assert "The Rare deck is empty, so Brom draws from the Uncommon deck." in table.story()
    assert table.award("C", 5).rarities()[4:] == ["Common", "Common"]
    assert table.award("D", 5).rarities()[6:] == []


def test_rule_2_an_empty_deck_is_never_replaced_by_a_higher_one():
    assert Campaign(items=few(Rare=3), xp=100).award("A", 3).rarities() == []


def test_rule_3_at_the_limit_a_new_item_is_swapped_for_one_of_its_rarity():
    table = Campaign(xp=60)
    common, rare, first, second, new = table.grant("Common", "Rare", "Uncommon", "Uncommon", "Uncommon")
    assert table.sheet().spare == [new]
    assert "no free slot" in table.refusal(BEN, Attune(BROM, new))
    for other in (common, rare):
        assert "does not hold a slot" in table.refusal(BEN, Attune(BROM, new, other))
    assert "played by Ben" in table.refusal(CY, Attune(BROM, new, first))
    table.give(BEN, Attune(BROM, new, first))
    assert table.sheet().owned == table.sheet().kept == [common, rare, second, new]
    assert first in table.deck_of("Uncommon")
    assert "dealt with" in table.refusal(BEN, ReturnItem(BROM, new, only_if_spare=True))


def test_rule_3_or_it_is_returned():
    table = Campaign()
    *kept, new = table.grant("Uncommon", "Uncommon", "Uncommon")
    assert table.give(BEN, ReturnItem(BROM, new, only_if_spare=True)).sheet().owned == kept
    assert new in table.deck_of("Uncommon")


def test_rule_3_commons_have_no_limit():
    table = Campaign()
    assert table.grant(*["Common"] * 25) == table.sheet().kept


def test_rule_4_an_item_belongs_to_one_character_and_not_to_its_player():
    table = Campaign()
    [item] = table.grant("Honest Penny")
    table.give(BEN, NewCharacter(strong("Bree")))
    for order in (Equip(3, (item,)), UseItem(3, item)):
        assert "Bree does not have that item" in table.refusal(BEN, order)


def test_xp_is_added_before_the_award():
    assert Campaign(xp=59).award("Mine", 5, xp=1).rarities() == ["Common", "Rare"]


def test_a_failed_adventure_pays_no_items_and_keeps_its_award():
    table = Campaign().award("Mine", xp=2, failed=True)
    assert (table.rarities(), table.sheet().xp) == ([], 2)
    assert table.award("Mine").rarities() == ["Common"]


def test_a_rare_below_level_4_is_returned_and_takes_no_uncommon_slot():
    table = Campaign(items=few(Common=1, Rare=1), xp=59).award("Mine", 5)
    assert (table.rarities(), len(table.deck_of("Rare"))) == (["Common"], 1)
    assert "Brom has no Rare slot at level 3." in table.story()
    assert "no Rare slot" in table.refusal(ANN, GrantMagic(BROM, "Rare"))


def test_very_rare_is_granted_by_the_gm_alone_and_outside_the_limits():
    table = Campaign()
    assert table.grant(*["Very Rare"] * 5) == table.sheet().kept
    assert "Only the GM" in table.refusal(BEN, GrantMagic(BROM, "Very Rare"))


def test_returned_cards_go_back_after_everyone_has_drawn():
    table = Campaign(items=few(Common=2, Uncommon=1, Rare=1)).award("Mine", 5, to=(BROM, CORA))
    assert sorted(table.rarities(BROM) + table.rarities(CORA)) == ["Common", "Common", "Uncommon"]
    assert len(table.deck_of("Rare")) == 1


def test_a_deck_that_gets_a_card_back_is_shuffled():
    table = Campaign()
    [item], rest = table.grant("Common"), table.deck_of("Common")
    table.give(BEN, ReturnItem(BROM, item))
    assert [card for card in table.deck_of("Common") if card != item] != rest


def test_a_waiting_item_takes_a_slot_that_comes_free_and_a_lost_level_takes_slots_away():
    table = Campaign(xp=60)
    rare, *uncommons = table.grant("Rare", "Uncommon", "Uncommon", "Uncommon")
    assert table.give(ANN, CorrectXp(BROM, 100)).sheet().kept == [rare, *uncommons]
    table.give(ANN, CorrectXp(BROM, 0))
    assert (table.sheet().kept, table.sheet().spare) == (uncommons[:2], uncommons[2:])
    assert rare in table.deck_of("Rare")


def test_the_gm_corrects_what_has_been_paid():
    table = Campaign().give(ANN, CorrectAward(BROM, strong("Mine"), paid=True))
    assert table.award("Mine").rarities() == []
    assert table.give(ANN, CorrectAward(BROM, strong("Mine"), paid=False)).award("Mine").rarities() == [
        "Common"
    ]


def test_a_group_can_replace_the_tables_and_add_rarities():
    own = LevelTable("Own", (Level(0, {"Mythic": 2}, {"Mythic": 1}),), ("Common", "Mythic"))
    table = Campaign(items=few(Common=1, Mythic=3), table=own).award("A").award("B")
    assert (table.rarities(), len(table.sheet().spare)) == (["Mythic", "Common", "Mythic", "Mythic"], 2)


def test_roleplaying_has_one_limit_of_three_and_carries_the_rest():
    table = Campaign(table=ROLEPLAYING)
    *kept, fourth, potion = table.grant(
        "Kettle Knife", "Heron Bow", "Treaty-Breaker", "Dawn Censer", "Nettle Tonic"
    )
    assert (table.sheet().kept, table.sheet().spare) == ([*kept, potion], [fourth])
    assert "not attuned" in table.refusal(BEN, UseItem(BROM, fourth))
    assert table.give(BEN, Attune(BROM, fourth, kept[0])).sheet().spare == kept[:1]


def test_a_new_set_takes_over_owned_items_by_name():
    old = few(Common=2, Uncommon=1)
    new, lacking = replace(old, items=(MagicItem("Newer", "Common"), *old.items)), few(Uncommon=1)
    table = Campaign(new, lacking, items=old)
    table.grant("Common")
    assert "Brom has Common thing, and Few has no copy" in table.refusal(ANN, SetUpLoot(key_for(lacking)))
    table.give(ANN, SetUpLoot(key_for(new)))
    assert sorted(table.content.item(item).name for item in table.deck_of("Common")) == [
        "Common thing",
        "Newer",
    ]
    assert table.sheet().kept[0].startswith(key_for(new))


def test_a_retired_characters_items_go_back_even_from_a_game():
    table = Campaign(items=few(Common=1))
    table.give(BEN, Equip(BROM, tuple(table.grant("Common"))), Retire(BROM))
    assert (len(table.deck_of("Common")), list(table.state.decks)) == (1, [table.deck])
