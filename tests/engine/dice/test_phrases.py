"""What people type, and what they paste from other bots. outside.tsv has exact figures for a sample."""

import csv
from pathlib import Path

import pytest

from campaign.roll_tables.orders import rows_left
from decks.content import RollTable, Row
from decks.dice import presets, systems
from engine.chance import Chance, derive_seed
from engine.dice import Ambiguous, bounds, check, roll, roll_stored, stored_bounds
from engine.dice.odds import odds
from engine.dice.unlabelled import unlabelled
from engine.prose import plain
from tests.support.table import LoadedDice

HERE = Path(__file__).parent
with (HERE / "outside.tsv").open(encoding="utf-8", newline="") as file:
    ROWS = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
COMMENTS = (HERE / "comments.txt").read_text(encoding="utf-8").replace("\n", "|").strip("|").split("|")
MACROS = presets() | {"sworddmg": "1d8+3", "str": "3", "hit": "1d20+5"}


def read(typed):
    return check(typed, MACROS, systems())


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["expression"])
def test_other_bots_rolls_have_their_odds(row):
    try:
        command = read(row["expression"])
    except Ambiguous as doubt:
        assert row["must"] == "read or ask"
        command = read(doubt.meanings[0].spelling)
    found = odds(command)
    assert (found.low, found.high) == (int(row["min"]), int(row["max"]) if row["max"] else None)
    assert (found.mean, found.samples) == (pytest.approx(float(row["mean"]), abs=1e-6), 0)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3d6 exploding + 2", "3d6! + 2"),
        ("3d6 exploding on 5+ - 1d4 fire", "3d6!>=5 - 1d4"),
        ("4d6 drop lowest plus str", "4d6dl1 + 3"),
        ("d20 with advantage + 5 >= 15", "2d20kh1 + 5 ≥ 15"),
        ("1d20+5, disad", "2d20kl1 + 5"),
        ("Stealth: 1d20+5", "1d20 + 5"),
        ("two d6", "2d6"),
        ("d20 minus two", "d20 - 2"),
        ("d20 plus a d4 plus str", "d20 + d4 + 3"),
        ("2d6 times 10", "2d6 × 10"),
        ("8d6 divided by 2", "8d6 / 2"),
        ("roll a d20", "d20"),
        ("1d20+5 stealth with disadvantage", "2d20kl1 + 5"),
        ("hit with advantage", "2d20kh1 + 5"),
        ("4d6+2 drop the lowest", "4d6dl1 + 2"),
        ("5d10 keep best three", "5d10kh3"),
        ("4d6 ignoring the lowest", "4d6dl1"),
        ("2d6+3 (crit)", "4d6 + 3"),
        ("4d6 i", "4d6i1"),
        ("4d6 keep 3", "4d6kh3"),
        ("4d6 reroll 1s and drop lowest 6 times", "6x 4d6ro1dl1"),
        ("2d6 reroll 1s and 2s", "2d6ro<=2"),
        ("5d10 exploding on 9+", "5d10!>=9"),
        ("3d6 imploding", "3d6i1"),
        ("sworddmg crit", "2d8 + 3"),
        ("crit 2d6+1d4+3", "4d6 + 2d4 + 3"),
        ("d20 twice", "2x d20"),
        ("3#hit", "3x (1d20 + 5)"),
        ("1k20+2к6", "1d20 + 2d6"),
        ("W20 + 3", "d20 + 3"),
        ("4d6-H", "4d6dh1"),
        ("10d6<<2", "10d6<=2"),
        ("[1d20+5 attack][2d6 damage]", "1d20 + 5; 2d6"),
        (".r 2d6", "2d6"),
        ("6d10 tl6ds5", "6d10tl6dsl5"),
        ("2d6 adv2 dis1", "3d6dl1"),
        ("1d10 e10 i1", "1d10e10i1"),
    ],
)
def test_words_and_other_spellings_are_applied_and_stored_as_plain_dice(typed, meant):
    assert unlabelled(read(typed)) == meant
    for seed in map(derive_seed, range(5)):
        assert roll_stored(meant, Chance(seed)).totals == roll(typed, Chance(seed), MACROS, systems()).totals


