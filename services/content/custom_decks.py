"""Playing a refereed game with a deck from a server's library."""

import asyncio
from collections.abc import Iterable

from decks.content import Deck
from engine.contract import AnyRuleSet
from services.content.library import Library
from services.matching import matching


async def content_for(
    library: Library, guild: int | None, game: type[AnyRuleSet], deck: str | None
) -> object:
    """What `Host.open` takes as `content`. With no deck that is None, which means the game's own."""
    if not deck:
        return None
    return await asyncio.to_thread(game.content_from, await library.find(guild, Deck, deck))


async def deck_names(
    library: Library, guild: int | None, games: Iterable[type[AnyRuleSet]], typed: str
) -> list[str]:
    """For autocomplete: the server's own decks, if any of `games` takes one."""
    if not any(game.takes_deck for game in games):
        return []
    return matching((entry.name for entry in await library.entries(guild, Deck) if not entry.built_in), typed)
