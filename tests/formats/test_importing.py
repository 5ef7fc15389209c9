"""What holds for every kind: the samples, the limits, and export."""

import csv
import io
import json
import re
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decks import built_in
from decks.content import Card, Content, Deck
from engine import codec
from engine.errors import Refusal
from formats.kind import Kind
from formats.reading import KINDS, export, read, read_file
from formats.sheet import Layout, clean
from tests.formats.files import EXPECTED, SAMPLES, cards, reading, workbook


@pytest.mark.parametrize("file", EXPECTED)
def test_the_samples(file):
    expected = dict(EXPECTED[file])
    kind = KINDS[expected.pop("as")]
    name = expected.pop("name", "")
    if "refused" in expected:
        with pytest.raises(Refusal, match=re.escape(expected["refused"].partition(";")[0])):
            read_file(kind, SAMPLES / file)
        return
    found = kind.data(read_file(kind, SAMPLES / file, name).content)
    for key, wanted in expected.items():
        if isinstance(wanted, list):
            found[key] = [{column: row[column] for column in wanted[0]} for row in found[key]]
    assert found == expected


def _with_part(names, edits):
    source, result = zipfile.ZipFile(io.BytesIO(workbook(Cards=[["Name"], ["Elf"]]))), io.BytesIO()
    parts = {part: source.read(part) for part in source.namelist()}
    for part, edit in zip(names, edits, strict=True):
        parts[part] = edit(parts.get(part, b""))
    with zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as book:
        for part, data in parts.items():
            book.writestr(part, data)
    return result.getvalue()


SHEET = "xl/worksheets/sheet1.xml"
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
OVER_A_LIMIT = {
    "2 MiB": lambda: ("x" * (2 * 2**20 + 1), ""),
    "10,000 cards": lambda: ("9999x Elf\n2x Orc", ""),
    "10,000 rows": lambda: ("Name,Count\n" + "a,1\n" * 400_000, "a.csv"),
    "13,000 characters": lambda: ("x" * 2**20, ""),
    "100 characters": lambda: ("x" * 101, ""),
    "12,000 characters": lambda: ("Name,Text\na," + "x" * 12_001, ""),
    "50 columns": lambda: ("Name,Count," + ",".join(f"c{n}" for n in range(60)) + "\na,1", "a.csv"),
    "line 1: it has more than 50": lambda: ("|a" * 200, ""),
    "entry 200: it has more": lambda: (json.dumps([{"name": "a", f"k{n}": 1} for n in range(300)]), ""),
    "aliases": lambda: (ALIASES, "a.yaml"),
    "line 1: its lists and mappings are nested": lambda: ("[" * 100_000, "a.yaml"),
    "a.json: its lists and mappings are nested": lambda: ("[" * 100_000, "a.json"),
    "16 MiB": lambda: (_with_part([SHEET], [lambda xml: xml + b" " * 2**24]), ""),
    "1,000,000 cells": lambda: (workbook(lambda book: book["C"].cell(20_000, 100, "x"), C=[["Name"]]), ""),
    "unpacked": lambda: (
        _with_part(
            ["xl/sharedStrings.xml", SHEET],
            [
                lambda _: b"<sst><si><t>" + b"x" * 2**20 + b"</t></si></sst>",
                lambda _: (
                    b"<worksheet><sheetData><row>"
                    + b'<c t="s"><v>0</v></c>' * 20
                    + b"</row></sheetData></worksheet>"
                ),
            ],
        ),
        "",
    ),
}


@pytest.mark.parametrize("limit", OVER_A_LIMIT)
def test_each_limit_is_refused_by_name(limit):
    with pytest.raises(Refusal, match=limit):
        cards(*OVER_A_LIMIT[limit]())


def test_ten_thousand_cards_are_allowed():
    assert len(cards("Name,Count\n" + "".join(f"c{n},1\n" for n in range(10_000)))) == 10_000


@pytest.mark.parametrize("content", built_in.of_kind(Content), ids=lambda content: content.name)
def test_what_is_built_in_is_exported_and_read_back(content):
    kind = KINDS[content.kind]
    file, data = export(kind, content)
    assert read(kind, data, file).content == content


@pytest.mark.parametrize(
    "text", ["d66 A\n11-36 -1 luck\n41-66 =B", "dice: 4dF\nrows:\n  -4 to 0: A\n  1-4: B"]
)
def test_odd_dice_are_exported_and_read_back(text):
    table = reading("table", text, name="T").content
    assert read(KINDS["table"], export(KINDS["table"], table)[1], "T.csv").content == table


AWKWARD = st.text("=+-@'\";,|#\n\t\\ a1é", min_size=1, max_size=8).map(clean).filter(bool)


@given(AWKWARD.filter(lambda name: "\n" not in name), AWKWARD, AWKWARD)
def test_an_export_holds_no_formula_and_loses_nothing(name, text, cell):
    deck = Deck("D", (Card(name, 2, text, {"=field": cell}),))
    file, data = export(KINDS["deck"], deck)
    for separator in ",;\t":
        for row in csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator):
            assert not any(cell.startswith(("=", "+", "-", "@")) for cell in row)
    assert read(KINDS["deck"], data, file).content == deck


WORDS = [
    *(
        "name",
        "count",
        "d6",
        "roll",
        "result",
        "price",
        "weight",
        "cards",
        "rows",
        "results",
        "formula",
        "range",
    ),
    *(
        "1",
        "0",
        "00",
        "1-3",
        "4+",
        "2 gp",
        "x",
        "é",
        "²",
        "٣",
        "[[",
        "]]",
        "&a ",
        "*a",
        "<<",
        "---",
        "sep=",
        "# ",
    ),
    *"\n\n\n\n,,,;\t||::[]{}\"'-. ",
    *(": ", "- ", "\n  ", "\n|-|-|\n", "\x00", "\ufdd0"),
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS), max_size=25).map("".join), st.sampled_from(["", "a.csv", "a.yaml"]))
def test_any_text_is_read_or_refused(text, file):
    for kind in KINDS:
        with suppress(Refusal):
            assert "\ufdd0" not in codec.encode(reading(kind, text, file).content).decode()


def test_a_new_kind_needs_only_a_layout_and_a_builder():
    class Awards(Content, frozen=True):
        kind = "awards"
        xp: dict[int, int]

    def build(name, sheet):
        return Awards(name, {row.number("level", 0): row.number("xp", 0) for row in sheet.records})

    layout = Layout({"level": "level lvl", "xp": "xp experience"}, "level", ("level", "xp"), "Level and XP")
    kind = Kind(content=Awards, layout=layout, build=build, rows=None, lines=None, data=None)
    for data, file in [
        (workbook(A=[["LVL", "XP"], [2, 10]]), ""),
        (b"2: 10", "a.yaml"),
        (b"xp;level\n10;2", ""),
    ]:
        assert read(kind, data, file).content.xp == {2: 10}