@pytest.mark.parametrize(
    "typed",
    [
        "8d6 half", "2d6 double", "1d20+5 crit", "1d20 minimum 10", "6d10 b1", "3 xy4",
        "2d6+2d8 exploding", "d20 take highest", "2d6 with advantage", "5d10 8 again",
        "4d6 reroll under 3", "2d6 alien artifact", "1d20 sw8", "d20 bonus",
        "2 W6", "1d20 plus bless", "d20 lowest of two", "d100+5 with a bonus die",
    ],
)  # fmt: skip
def test_doubtful_words_are_asked_about_and_every_answer_rolls(typed):
    with pytest.raises(Ambiguous) as caught:
        read(typed)
    for meaning in caught.value.meanings:
        read(meaning.spelling)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("10d6 4+", "10d6 cs>=4"),
        ("5d10 exploding difficulty 7", "5d10! cs>=7"),
        ("6d6 count sixes", "6d6 cs=6"),
        ("d100 under 45", "(d100)<=45"),
        ("1d20+5 adv 15 or more to hit", "(1d20+5)>=15 adv # to hit"),
        ("d20 less 2", "d20-2"),
        ("2d6+4 gwf", "2d6ro<=2+4"),
        ("1d4-2 (min 1)", "max(1d4-2, 1)"),
        ("d20+str crit", "2d20 + (3)"),
        ("1 d 20", "1d20"),
        ("sworddmg exploding, half", "(1d8! + 3)/2"),
        ("1d8+3 slashing plus 2d6 fire", "1d8+3+2d6 slashing fire"),
        ("1d8 longsword +1", "1d8+1 longsword"),
        ("1d20+5 to hit and 1d8+3 damage", "1d20+5 to hit; 1d8+3 damage"),
        ("attack 1d20+5", "1d20+5 attack"),
        ("5e stealth +5", "5e+5 stealth"),
        ("5e+5 Stealth dc 15", "5e+5 dc 15 # Stealth"),
        ("5e+5 Stealth adv", "5e+5 adv # Stealth"),
        ("coc spot hidden 60", "coc 60 # spot hidden"),
        ("yz 3 2 1", "yz 3 # 2 1"),
        ("genesys 2g 2p by the door", "genesys 2g 2p by # the door"),
    ],
)
def test_words_that_name_a_rule_offer_it_and_lose_nothing(typed, first):
    with pytest.raises(Ambiguous) as caught:
        read(typed)
    assert caught.value.meanings[0].spelling == first
    for meaning in caught.value.meanings:
        read(meaning.spelling)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("1d20+5 vs 15", "write (1d20+5)>=15"),
        ("1d20+5 with guidance", "write +1d4"),
        ("4d6kh3 x6", "write 6 times"),
        ("1d20+5 [adv]", "only a label"),
    ],
)
def test_what_looks_applied_and_is_not_is_pointed_out(typed, said):
    assert said in roll(typed, Chance(derive_seed())).reading


@pytest.mark.parametrize("saved", ["2d6 half", "2d6 difficulty 4", "2d6 bonus"])
def test_a_macro_that_was_saved_with_doubtful_words_still_rolls(saved):
    rolled = roll("old", LoadedDice([3, 4]), {"old": saved}, systems())
    assert (rolled.total, rolled.reading) == (7, "The macro's words are only a comment.")


@pytest.mark.parametrize("dice", ["1d20+6", "2d6"])
def test_ordinary_comments_change_nothing(dice):
    assert len({*COMMENTS}) >= 300
    expected, wrong = roll(dice, Chance(derive_seed())).text, []
    for comment in COMMENTS:
        try:
            text = roll(f"{dice} {comment}", Chance(derive_seed()), presets(), systems()).text
        except Ambiguous:
            text = ""
        if text != f"{comment}: {expected}":
            wrong.append(comment)
    assert wrong == []


@pytest.mark.parametrize(
    ("stored", "faces", "text"),
    [
        ("-d%", [40], "-d% (40) = -40"),
        ("2d10tl6ds5", [2, 6], "2d10tl6ds5 (2✓, 6✓✓) = 3"),
        ("2d10t7ds", [7, 10], "2d10t7ds (7✓, 10✓✓) = 3"),
        ("1d6 exploding", [6], "exploding: 1d6 (6) = 6"),
        ("1d6 i3", [2], "i3: 1d6 (2) = 2"),
        ("6#4d6", [], "4d6: 6 = 6"),
    ],
)
def test_what_a_saved_game_holds_keeps_its_first_reading(stored, faces, text):
    assert plain(roll_stored(stored, LoadedDice(faces)).text) == text


def test_stored_dice_have_the_bounds_of_their_first_reading():
    assert (bounds("3d6 drop lowest"), stored_bounds("3d6 drop lowest")) == ((2, 12), (3, 18))


def test_a_table_reaches_every_row_that_its_stored_dice_roll():
    table = RollTable("Omens", "3d6 drop lowest", (Row(3, 12, "Crow"), Row(13, 18, "Comet")))
    assert [row.text for row in rows_left(table, [], 0)] == ["Crow", "Comet"]
