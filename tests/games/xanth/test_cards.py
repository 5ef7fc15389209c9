from collections import Counter
from itertools import product

import pytest

from tests.games.xanth.race import RULES, drawing, hero, xanth

FULL_HAND = ["wynne", "dee", "sword", "evade"]
FULL_PARTY = ["sabrina", "bianca", "roland"]


def test_the_deck_has_148_different_cards_of_eleven_types_each_with_its_own_flavour():
    cards = RULES.content.cards
    assert (
        len({card.name for card in cards}) == len({card.text for card in cards} - {""}) == len(cards) == 148
    )
    assert Counter(card.type for card in cards) == {
        "lethal": 46, "aid": 25, "delay": 23, "move": 12, "location": 9, "companion": 8,
        "divination": 8, "quest": 6, "event": 4, "safe": 4, "healing": 3,
    }  # fmt: skip
    assert RULES.content.by_id["griffin-steed"].power == 4


@pytest.mark.parametrize(("card", "wins"), [("troll", 55), ("sea-monster", 28), ("wiggle-swarm", 10)])
def test_a_lone_hero_wins_this_many_of_the_hundred_pairs_of_dice(card, wins):
    tables = (drawing(card, *dice) for dice in product(range(1, 11), repeat=2))
    assert sum(hero(table).missed_turns == 0 for table in tables) == wins


def test_a_lone_hero_beats_the_gap_dragon_with_ten_of_the_hundred_pairs():
    tables = (
        xanth({"space": 31}).play("roll", dice=[1, 5, *dice]) for dice in product(range(1, 11), repeat=2)
    )
    assert sum(hero(table).missed_turns == 0 for table in tables) == 10


def test_companions_add_their_power_and_the_hero_wins_ties():
    table = drawing("dragon", 4, 4, hero={"companions": ["bianca", "roland"]})
    assert (hero(table).companions, table.board.deck.discards) == (["bianca", "roland"], ["dragon"])


def test_losing_a_delay_costs_a_turn_and_no_companion():
    table = drawing("roc", 1, 10, hero={"companions": ["sabrina"]})
    assert (hero(table).missed_turns, hero(table).companions) == (1, ["sabrina"])


def test_a_hero_with_no_companion_pays_for_a_lethal_defeat_with_a_turn():
    assert hero(drawing("dragon", 3, 9)).missed_turns == 1


def test_losing_a_lethal_challenge_costs_an_only_companion_without_asking():
    table = drawing("dragon", 1, 9, hero={"companions": ["roland"]})
    assert (hero(table).missed_turns, table.board.deck.discards) == (0, ["roland", "dragon"])


def test_the_owner_picks_which_companion_is_lost():
    table = drawing("dragon", 1, 10, hero={"companions": ["sabrina", "roland"]}).play("roland")
    assert hero(table).companions == ["sabrina"]


@pytest.mark.parametrize(("dice", "space"), [((10, 1, 4), 14), ((1, 10, 4), 6)])
def test_a_quest_moves_the_pawn_forward_or_back(dice, space):
    table = drawing("griffin-steed", *dice)
    assert (hero(table).space, hero(table).missed_turns) == (space, 0)


def test_aid_is_played_after_the_dice_in_any_number_and_discarded():
    table = drawing("troll", 1, 5, hero={"aid": ["wynne", "dee", "evade"]})
    table.play("wynne")
    assert table.asked == (0, "aid")
    table.play("evade")
    assert (hero(table).aid, hero(table).missed_turns, table.asked) == (["dee"], 0, (1, "roll"))
    assert table.board.deck.discards == ["wynne", "evade", "troll"]


def test_aid_may_be_kept():
    table = drawing("troll", 1, 2, hero={"aid": ["dee"]}).play("no_aid")
    assert (hero(table).aid, hero(table).missed_turns) == (["dee"], 1)


@pytest.mark.parametrize(("foe_die", "asked"), [(1, (1, "roll")), (3, (0, "aid")), (4, (1, "roll"))])
def test_aid_is_offered_only_when_it_could_change_the_result(foe_die, asked):
    assert drawing("troll", 1, foe_die, hero={"aid": ["dee"]}).asked == asked


def test_aid_hands_are_public():
    table = drawing("sword")
    assert [card.name for card in RULES.view(table.match.state, None).pawns[0].aid] == ["Sword"]
    assert "Ann draws Sword (Aid +2)" in table.story()


@pytest.mark.parametrize(
    ("field", "held", "new"), [("aid", FULL_HAND, "hide"), ("companions", FULL_PARTY, "cherie")]
)
def test_over_a_limit_the_owner_discards_any_card_the_new_one_included(field, held, new):
    assert drawing(new, hero={field: held[1:]}).asked == (1, "roll")
    table = drawing(new, hero={field: list(held)})
    assert table.choices == [*held, new]
    table.play(new)
    assert (getattr(hero(table), field), table.board.deck.discards) == (held, [new])


def test_a_safe_card_does_nothing():
    table = drawing("stone-doves")
    assert (hero(table), table.board.deck.discards) == (type(hero(table))(space=10), ["stone-doves"])


def test_divination_shows_seven_cards_to_one_player_and_reorders_nothing():
    table = xanth({"space": 9}, top=["omen", "hypnogourd"])
    order = table.board.deck.cards[1:]
    table.play("roll", "draw", dice=[1])
    assert table.board.deck.cards == order
    assert [len(RULES.view(table.match.state, seat).foreseen) for seat in (0, 1, None)] == [7, 0, 0]
    assert ["Hypnogourd" in table.story(seat) for seat in (0, 1, None)] == [True, False, False]


