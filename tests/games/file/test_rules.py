import pytest

from engine import codec
from engine.errors import Refusal
from tests.games.file.playing import counts, game, spaces


@pytest.mark.parametrize(
    ("phrase", "gold"),
    [
        ("gain 2 gold", [4, 2, 2]),
        ("lose 9 gold", [0, 2, 2]),
        ("lose half your gold", [1, 2, 2]),
        ("set gold to water + Wits - 1", [4, 2, 2]),
        ("gain 2 gold for each player", [8, 2, 2]),
        ("gain 1 gold 3 times", [5, 2, 2]),
        ("everybody else loses 1 gold and you gain 1 gold", [3, 1, 1]),
        ("the next player gains 1 gold, then gains 3 gold", [2, 6, 2]),
        ("the next player gains 1 gold, then gain 3 gold", [5, 3, 2]),
        ("steal 5 gold from the next player", [4, 0, 2]),
        ("gain 3 gold and steal all gold from the next player", [7, 0, 2]),
        ("give 1 gold to everybody else", [0, 3, 3]),
        ("if water is 3, gain 1 gold, then gain 1 gold, otherwise lose 1 gold", [4, 2, 2]),
        ("if water is under 3, gain 1 gold, then gain 1 gold. Gain 5 gold", [7, 2, 2]),
        ("if you have 9 gold or Wits is more than Ride and you lead, gain 1 gold", [3, 2, 2]),
        ("pay 3 gold to gain 9 gold, otherwise lose 1 gold", [1, 2, 2]),
        ("lose all water, then lose 1 water or lose 1 gold", [1, 2, 2]),
        ("move forward 2, then the leader gains 1 gold", [3, 2, 2]),
        ("gain 1 gold and end your turn. Gain 1 gold", [3, 2, 2]),
    ],
)
def test_a_phrase_does_what_it_says(phrase, gold):
    assert counts(game(f"turn: {phrase}", 3), "gold") == gold


def test_they_are_the_rival_who_was_just_picked():
    table = game("turn: steal 1 gold from a rival. They lose 1 gold", 3).play("at-2")
    assert (counts(table, "gold"), table.asked) == ([3, 2, 0], (1, "aim"))


def test_a_paid_roll_takes_one_tap_and_its_action_says_what_it_costs():
    table = game("turn: Dash or rest\nactions: {Dash: pay 1 water and roll 1d8 and move}")
    assert table.questions[0].choices[0].hint == "Pay 1 water and roll 1d8 and move."
    assert spaces(table.play("way-0", dice=[8])) == [9, 1]


@pytest.mark.parametrize("way", ["discard 2 Gems to gain 7 gold", "you may discard 2 Gems and gain 7 gold"])
def test_cards_as_a_price_must_all_be_there_and_the_offer_stays_secret(way):
    deck = "[{name: Gem, hand: nothing}, {name: Dud, hand: nothing}, {name: Gem, count: 2, hand: nothing}]"
    table = game(f"setup: draw 2 cards\nturn: {way}\ndecks: {{Loot: {deck}}}")
    assert [(choice.id, choice.private) for choice in table.questions[0].choices] == [
        ("way-0", True),
        ("way-1", False),
    ]
    assert counts(table.play("way-0", "c2", "c2"), "gold") == [9, 2]
    assert (table.asked, table.choices) == ((1, "choose"), ["way-1"])


def test_what_follows_each_turn_outlasts_a_bust_and_an_offer_is_accepted_once():
    table = game("""
        turn: Grab, Mend or Doze
        after each turn: set water to 3
        actions: {Grab: spend 3 water to collect 1 gold, Mend: remove 9 gold, Doze: lose a turn}
        when water is 0: end your turn
    """).play("way-0")
    assert (counts(table, "water"), table.asked) == ([3, 3], (1, "choose"))


def test_choosing_to_roll_takes_one_tap():
    table = game("turn: roll 1d6 and move, or rest and gain 1 water")
    assert [(c.label, c.verb) for c in table.questions[0].choices] == [
        ("Roll 1d6 and move", "roll"),
        ("Rest and gain 1 water", None),
    ]
    table.play("way-0", dice=[4]).play("way-1")
    assert (spaces(table), counts(table, "water")) == ([5, 1], [3, 4])


