"""Finds the rule set for a session, bound to the content that the session was given."""

import asyncio
from collections.abc import Callable, Mapping, Sequence

from cachetools import LRUCache

from engine import codec
from engine.contract import AnyRuleSet
from engine.errors import Refusal
from engine.hosting.session import Session
from engine.hosting.store import SessionStore
from engine.prose import listing, strong

Catalogue = Mapping[str, type[AnyRuleSet]]


def find_game(catalogue: Catalogue, name: str) -> type[AnyRuleSet]:
    """The game with this id or title, in any letter case."""
    wanted = name.strip().casefold()
    for game in catalogue.values():
        if wanted in (game.id, game.title.casefold()):
            return game
    raise Refusal(f"There is no game called {strong(name)}. Choose {listing(catalogue, 'or')}.")


class ContentCache:
    def __init__(self, catalogue: Catalogue, store: SessionStore, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.catalogue = catalogue
        self._store = store
        self._standard: dict[str, str] = {}
        self._rules: LRUCache[tuple[str, ...], AnyRuleSet] = LRUCache(64)

    async def keep(self, content: object, *, shipped: bool = False) -> str:
        """Store `content`, and return the hash that names it."""
        encoded = codec.encode(content)
        digest = codec.content_hash(encoded)
        await self._store.save_content(digest, encoded, None if shipped else self._clock())
        return digest

    async def standard(self, game: type[AnyRuleSet]) -> str:
        """The hash of the content that ships with `game`."""
        if game.id not in self._standard:
            self._standard[game.id] = await self.keep(game.standard_content(), shipped=True)
        return self._standard[game.id]

    async def rules(self, session: Session) -> AnyRuleSet:
        """Sessions share the rules for their opening content. Each has its own copy of what it attaches."""
        key = (session.game, session.content)
        rules = self._rules.get(key)
        if rules is None:
            game = find_game(self.catalogue, session.game)
            [content] = (await self._load(game, session, [session.content])).values()
            rules = await asyncio.to_thread(codec.load_rules, game, content, {})
            self._rules[key] = rules
        return await self.extended(rules, session, session.attachments)

    async def extended(self, rules: AnyRuleSet, session: Session, attachments: Sequence[str]) -> AnyRuleSet:
        """`rules` with more of the session's attachments. Those that it has are not decoded again."""
        if not attachments:
            return rules
        game = type(rules)
        loaded = await self._load(game, session, attachments)
        return game(await asyncio.to_thread(game.combine, rules.content, loaded))

    async def _load(
        self, game: type[AnyRuleSet], session: Session, digests: Sequence[str]
    ) -> dict[str, bytes]:
        versions = session.content_versions
        return {
            digest: codec.upgraded(stored, versions.get(digest, 1), game.version, game.upgrade_content)
            for digest, stored in (await self._store.load_contents(digests)).items()
        }
