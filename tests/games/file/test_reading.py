import io
import unicodedata

import openpyxl
import pytest

from engine.errors import Refusal
from games.file import load
from tests.games.file.playing import text
from tests.support.command_line import ROOT


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("turn: gain 2 glod", "Line 1: I cannot read “glod” after “gain 2”. Did you mean “gold”?"),
        ("turn: gian 2 gold", "Did you mean “gain”?"),
        ("turn: gain 2 gold, lose 1 water", "After a comma, put “then” or “or”."),
        ("turn: gain 2", "stops too soon"),
        ("turn: draw from Raod\ndecks: {Road: [{name: A}]}", "Did you mean “Road”?"),
        (
            "decks:\n  Road:\n    - {name: A, cuont: 2}",
            "Line 3: I do not know “cuont” here. Did you mean “count”?",
        ),
        ("decks: {Road: [{name: A, count: many}]}", "whole number from 1 to 99"),
        ("decks: {Road: [{name: A, keep: gain 1 gold}]}", "say when this happens"),
        ("decks: {Road: [{name: A, hand: +1 to Ride}]}", "cannot work all the time"),
        ("decks: {Road: [{name: A, win: gain 1 gold}]}", "there is no “test” here"),
        ("decks: {Road: [{name: A, do: gain its power gold}]}", "needs a “power”"),
        ("shops: {Inn: [{name: A, price: 2 glod}]}", "Did you mean “gold”?"),
        ("tables: {Wind: {1: rest, 3: rest}}", "no row for a roll of 2"),
        ("board: {length: 9, spaces: {12: rest}}", "not a number from 1 to 9"),
        ("board:", "needs a board"),
        ("when 1d6 is 6: rest", "cannot roll dice"),
        ("when players met: rest", "Did you mean “when players meet”?"),
        ("title: A\ntitle: B", 'Line 2: "title" is given twice'),
        ("about: Note: this", "Line 1: this is not valid YAML (mapping values are not allowed"),
        ("about: !!python/name:os.getcwd", "need quotes"),
        ("about: &a [x]\ncredit: *a", "need quotes"),
        ("about: " + "[" * 500 + "]" * 500, "nested too deeply"),
        ("turn: " + "you may " * 40 + "rest", "too many parts"),
        ("turn: move 99d6", "1 to 10 dice"),
        ("board:\n\tlength: 9", "Line 2: this is indented with a tab"),
        ("turn:\u00a0gain 2 glod", "Did you mean “gold”?"),
        ("format: 2", "needs a newer Turnkeeper"),
        pytest.param("#" * 300_000, "limit of 256 KiB", id="huge"),
    ],
)
def test_a_mistake_gets_its_line_its_cause_and_a_near_match(lines, message):
    with pytest.raises(Refusal) as refused:
        load(text(lines).encode())
    assert message in str(refused.value)


def test_every_mistake_is_told_at_once_in_the_files_order():
    with pytest.raises(Refusal, match=r"(?s)3 mistakes\.\nLine 1.*\nLine 2.*\nLine 3"):
        load(text("turn: fly\ntheme: dessert\nwin: first to sneeze").encode())


@pytest.mark.parametrize(
    ("lines", "warning"),
    [
        ("board: {length: 9, spaces: {4: rest}}\nturn: move 2", "Line 1: no pawn can reach space 4."),
        ("decks: {Road: [{name: A}]}", "Line 1: the deck “Road” is never drawn from."),
        ("turn: rest\ndecks: {Road: [{name: A, do: draw from Road}]}", "“Road” is never drawn from"),
        ("counters: {luck: 1}", "Line 1: the counter “luck” is never used."),
        ("turn: rest", "cannot be won, because no pawn can reach the goal"),
        ("win: first to 9 gold\nturn: lose 1 gold", "cannot be won, because gold can never reach 9"),
        ("win: first to return home", "no pawn turns for home"),
        ("win: last one left", "nothing ever puts a player out"),
        ("turn: draw a card\ndecks: {Road: [{name: A, hand: move 1}]}", "“A” can never be played"),
        ("when water is 0: end your turn", "cannot happen again"),
        ("each round: gain 1 gold", "to the first player alone"),
    ],
)
def test_what_is_probably_a_slip_gets_a_warning(lines, warning):
    assert warning in " ".join(load(text(lines).encode()).warnings)


def test_names_may_be_keywords_and_words_that_yaml_misreads_stay_words():
    design = load(
        text("turn: draw from Turn\ndecks: {Turn: [{name: No, text: 1.50, do: rest, then move 1}]}").encode()
    ).design
    assert [(card.name, card.text, card.rule) for card in design.cards] == [
        ("No", "1.50", "Rest, then move 1.")
    ]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def test_the_manuals_workbook_is_its_first_game_and_a_mistake_gets_its_cell():
    lines = (
        (ROOT / "docs/game-files.md")
        .read_text(encoding="utf-8")
        .split("| A | B | C | D |\n")[1]
        .split("\n\n")[0]
    )
    settings = [[cell.strip() or None for cell in line.split("|")[1:-1]] for line in lines.splitlines()[1:]]
    luck = [
        ["Name", "Count", "Do", "Notes"],
        ["Purse", 4, "gain 1d3 gold", "too strong?"],
        ["Goose", 3, "lose 1 gold or move back 3"],
        ["Ferry", 3, "pay 1 gold to move forward 4"],
    ]
    loaded = load(workbook(Game=settings, Luck=luck))
    assert loaded.design == load((ROOT / "examples/moat.yaml").read_bytes()).design
    assert load(loaded.source.encode()).design == loaded.design
    inn, wind = [["Name", "Price"], ["Ale", "1 gold"]], [["Roll", "Do"], ["1 to 2", "rest"], [3, "move 1"]]
    design = load(workbook(Game=settings, Luck=luck, Inn=inn, Wind=wind)).design
    assert (design.shops, design.tables[0].dice.of) == (("Inn",), 3)
    luck[2][2] = "loose 1 gold"
    with pytest.raises(Refusal, match=r"Sheet “Luck”, cell C3: .* Did you mean “lose”"):
        load(workbook(Game=settings, Luck=luck))


def test_accents_read_the_same_however_they_were_typed():
    text = "title: Été\ncounters: {écus: 0}\nturn: gain 1 écus\nwin: first to have 5 écus"
    assert load(unicodedata.normalize("NFD", text).encode()).design == load(text.encode()).design