def test_a_space_acts_on_landing_but_not_on_a_push_and_a_stop_halts_both():
    table = game("""
        board:
          length: 20
          spaces: {3: move forward 2, 5: gain 9 gold, 7: {stop: yes, do: gain 1 gold}}
    """)
    table.play("roll", dice=[2]).play("roll", dice=[4])
    assert (spaces(table), counts(table, "gold")) == ([5, 5], [2, 11])
    assert spaces(table.play("roll", dice=[6])) == [7, 5]
    assert counts(table, "gold") == [3, 11]


def test_a_fork_asks_and_keeps_the_steps_that_are_left():
    table = game("board: {length: 20, paths: {Cave: {from: 2, to: 12, length: 2}}}").play("roll", dice=[5])
    assert [(c.label, c.hint[:17]) for c in table.questions[0].choices] == [
        ("Main road", "leads to space 6,"),
        ("Cave", "leads to space 13"),
    ]
    assert spaces(table.play("to-21")) == [13, 1]


def test_laps_pay_and_win():
    table = game(
        "board: {length: 5, shape: loop}\nwhen you finish a lap: gain 1 gold\nwin: first to finish 2 laps", 1
    )
    assert counts(table.play("roll", dice=[6]), "gold") == [3]
    assert table.play("roll", dice=[4]).match.outcome.winners == (0,)


def test_a_counter_at_zero_sends_a_player_back_each_time():
    table = game(
        """
        board: {length: 20, zones: {Hills: 4 to 9}, other spaces: lose 3 water}
        when water is 0: go back to the start of the zone, then set water to 3
        """,
        1,
    )
    assert spaces(table.play("roll", dice=[5]).play("roll", dice=[3])) == [4]


def test_the_goal_waits_for_its_condition_and_a_tie_is_broken():
    table = game("board: {length: 4, spaces: {4: gain 1 gold}}\nwin: first to reach the end with 4 gold", 1)
    assert table.play("roll", dice=[6]).match.outcome is None
    assert table.play("roll", dice=[1]).match.outcome.winners == (0,)
    table = game("win: most gold after 1 round\nties: most space").play("roll", "roll", dice=[1, 2])
    assert table.match.outcome.winners == (1,)


@pytest.mark.parametrize(
    ("test", "odds"),
    [
        ("Ride against 5", ["50%"]),
        ("Ride and Wits against 5", ["33.3%"]),
        ("Ride or Wits against 5", ["50%", "66.7%"]),
        ("Wits against 1d6 + 2", ["58.3%"]),
        ("Ride against 9 - 1d4", ["25%"]),
        ("against 7", ["0%"]),
    ],
)
def test_the_exact_odds_come_before_a_test(test, odds):
    assert [choice.hint.split()[0] for choice in game(f"turn: test {test}").questions[0].choices] == odds


def test_bonuses_count_only_against_their_type_and_a_card_is_offered_only_if_it_is_enough():
    table = game(
        """
        setup: take the Net and take the Map
        turn: draw a card
        decks:
          Sea: [{name: Pike, type: Fish, test: Ride against 7, win: gain 1 gold}]
          Bag:
            - {name: Net, keep: +2 to Ride against Fish. +9 to Ride against Map}
            - {name: Map, keep: spend for +2 to Ride}
        """,
        1,
    )
    assert table.play("draw", "roll-0", dice=[1]).asked == (0, "draw")
    assert table.play("draw", "roll-0", dice=[2]).choices == ["c2", "pass"]
    assert counts(table.play("c2"), "gold") == [3]
    assert table.board.decks[1].discards == ["c2"]


_SHOVES = """
    setup: draw a card
    turn: you may play a card
    decks:
      {{Tricks: [{{name: Dodge, hand: cancel a card}}, {second}{{name: Shove, hand: a rival loses 2 gold}}]}}
"""