def test_foresight_shrinks_with_each_draw_and_ends_with_a_shuffle():
    table = drawing("omen", then=["winged-cows", "village-elders"]).play("roll", "draw", dice=[1])
    foreseen = RULES.view(table.match.state, 0).foreseen
    assert (len(foreseen), foreseen[0].name) == (6, "Village Elders")
    table.play("roll", "draw", dice=[1, 6])
    assert RULES.view(table.match.state, 0).foreseen == ()


def test_healing_with_no_fallen_companion_does_nothing():
    assert hero(drawing("coral-sponge", discards=["sword"])).companions == []


def test_healing_takes_an_only_companion_without_asking():
    table = drawing("coral-sponge", discards=["chester"])
    assert (hero(table).companions, table.board.deck.discards) == (["chester"], ["coral-sponge"])


def test_healing_takes_any_fallen_companion_and_keeps_to_the_limit():
    table = drawing(
        "coral-sponge", hero={"companions": list(FULL_PARTY)}, discards=["chester", "dee", "cherie"]
    )
    assert table.choices == ["chester", "cherie"]
    table.play("cherie", "sabrina")
    assert hero(table).companions == ["bianca", "roland", "cherie"]


def test_the_discards_are_shuffled_into_a_deck_once_it_runs_out():
    table = xanth(discards=["troll", "map", "sword"])
    table.board.deck.cards.clear()
    table.play("roll", "draw", dice=[1])
    assert (hero(table).aid, table.board.deck.cards, table.board.deck.discards) == (
        ["sword"],
        ["map", "troll"],
        [],
    )
    assert "shuffled" in table.story()


@pytest.mark.parametrize("card", ["exiled", "blackmail"])
def test_the_player_who_drew_picks_the_opponent_who_goes_back(card):
    table = drawing(card, others=[{"space": 20}, {"space": 25}])
    assert table.choices == ["back-1", "back-2"]
    table.play("back-2", dice=[5])
    assert [one.space for one in table.board.heroes] == [10, 20, 20]
    assert table.asked == (1, "roll")


def test_a_location_is_met_by_its_finder_then_stays_for_whoever_lands_there():
    table = drawing("isle-of-illusion", 1, 10, others=[{"space": 8}])
    assert (table.board.locations, hero(table).missed_turns) == ({10: "isle-of-illusion"}, 1)
    hero(table).space = 12
    deck = list(table.board.deck.cards)
    table.play("roll", dice=[2, 1, 10])
    assert "Ben is beaten" in table.story()
    assert (table.board.deck.cards, table.board.deck.discards) == (deck, [])


@pytest.mark.parametrize(
    ("card", "dice", "told"),
    [
        ("north-village", [2], "Hospitality"),
        ("gap-village", [2], "Hospitality"),
        ("farm-house", [2], "Hospitality"),
        ("village-elders", [2], "Hospitality"),
        ("dryads-grove", [2], "Hospitality"),
        ("lookout-rock", [], "looks at the next 7 cards"),
        ("the-spring-of-life", [], "Chester (Companion +3) is healed"),
        ("magic-fountain", [], "Chester (Companion +3) is healed"),
        ("peace-pines", [1, 2], "loses Sabrina"),
        ("isle-of-illusion", [1, 1], "will miss 1 turn"),
    ],
)
def test_each_location_and_event_does_what_its_card_says(card, dice, told):
    assert told in drawing(card, *dice, hero={"companions": ["sabrina"]}, discards=["chester"]).story()


@pytest.mark.parametrize(
    ("dice", "changed"),
    [
        ([1, 4], {"space": 14}),
        ([2], {}),
        ([3], {"missed_turns": 1}),
        ([4], {"missed_turns": 1}),
        ([5], {"companions": ["roland"]}),
        ([6], {"aid": ["sword"]}),
        ([7], {"foresight": 7}),
        ([8, 4, 1, 2], {"space": 12}),
        ([8, 3, 1, 2], {"space": 8}),
        ([9, 1, 1], {"missed_turns": 1}),
        ([10, 6], {"space": 16}),
    ],
)
def test_the_settlement_table(dice, changed):
    table = drawing("farm-house", *dice, then=["peace-pines", "map", "sword", "roc", "roland"])
    assert hero(table) == type(hero(table))(**{"space": 10, **changed})


@pytest.mark.parametrize(
    ("card", "dice"), [("roc", [10, 1]), ("troll", [10, 1]), ("help-a-shade", [10, 1, 1])]
)
def test_difficulties_faces_the_first_delay_lethal_or_quest_card(card, dice):
    assert drawing("farm-house", 9, *dice, then=["peace-pines", card]).board.deck.discards == [card]


def test_a_search_takes_from_the_deck_only_and_shuffles_it_even_in_vain():
    table = xanth(top=["farm-house", "map", "guide"], discards=["roland"])
    del table.board.deck.cards[3:]
    table.play("roll", "draw", dice=[1, 5])
    assert (hero(table).companions, table.board.deck.cards) == ([], ["guide", "map"])


def test_castle_roogna_plays_out_one_roll_before_the_next():
    table = drawing("castle-roogna", 6, hero={"aid": list(FULL_HAND)}, then=["hide"])
    assert table.asked == (0, "discard")
    table.play("wynne", dice=[3])
    assert (hero(table).aid[-1], hero(table).missed_turns) == ("hide", 1)
