import json
from pathlib import Path

import pytest

from catalogue import GAMES
from engine import codec
from engine.chance import seed_hash
from services.simulating.simulation import play_out
from tests.support.command_line import turnkeeper


def test_simulate_prints_json_alone_and_repeats_with_its_seed():
    arguments = ("simulate", "xanth", "--games", 5, "--seats", "computer, Random", "--seed", 4, "--json")
    first, second = (json.loads(turnkeeper(*arguments).stdout) for _ in range(2))
    assert first.pop("games_per_second") > 0
    assert first.items() <= second.items()
    assert (first["games"], first["finished"], sum(first["wins"]), len(first["wins"])) == (5, 5, 5, 2)
    assert 20 < first["mean_rounds"] < 80


def test_simulate_reports_in_words_and_its_exports_verify():
    done = turnkeeper("simulate", "xanth", "--games", 2, "--option", "One Way", "--export", "out")
    assert "Finished: 2 of 2" in done.stdout
    first, _ = Path("out").iterdir()
    assert json.loads(first.read_text())["options"] == ["one-way"]
    assert turnkeeper("verify", first).returncode == 0


def _older(record):
    for each in (record, *record["moves"]):
        each.update(version=0)


def _other_seed(record):
    record.update(seed="00" * 32, seed_hash=seed_hash("00" * 32))


@pytest.mark.parametrize(
    ("tamper", "status", "message"),
    [
        (lambda record: record.update(seed="00" * 32), 1, "not the one whose hash"),
        (_other_seed, 1, "does not match"),
        (lambda record: record["moves"][4]["move"].update(choice="win"), 1, "Move 5 does not match"),
        (lambda record: record["moves"][0]["events"][0].update(die=7), 1, "Move 1 does not match"),
        (lambda record: record["moves"].pop(), 1, "The result"),
        (_older, 3, "older rules"),
        (lambda record: record.pop("moves"), 2, "missing required field `moves`"),
    ],
)
def test_verify_names_the_first_thing_that_is_wrong(tamper, status, message):
    game = GAMES["xanth"]
    record = json.loads(
        codec.encode(play_out(game(game.standard_content()), ["random"] * 2, (), "09" * 32).record())
    )
    tamper(record)
    Path("game.json").write_text(json.dumps(record, indent=2), encoding="utf-16")
    done = turnkeeper("verify", "game.json")
    assert (done.returncode, message in done.stdout + done.stderr) == (status, True)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("simulate chess", "no game called chess"),
        ("simulate xanth --seats computer", "seats 2 to 8"),
        ("simulate xanth --seats computer,wizard", "'wizard'"),
        ("simulate xanth --games 0", "--games"),
        ("simulate xanth --option oneway", "Did you mean one-way?"),
        ("play xanth --seats computer,computer", "at least one person"),
        ("verify absent.json", "Cannot read absent.json"),
    ],
)
def test_bad_input_exits_with_status_two_and_names_the_cause(arguments, named):
    done = turnkeeper(*arguments.split())
    assert (done.returncode, done.stdout, named in done.stderr) == (2, "", True)


def test_a_game_in_the_terminal_is_saved_resumed_and_finished():
    typed = "nonsense\nboard\nhand\nrules\n1\nquit\n"
    first = turnkeeper(
        "play", "xanth", "--seats", "[b]Ann,computer", "--option", "one-way", typed=typed
    ).stdout
    for shown in ("Type a number", "1. [b]Ann: space", "Companions:", "Settlement table", "Saved."):
        assert shown in first
    second = turnkeeper("play", "xanth", typed="1\n" * 2000).stdout
    assert "Resuming" in second
    assert "completes the quest and wins" in second