def test_a_rival_may_cancel_and_is_asked_whatever_they_hold():
    table = game(_SHOVES.format(second="")).play("c1")
    assert (table.asked, table.choices) == ((1, "cancel"), ["c0", "pass"])
    assert counts(table.play("c0"), "gold") == [2, 2]
    table = game(_SHOVES.format(second="{name: Dud, hand: gain 1 gold}, ")).play("c2")
    assert "Dud" not in table.story() + table.story(0)
    assert (table.asked, table.choices) == ((1, "cancel"), ["pass"])
    assert counts(table.play("pass"), "gold") == [2, 0]


def test_a_meeting_is_a_duel_by_secret_picks():
    table = game("when players meet: duel by picks, and the winner steals 1 gold")
    table.play("roll", "roll", dice=[2, 2]).play("pick-0", seat=0)
    assert "Rock" not in table.story()
    assert counts(table.play("pick-1"), "gold") == [1, 3]


def test_a_shop_sells_what_is_in_stock_and_affordable():
    table = game("""
        turn: visit the Stall
        shops:
          Stall:
            - {name: Boots, price: 1 gold, stock: 1, keep: +1 to Ride}
            - {name: Pie, price: 1 gold, do: gain 1 water}
            - {name: Horse, price: 3 gold}
    """)
    assert table.choices == ["c0", "c1", "pass"]
    table.play("c0", "c1")
    assert (counts(table, "gold"), counts(table, "water")) == ([0, 2], [4, 3])
    assert (table.asked, table.choices) == ((1, "shop"), ["c1", "pass"])


def test_missed_and_extra_turns_and_the_last_one_left():
    table = game("turn: take another turn or miss a turn or you are out\nwin: last one left", 3)
    assert table.play("way-0").asked[0] == 0
    assert table.play("way-1", "way-2", "way-1").asked[0] == 0
    assert table.play("way-2").match.outcome.winners == (2,)


def test_all_lose_together_and_a_shared_rule_fires_once():
    table = game("""
        shared: {flood: 0}
        each round: flood rises by 1
        when flood is 1: everybody gains 1 gold
        win: together when everybody is at the end
        lose: flood is 2
    """).play("roll", "roll", dice=[1, 2])
    assert counts(table, "gold") == [3, 3]
    assert table.play("roll", "roll", dice=[1, 2]).match.outcome.winners == ()


@pytest.mark.parametrize(
    "lines",
    [
        "turn: Spin\nactions: {Spin: gain 1 gold and Spin}",
        "setup: Spin\nactions: {Spin: Spin twice}\neach round: Spin",
        "turn: set gold to 0\nwhen gold is 0: set gold to 1\nwhen gold is 1: set gold to 0",
        "turn: roll on Wheel\ntables: {Wheel: [roll on Wheel]}",
        "turn: Dig\nactions: {Dig: draw a card and Dig}\ndecks: {Pit: [{name: Dirt}]}",
    ],
)
def test_a_loop_ends_with_a_message_and_never_strands_the_game(lines):
    table = game(lines, 1, dice=[1] * 5000)
    while table.questions:
        table.play(table.choices[0])
    assert table.story().count("went round in a loop") == 3
    assert not table.match.outcome.finished


def test_a_gm_corrects_and_the_question_follows():
    table = game(
        "turn: pay 3 gold and move 5, or move 1, or rest\ndecks: {Bag: [{name: Map, keep: nothing}]}"
    )
    assert table.adjust("set", 0, "Gold 3").choices == ["way-0", "way-1", "way-2"]
    table.adjust("move", 1, "7").adjust("give", 1, "map").adjust("skip", 0)
    assert (table.asked[0], spaces(table), table.board.players[1].kept) == (1, [1, 7], ["c0"])
    for what, value in (("move", "21"), ("set", "gold -1"), ("set", "luck 1"), ("give", "Map")):
        with pytest.raises(Refusal):
            table.adjust(what, 0, value)


@pytest.mark.parametrize("how", ["to have 1 point", "to have -2 points", "to have 3 gold", "to space 7"])
def test_a_correction_that_version_1_stored_in_words_is_read_as_its_facts(how):
    rules = game("counters: {gold: 2, points: 0}").rules
    [event] = codec.load_events(rules, codec.encode([{"event": "corrected", "seat": 0, "how": how}]), 1)
    assert event.tell(rules.content).endswith(f" {how}.")
