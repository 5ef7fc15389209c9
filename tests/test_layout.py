import tomllib
from collections import Counter

from catalogue import BOARD_GAMES, GAMES
from services.content.game_files import TABLE_NAMES
from tests.support.command_line import ROOT

PACKAGES = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"][
    "root_packages"
]


def test_no_folder_is_too_full_to_take_in():
    modules = (file for name in PACKAGES for file in (ROOT / name).rglob("*.py") if file.stem != "__init__")
    folders = Counter(file.parent.relative_to(ROOT).as_posix() for file in modules)
    assert {folder: number for folder, number in folders.items() if number > 21} == {}


def test_no_game_file_can_take_the_name_of_a_tables_rule_set():
    tables = [game for game in GAMES.values() if game.id not in BOARD_GAMES and not game.refereed]
    assert {name.casefold() for game in tables for name in (game.id, game.title)} == TABLE_NAMES
