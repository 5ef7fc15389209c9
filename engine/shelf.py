"""Finds the rule set for a session, bound to the content that the session was given."""

from collections.abc import Mapping

from engine import codec
from engine.contract import AnyRules
from engine.errors import Refusal
from engine.prose import listing, strong
from engine.recent import Recent
from engine.store import SessionStore

Catalogue = Mapping[str, type[AnyRules]]


def find_game(catalogue: Catalogue, name: str) -> type[AnyRules]:
    """The game with this id or title, in any letter case."""
    wanted = name.strip().casefold()
    for game in catalogue.values():
        if wanted in (game.id, game.title.casefold()):
            return game
    raise Refusal(f"There is no game called {strong(name)}. Choose {listing(catalogue, 'or')}.")


class Shelf:
    def __init__(self, catalogue: Catalogue, store: SessionStore) -> None:
        self.catalogue = catalogue
        self._store = store
        self._standard: dict[str, str] = {}
        self._rules: Recent[tuple[str, str], AnyRules] = Recent(64)

    async def stock(self, game: type[AnyRules], content: object = None) -> str:
        """Store `content`, or the game's own, and return the hash that names it."""
        if content is None and game.id in self._standard:
            return self._standard[game.id]
        encoded = codec.encode(game.standard_content() if content is None else content)
        digest = codec.content_hash(encoded)
        await self._store.save_content(digest, encoded)
        if content is None:
            self._standard[game.id] = digest
        return digest

    async def rules(self, game: str, digest: str) -> AnyRules:
        rules = self._rules.get((game, digest))
        if rules is None:
            rules = codec.load_rules(find_game(self.catalogue, game), await self._store.load_content(digest))
            self._rules.put((game, digest), rules)
        return rules
