"""Game files in a server's library, and as games that `/game new` offers."""

import asyncio
from collections.abc import Sequence
from functools import cache
from typing import Self

from cachetools import LRUCache

from art import gallery
from decks.content import Content
from engine import codec
from engine.chance import Chance, derive_seed
from engine.contract import Play, Setup
from engine.errors import Refusal
from engine.hosting.match import Answer, Match
from engine.prose import count, strong
from games.catalogue import BOARD_GAMES
from games.file import Design, FileRules, Loaded, load, players, shipped, shipped_ids
from services.content.entries import OPERATOR
from services.content.library import Library
from services.sessions.catalogue import Listing
from services.workers import Workers

CHECKING = 20
"""Processor seconds in which a file must be read and tried."""
TABLE_NAMES = {"open", "open table", "quick", "quick deck", "duel"}
"""Those of the rule sets in `campaign`, which no game file may take."""
TRIAL_GAMES = 6
TRIAL_EVENTS = 30_000
"""Trial games stop once this much has happened in them all."""


class GameFile(Content, frozen=True):
    kind = "game"
    source: str
    design: Design

    @classmethod
    def of(cls, loaded: Loaded) -> Self:
        return cls(loaded.design.title, loaded.source, loaded.design)

    def summary(self) -> str:
        design, version = self.design, codec.content_hash(self.source.encode(errors="replace"))[:8]
        board = count(len(design.track.spaces), "space") if design.track else "no board"
        cards = count(sum(card.count for card in design.cards if card.source in design.decks), "card")
        return f"{players(design)}, {board}, {cards}, version {version}"

    @classmethod
    def shipped(cls) -> Sequence["GameFile"]:
        return _shipped()


@cache
def _shipped() -> tuple[GameFile, ...]:
    return tuple(GameFile.of(shipped(game)) for game in shipped_ids())


def tried(loaded: Loaded) -> Loaded:
    """Adds a warning for what only play can show, from a few random games."""
    rules, design, budget = FileRules(loaded.design), loaded.design, TRIAL_EVENTS
    taken = {name.casefold() for game in BOARD_GAMES.values() for name in (game.id, game.title)}
    if {design.id, design.title.casefold()} & (taken | TABLE_NAMES):
        raise Refusal(f"{strong(design.title)} is the name of a built-in game. Give yours another title.")
    ended = []
    for number in range(TRIAL_GAMES):
        whims, seats = Chance(derive_seed("trial", number)), (design.fewest, design.most)[number % 2]
        match, _ = Match.start(rules, Setup(seats), whims)
        while match.questions and budget > 0:
            question = match.questions[0]
            budget -= 1 + len(
                match.make(Answer(question.seat, question.key, whims.pick(question.choices).id)).events
            )
        if match.state.board.loops:
            return _warned(
                loaded, "In a trial game the rules went round in a loop, and a turn was cut short."
            )
        if budget <= 0:
            break
        ended.append(match.state.board.finished)
    if not any(ended):
        return _warned(loaded, "No trial game between random players came to an end. Can it be won?")
    return loaded


def _warned(loaded: Loaded, warning: str) -> Loaded:
    return loaded._replace(warnings=(*loaded.warnings, warning))


def opening_picture(design: Design) -> bytes:
    rules, seats = FileRules(design), min(design.most, max(design.fewest, 2))
    state = rules.start(Setup(seats), Play(Chance(derive_seed("picture"))))
    return (
        gallery.picture(rules.id, rules.view(state, None), [f"Player {n + 1}" for n in range(seats)]) or b""
    )


def checked(data: bytes) -> Loaded:
    """For a worker process."""
    return tried(load(data))


async def load_game_file(library: Library, workers: Workers, guild: int, data: bytes) -> GameFile:
    """Check a file and save it at once, with no preview."""
    game = GameFile.of(await workers.run(checked, data, seconds=CHECKING))
    await library.as_seen_by(OPERATOR).save(guild, game)
    return game


class ServerGames:
    """A source for `GameCatalogue`: the games in a server's library, with those that ship behind them."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._reading = asyncio.Lock()
        self._listings: LRUCache[tuple[int | None, str, str], Listing] = LRUCache(256)

    async def prepare(self) -> None:
        """Read the games that ship, once, however many callers are waiting."""
        async with self._reading:
            if not _shipped.cache_info().currsize:
                await asyncio.to_thread(_shipped)

    async def __call__(self, guild: int | None) -> list[Listing]:
        await self.prepare()
        found: dict[str, Listing] = {}
        for entry in await self._library.entries(guild, GameFile):
            # The summary holds the version, so a game that has been replaced is read again.
            key = (None if entry.built_in else guild, entry.name, entry.summary)
            listing = self._listings.get(key)
            if listing is None and (file := await self._library.get(guild, GameFile, entry.name)):
                listing = self._listings[key] = Listing(FileRules(file.design).info, FileRules, file.design)
            if listing:
                found.setdefault(listing.info.id, listing)
        return list(found.values())
