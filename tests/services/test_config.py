from pathlib import Path

import pytest

import bot
from db.database import Database
from services.config import Config, ConfigError, load_config

TOKEN = "not-a-real.token_0123456789.abcdefghijklmnopqrstuvwxyz"


def written(text, encoding="utf-8"):
    Path("config.yaml").write_bytes(text.encode(encoding))
    return load_config()


def test_every_key_has_a_default_and_the_example_changes_none():
    assert load_config() == written("") == Config()
    assert bot.load_config(Path(bot.__file__).with_name("config.example.yaml")) == Config()


def test_the_environments_token_beats_the_files_and_neither_is_shown(monkeypatch):
    assert written(f"token: Bot {TOKEN}").token == TOKEN
    monkeypatch.setenv("DISCORD_TOKEN", f' "{TOKEN}2"\n')
    assert load_config().token == f"{TOKEN}2"
    assert TOKEN not in repr(load_config())


@pytest.mark.parametrize("value", ["saves/a.db", "sqlite:///saves/a.db"])
def test_a_relative_database_lies_beside_the_config_file(tmp_path, value):
    file = tmp_path / "elsewhere" / "my.yaml"
    file.parent.mkdir()
    file.write_text(f"database: {value}")
    assert load_config(file).location == tmp_path / "elsewhere/saves/a.db"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_in_any_usual_way_reads_the_same(encoding):
    config = written("---\r\nToken: 0123\r\nLOG-LEVEL:\xa0Debug \r\ndatabase: 'é.db'\r\n", encoding)
    assert (config.token, config.log_level, config.location.name) == ("0123", "debug", "é.db")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f"tokn: {TOKEN}", "line 1: there is no setting called 'tokn'. Did you mean token?"),
        (f"{TOKEN}: x", "no setting of that name"),
        (f"token:{TOKEN}", "a space after the colon"),
        (f"log_level: info\ntoken: '{TOKEN}", "line 2: this is not valid YAML"),
        (f"token: [{TOKEN}]", "token must be one piece of text"),
        (f"token: {TOKEN}\ntoken: b", "line 2: this is not valid YAML"),
        (f"token: {TOKEN}\nToken: b", "line 2: token is set twice"),
        (f"token: *{TOKEN}", "line 1: this is not valid YAML"),
        (f"shard_count: {TOKEN}", "shard_count must be a whole number"),
        (f"token: {TOKEN} oops", "The token has a space"),
        ("shard_count: 0", "shard_count must be a whole number"),
        ("shard_count: 2\nshards: [1, 2]", "shards must list numbers from 0 to 1"),
        ("log_level: loud", "log_level must be debug, info, warning or error"),
        (f"database: mysql://me:{TOKEN}@db/games", "database must be"),
        ("database: ':memory:'", "database must name a file"),
    ],
)
def test_a_bad_setting_is_named_and_the_token_is_not(text, named):
    with pytest.raises(ConfigError) as error:
        written(text)
    assert named in str(error.value)
    assert TOKEN not in str(error.value)


def test_a_missing_file_that_was_asked_for_is_an_error():
    with pytest.raises(ConfigError, match=r"Cannot read absent\.yaml"):
        load_config("absent.yaml")


@pytest.mark.parametrize(
    ("shards", "mine"), [("[3, 1]", (1, 3)), ("1, 3", (1, 3)), ("0", (0,)), ("", (0, 1, 2, 3))]
)
def test_shards_are_a_list_or_all_of_them(shards, mine):
    assert written(f"shard_count: 4\nshards: {shards}").shards == (4, mine)


def test_a_postgres_password_is_never_shown():
    config = written("database: postgres://me:s3@cret@db.example/games?password=s3")
    assert str(Database(config.location)) == "postgresql://db.example/games"
    assert "s3" not in repr(config)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("keep_days:", {}),
        ("keep_days: 90", {"games": 90, "campaigns": 90, "duels": 90, "dailies": 90}),
        ("keep_days:\n  duels: 7\n  games: Forever\n  dailies:", {"duels": 7}),
    ],
)
def test_keep_days_takes_one_number_or_one_for_each_kind(tmp_path, text, days):
    (tmp_path / "config.yaml").write_text(text)
    assert load_config().keep_days == days


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("keep_days: 0", "whole number"),
        ("keep_days: {duel: 7}", "duels"),
        ("keep_days:\n- duels: 7", "no dash"),
    ],
)
def test_a_doubtful_keep_days_deletes_nothing(tmp_path, text, why):
    (tmp_path / "config.yaml").write_text(text)
    with pytest.raises(ConfigError, match=why):
        load_config()
