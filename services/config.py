"""The host's settings, from `config.yaml` and the environment."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from platformdirs import user_data_path

from decks.names import did_you_mean, loose_key
from engine.errors import Refusal
from engine.hosting.shards import Shards
from engine.prose import listing
from formats.files import trees
from formats.files.encoding import decode
from formats.sheet import Fault

KEPT = ("games", "campaigns", "duels", "dailies")
"""The kinds of finished session that `keep_days` can name."""
LOG_LEVELS = ("debug", "info", "warning", "error")


class ConfigError(Refusal):
    """A setting is wrong. The message names it, and never quotes anything that could be the token."""


def default_database() -> str:
    """`TURNKEEPER_DATA` names the folder on any system. Only Linux heeds `XDG_DATA_HOME` for certain."""
    folder = os.environ.get("TURNKEEPER_DATA") or user_data_path("turnkeeper", appauthor=False)
    return str(Path(folder).absolute() / "turnkeeper.sqlite3")


@dataclass(frozen=True)
class Config:
    token: str = field(default="", repr=False)
    database: str = field(default_factory=default_database, repr=False)
    """A file's path, or a `sqlite:///` or `postgresql://` URL."""
    log_level: str = "info"
    shards: Shards = field(default_factory=Shards)
    keep_days: Mapping[str, int] = field(default_factory=dict, hash=False)
    """For how long each kind in `KEPT` outlives its end. A kind that is left out is kept for ever."""

    @property
    def location(self) -> Path | str:
        return location_of(self.database)


class _File(Struct, forbid_unknown_fields=True):
    token: str = ""
    database: str = ""
    log_level: str = "info"
    shard_count: Annotated[int, Meta(ge=1, le=9999)] = 1
    shards: list[str] | str = ""
    keep_days: dict[str, str] | str = "forever"


KEYS = _File.__struct_fields__
_TAKES = {
    "shard_count": "must be a whole number from 1 to 9999",
    "shards": "must be a list of numbers",
    "keep_days": "is one number, or lines such as 'duels: 30' with no dash",
}


def load_config(path: str | os.PathLike[str] | None = None) -> Config:
    """Read `path`, or `config.yaml` in the working folder if there is one. `DISCORD_TOKEN` beats the file."""
    file = Path("config.yaml" if path is None else path)
    given = _File() if path is None and not file.exists() else _read(file)
    if (level := given.log_level.lower()) not in LOG_LEVELS:
        raise ConfigError(f"{file}: log_level must be {listing(LOG_LEVELS, 'or')}.")
    database = location_of(given.database or default_database())
    if isinstance(database, Path):
        database = file.parent.absolute() / database
    token = os.environ.get("DISCORD_TOKEN", "").strip() or given.token.strip()
    token = token.strip("'\"").removeprefix("Bot ")
    if not re.fullmatch(r"[!-~]*", token):
        raise ConfigError(
            "The token has a space or a character that no token has. Copy it again, on one line."
        )
    return Config(token, str(database), level, _shards(given, file), _keep_days(given.keep_days, file))


def _read(file: Path) -> _File:
    """The libraries' own messages are not passed on, as they quote the file, which holds the token."""
    try:
        tree = trees.from_yaml(decode(file.read_bytes())[0]) or {}
    except OSError as error:
        raise ConfigError(f"Cannot read {file}: {error.strerror}.") from None
    except Fault as fault:
        advice = "Look for tabs, unclosed quotes, and a setting that is given twice."
        raise ConfigError(f"{file}, {fault.place}: this is not valid YAML. {advice}") from None
    if not isinstance(tree, dict):
        raise ConfigError(
            f"{file}: write one setting on each line, with a space after the colon: 'log_level: info'."
        )
    settings = _named(tree, KEYS, file)
    if isinstance(days := settings.get("keep_days"), dict):
        settings["keep_days"] = _named(days, KEPT, file)
    try:
        return msgspec.convert(settings, _File, strict=False)
    except msgspec.ValidationError as error:
        key = next(key for key in settings if f"`$.{key}" in str(error))
        raise ConfigError(f"{file}: {key} {_TAKES.get(key, 'must be one piece of text')}.") from None


def _named(tree: trees.Branch, known: Sequence[str], file: Path) -> trees.Branch:
    """The settings that have a value, each under its own spelling."""
    spellings, found = {loose_key(key): key for key in known}, trees.Branch()
    for place, (name, value) in zip(trees.places(tree), tree.items(), strict=True):
        if (key := spellings.get(loose_key(name))) is None:
            advice = did_you_mean(name, known, str) or f" The settings are {listing(known)}."
            shown = f"called '{name}'" if len(name) <= 24 else "of that name"
            raise ConfigError(f"{file}, {place}: there is no setting {shown}.{advice}")
        if found.setdefault(key, value) is not value:
            raise ConfigError(f"{file}, {place}: {key} is set twice.")
    return {key: value for key, value in found.items() if value}


def _keep_days(given: dict[str, str] | str, file: Path) -> dict[str, int]:
    days = {}
    for kind, text in (dict.fromkeys(KEPT, given) if isinstance(given, str) else given).items():
        if re.fullmatch("[1-9][0-9]{0,4}", text):
            days[kind] = int(text)
        elif loose_key(text) != "forever":
            raise ConfigError(f"{file}: keep_days takes a whole number of days from 1 to 99999, or forever.")
    return days


def _shards(given: _File, file: Path) -> Shards:
    known = [str(shard) for shard in range(given.shard_count)]
    mine = re.findall(r"[^,\s]+", given.shards) if isinstance(given.shards, str) else given.shards
    if not set(mine) <= set(known):
        raise ConfigError(
            f"{file}: shards must list numbers from 0 to {known[-1]}, as shard_count is {given.shard_count}."
        )
    return Shards(given.shard_count, tuple(sorted({int(shard) for shard in mine or known})))


def location_of(database: str) -> Path | str:
    """A SQLite file's path, or a PostgreSQL URL."""
    scheme, is_url, rest = database.partition("://")
    if is_url and scheme.lower() in ("postgresql", "postgres"):
        return f"postgresql://{rest}"
    if is_url and (scheme.lower() != "sqlite" or not re.match("/.", rest)):
        raise ConfigError("database must be the path of a file, or a sqlite:/// or postgresql:// URL.")
    path = rest[1:] if is_url else database
    if path == ":memory:" or not path.isprintable():
        raise ConfigError("database must name a file. In a Windows path, use single quotes or none.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises on an unknown ~name)
