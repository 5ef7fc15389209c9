"""The dice macros that ship with the bot."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct

from decks.reader import built_in


class Preset(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    dice: str
    about: str


def preset_list() -> tuple[Preset, ...]:
    return built_in("dice", tuple[Preset, ...])


@cache
def presets() -> Mapping[str, str]:
    return {preset.name: preset.dice for preset in preset_list()}
