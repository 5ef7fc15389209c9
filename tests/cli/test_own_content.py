import json

from tests.formats.files import SAMPLES
from tests.support.command_line import turnkeeper


def test_inspect_prints_json_alone():
    done = turnkeeper("inspect", SAMPLES / "pasted.txt", "--as", "table", "--json")
    found = json.loads(done.stdout)
    assert (found["dice"], found["rows"][0]) == ("2d6", {"low": 2, "high": 2, "text": "Attacks"})


def test_inspect_names_a_fault_and_exits_with_2():
    done = turnkeeper("inspect", SAMPLES / "bad-count.csv", "--as", "deck", "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith('bad-count.csv, line 3: the count "many" is not a whole number.')


def test_a_designers_deck_is_simulated_and_its_games_replay(tmp_path):
    deck = tmp_path / "mine.csv"
    deck.write_text("Name,Count,Type,Power\nGiant,1,companion,9\nWall,5,delay,5\n")
    done = turnkeeper(
        "simulate", "xanth", "--deck", deck, "--games", 3, "--seed", 1, "--export", "out", "--json"
    )
    found = json.loads(done.stdout)
    assert found["finished"] == 3
    assert {card["name"] for card in found["cards"]} == {"Giant", "Wall"}
    assert turnkeeper("verify", tmp_path / "out" / "xanth-1-1.json").returncode == 0


def test_a_designers_deck_is_played_in_the_terminal(tmp_path):
    deck = tmp_path / "mine.csv"
    deck.write_text("Name,Type\nPurple Cow,safe\n")
    assert "Purple Cow" in turnkeeper("play", "xanth", "--deck", deck, typed="1\n" * 30).stdout
