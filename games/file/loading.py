"""A game file from its bytes, and the games that ship in `decks/games`."""

import unicodedata
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import yaml

from engine.errors import Refusal
from formats import files as formats
from formats.sheet import Fault
from games.file.design import Design
from games.file.reading import workbook
from games.file.reading.advice import warnings_for
from games.file.reading.reader import Reader
from games.file.reading.scope import Scope
from games.file.reading.source import LARGEST_FILE, Mistake, Node, from_yaml


class Loaded(NamedTuple):
    design: Design
    source: str
    """As YAML, whatever it was written in."""
    warnings: tuple[str, ...]


def load(data: bytes) -> Loaded:
    """Refuses a file that has mistakes, and names them all."""
    scope = Scope()
    with scope.mistakes.noted():
        try:
            if data.startswith(b"PK\x03\x04"):
                formats.check_size(len(data))
                root, notes = workbook.from_workbook(data), list[str]()
                text = yaml.safe_dump(_plain(root), sort_keys=False, allow_unicode=True, width=1000)
            else:
                check_size(len(data))
                text, notes = formats.text_of(data)
                root = from_yaml(text := unicodedata.normalize("NFC", text))
        except Fault as fault:
            raise Refusal(f"I cannot read that game: {fault}") from fault
        check_size(len(text.encode(errors="replace")))
        design = Reader(scope, root).design()
        return Loaded(design, text, (*notes, *map(str, warnings_for(design, scope, root))))
    scope.mistakes.stop()
    raise AssertionError("only a mistake ends the reading early")


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Mistake("", f"The file is over the limit of {LARGEST_FILE >> 10} KiB for a game.")


def _plain(node: Node) -> object:
    if isinstance(node.value, dict):
        return {key: _plain(each) for key, each in node.value.items()}
    return list(map(_plain, node.value)) if isinstance(node.value, list) else node.value


def shipped_ids() -> list[str]:
    names = (file.name for file in files("decks").joinpath("games").iterdir())
    return sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml"))


@cache
def shipped(game: str) -> Loaded:
    return load(files("decks").joinpath("games", f"{game}.yaml").read_bytes())
