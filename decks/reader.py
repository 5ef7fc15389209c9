"""Reads the YAML that ships with the bot into typed, validated content."""

from functools import cache
from importlib.resources import files
from typing import Any, TypeVar, cast

import msgspec
import yaml

from engine.errors import Refusal

T = TypeVar("T")

_SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def parse(text: str, kind: type[T], source: str) -> T:
    """`text` as a `kind`. A fault is refused with `source` and the place where it lies."""
    try:
        return msgspec.convert(yaml.load(text, _SafeLoader), kind)
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise Refusal(f"{source} is not valid: {error}") from error


@cache
def _built_in(name: str, kind: Any) -> Any:
    file = f"{name}.yaml"
    return parse(files("decks").joinpath(file).read_text(encoding="utf-8"), kind, f"decks/{file}")


def built_in(name: str, kind: type[T]) -> T:
    """The content of `decks/<name>.yaml`. It is shared, so `kind` should be frozen."""
    content: T = _built_in(name, cast(Any, kind))
    return content
