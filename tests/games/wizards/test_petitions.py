import pytest

from games.wizards.island import steps_from
from games.wizards.state import EMPTY
from tests.games.wizards.marnon import CONTENT, RULES, ann, ben, campaign, orcs, treasure, turn


def effects(cards):
    return [CONTENT.cards[card].effect for card in cards]


def test_a_helpful_card_is_kept_in_secret():
    table = turn(top=["boat"]).play("draw")
    assert ["Longboat" in table.story(seat) for seat in (0, 1, None)] == [True, False, False]
    assert ["Longboat" in str(RULES.describe(table.view(seat))) for seat in (0, 1)] == [True, False]


@pytest.mark.parametrize("effect", ["campaign", "boat", "thief", "ward", "calm"])
def test_the_table_looks_the_same_whatever_the_hand_and_whether_or_not_it_can_be_played(effect):
    def public(table):
        [question] = table.questions
        return question.prompt, question.default, [c for c in question.choices if not c.private]

    assert public(campaign(hand=[effect])) == public(campaign(hand=["troops"]))


def test_a_fourth_card_means_a_secret_discard():
    table = turn(hand=["boat", "ward", "calm"], top=["thief"]).play("draw")
    assert all(choice.private for choice in table.questions[0].choices)
    table.play("discard:1")
    assert effects(table.board.players[0].hand) == ["boat", "calm", "thief"]
    assert "Dragonbane" not in table.story()


def test_cards_are_played_on_their_holders_turn_alone():
    table = turn(hand=["troops"]).idle().play("pass")
    assert (table.asked, table.offered("play")) == ((1, "place"), [])


def test_the_discards_become_the_next_deck_with_the_blank():
    table = turn(top=["blank", "boat"])
    deck = table.board.deck
    deck.cards, deck.discards = [], deck.cards[:2]
    assert effects(table.play("draw").board.deck.cards) == ["blank"]


def test_extra_troops_join_the_reinforcements_or_come_later():
    assert turn(hand=["troops"]).play("pass", "play:0", "place:Gale")["Gale"] == ann(8)
    assert campaign(hand=["troops"]).play("play:0", "place:Gale")["Gale"] == ann(4)


def test_an_extra_campaign():
    table = campaign(A3=ann(3), hand=["campaign"]).play("march:A3", "to:A4", "go:2")
    assert table.choices == ["play:0", "end"]
    assert table.play("play:0", "march:A4", "to:B2", "go:1")["B2"] == ann(1)


def test_a_boat_makes_one_attack_between_waterside_spaces_and_keeps_the_campaign():
    table = campaign(A1=ann(5), A3=ann(5), D6=ben(1), F1=ben(1), hand=["boat"], board={"bridges": False})
    assert table.play("play:0", "sail").offered("from") == ["A1"]
    assert table.play("from:A1").offered("attack") == ["A1:D6"]
    table.play("attack:A1:D6", "fight", "go:4", dice=[1, 2])
    assert (table["D6"], "sail" in table.choices, table.offered("attack")) == (ann(4), False, ["D6:F1"])


def test_a_ward_keeps_the_dragon_off_until_the_players_next_turn():
    table = campaign(A1=ann(1), B1=ben(2), hand=["ward"]).play("play:0").play("pass", "place:Jet")
    table.play("end", dice=[6, 6, 1, 1, 2, 1, 1, 3, 3])
    assert (table["A1"], table["B1"], table.board.players[0].warded) == (ann(1), ben(1), False)


def test_calm_turns_a_frenzy_aside_until_the_players_next_turn():
    table = campaign(A3=orcs(4), A1=ann(1), A4=ben(1), C1=ben(2), hand=["calm"]).play("play:0")
    table.play("pass", "place:Jet").play("end", dice=[6, 6, 1, 6, 3, 1, 1, 3, 3])
    assert (table["A1"], table["A4"], table.board.players[0].calmed) == (ann(1), orcs(3), False)


@pytest.mark.parametrize(("before", "after"), [(ann(9, "hero"), ann(6, "hero")), (ann(2), ann(1))])
def test_deserters_leave_the_largest_army_but_never_empty_it(before, after):
    table = turn(top=["desertion"], A3=before, treasures=[treasure("A3", "carried")]).play("draw")
    assert (table["A3"], table.board.players[0].hand) == (after, [])


def test_a_lean_harvest_halves_the_reinforcements():
    assert turn(top=["famine"]).play("draw").board.players[0].reserve == 2


def test_war_drums_swell_the_neighbouring_orcs():
    table = turn(top=["drums"], A1=orcs(1), A2=orcs(4), B3=orcs(1)).play("draw")
    assert [table[space] for space in ("A1", "A2", "A3", "B3")] == [orcs(2), orcs(4), EMPTY, orcs(1)]


def test_mired_roads_cost_the_campaign():
    assert turn(top=["mire"], A1=orcs(1)).play("draw", "place:Gale").asked == (1, "petition")


def test_a_deadline_moves_a_rivals_treasure_far_from_their_home():
    table = campaign(hand=["thief"], treasures=[treasure("C1", owner=1)]).play("play:0", "treasure:0")
    table.play(table.questions[0].default)
    steps = steps_from(table.view().ways, "Jet")
    assert steps[table.board.treasures[0].space] == max(steps.values())
