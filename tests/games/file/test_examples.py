"""The files that ship, the five briefs, everything in the manual, and a little fuzzing."""

import json
import re
from collections import Counter

import jsonschema
import pytest
import yaml

from art.file import paint
from art.file.layout import layout_of
from catalogue import GAMES
from engine import codec
from engine.hosting.record import read_record, replay
from games.file import FileRules, load, schema, shipped, shipped_ids
from games.file.reading import board, cards, reader
from scripts.game_schema import FILE
from services.simulating.simulation import play_out
from tests.games.file import fuzzing
from tests.games.file.playing import BRIEFS, game, merged, rules_at
from tests.support.command_line import ROOT

SHIPPED = sorted((ROOT / "decks/games").glob("*.yaml"))
XANTH = ROOT / "examples/xanth.yaml"
VALIDATOR = jsonschema.Draft7Validator(schema())


@pytest.mark.parametrize("path", [*BRIEFS, *SHIPPED, XANTH], ids=lambda path: path.stem)
def test_a_file_has_no_warning_fits_the_schema_ends_replays_and_is_drawn(path):
    loaded = load(path.read_bytes())
    assert loaded.warnings == ()
    VALIDATOR.validate(yaml.load(loaded.source, _AsAnEditorReadsIt))
    rules, seats = FileRules(loaded.design), loaded.design.most
    played = play_out(rules, ["random"] * seats, (), "04" * 32)
    assert played.match.outcome.finished
    assert replay(read_record(codec.encode(played.record())), GAMES).state == played.match.state
    assert paint(rules.view(played.match.state, None), ["W" * 32] * seats).height < 1600
    if track := loaded.design.track:
        assert len(set(layout_of(track).centres.values())) == len(track.spaces)


class _AsAnEditorReadsIt(yaml.CSafeLoader):
    def construct_mapping(self, node, deep=False):
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


def test_the_published_schema_is_current_and_catches_a_wrong_key():
    assert json.loads(FILE.read_bytes()) == schema(), "run: .venv/bin/python -m scripts.game_schema"
    assert not VALIDATOR.is_valid({"title": "A", "turn": "rest", "win": "x", "bored": 9})


def test_the_games_that_ship_are_short_and_named_as_their_files():
    assert [shipped(name).design.id for name in shipped_ids()] == [path.stem for path in SHIPPED]
    assert all(len(shipped(name).source.splitlines()) < 150 for name in shipped_ids())
    assert FileRules(FileRules.standard_content()).info.seats == FileRules.seats


def test_xanth_as_a_file_has_the_built_in_games_cards():
    ours = Counter((card.name, card.type.lower()) for card in rules_at(XANTH).content.cards)
    assert ours == Counter((card.name, card.type) for card in GAMES["xanth"].standard_content().cards)


def test_each_example_in_the_manual_adds_up_to_a_game_that_plays():
    examples = re.findall(
        "```yaml\n(.*?)```", (ROOT / "docs/game-files.md").read_text(encoding="utf-8"), re.DOTALL
    )
    assert examples[0] == (ROOT / "examples/moat.yaml").read_text(encoding="utf-8")
    assert len(examples[0].splitlines()) == 15
    source = ""
    for example in examples:
        source = example if example.startswith("format") else merged(source, example)
        loaded = load(source.encode())
        assert loaded.warnings == ()
        assert play_out(FileRules(loaded.design), ["random"] * 2, (), "06" * 32).match.outcome.finished


def test_every_phrase_in_the_reference_is_read_and_every_key_is_in_it():
    phrases = [*fuzzing.EFFECTS, *(f"gain {amount} gold" for amount in fuzzing.AMOUNTS)]
    phrases += (f"if {condition}, rest" for condition in fuzzing.CONDITIONS)
    assert len(phrases) > 100
    extra = {"actions": {f"Part {n}": phrases[n * 40 :][:40] for n in range(4)}, "win": fuzzing.ENDINGS[:5]}
    for endings in range(0, len(fuzzing.ENDINGS), 5):
        extra["win"] = fuzzing.ENDINGS[endings:][:5]
        extra["shops"] = {
            "Bazaar": [{"name": "Thing", "price": "1 gold", "keep": each} for each in fuzzing.ABILITIES]
        }
        assert load(merged(fuzzing.everything(), yaml.safe_dump(extra)).encode())
        extra.pop("actions", None)
    for key in {*reader.FIELDS, *board.FIELDS, *board.SPACE_FIELDS, *cards.ITEM_FIELDS, *cards.TYPE_FIELDS}:
        assert f"`{key}" in fuzzing.REFERENCE


@pytest.mark.parametrize(("make", "files"), [(fuzzing.strange_game, 8), (fuzzing.damaged_game, 20)])
def test_a_strange_file_is_refused_or_plays(make, files):
    assert sum(fuzzing.try_out(make, seed, moves=30) for seed in range(files)) >= 1


@pytest.mark.parametrize(
    ("lines", "best"),
    [
        ("turn: move 1, or move 4, or miss a turn", "way-1"),
        ("turn: gain 1 gold or gain 1d6 gold\nwin: most gold after 3 rounds", "way-1"),
        ("turn: pay 3 water and move 2, or move 1\nwhen water is 0: you are out", "way-1"),
        ("turn: test Ride or Wits against 5 to move 5\nskills: {Ride: 0, Wits: 4}", "roll-1"),
    ],
)
def test_the_computer_finds_what_a_game_is_about(lines, best):
    table = game(lines)
    assert table.rules.advise(table.rules.view(table.match.state, 0), table.questions[0], table.dice) == best
