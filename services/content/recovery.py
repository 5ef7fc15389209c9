"""Finds content that a session has lost, among what is built in and in its server's library."""

from collections.abc import AsyncIterator, Sequence

from decks import built_in
from decks.content import Deck, RollTable, Shop
from decks.loot import ItemSet, LevelTable
from engine import codec
from engine.hosting.content_cache import find_game
from engine.hosting.host import Host
from engine.hosting.session import Session
from services.content.entries import LibraryStore


class Recovery:
    def __init__(self, host: Host, library: LibraryStore) -> None:
        self._host = host
        self._library = library

    async def find(self, session: Session, missing: Sequence[str]) -> list[str]:
        """Implements `engine.hosting.host.Recover`.

        A restored campaign came in as one attachment, whose hash no single entry has. So while anything
        is still missing, each entry that the log names by its key is brought in too.
        """
        game, store = find_game(self._host.contents.catalogue, session.game), self._host.store
        standard = codec.encode(game.standard_content())
        found = {digest: standard for digest in missing if digest == codec.content_hash(standard)}
        if not game.refereed:
            log, named = codec.encode(await store.entries(session.id, 1, session.revision)), {}
            async for kind, content in self._candidates(session.place.guild):
                if attachment := game.as_attachment(kind, content):
                    key, encoded = attachment
                    if (digest := codec.content_hash(encoded)) in missing:
                        found[digest] = encoded
                    elif key.encode() in log:
                        named[digest] = encoded
            found |= named if len(found) < len(missing) else {}
        for digest, encoded in found.items():
            await store.save_content(digest, encoded, self._host.clock())
        return list(found)

    async def _candidates(self, guild: int | None) -> AsyncIterator[tuple[str, bytes]]:
        for kind in (Deck, RollTable, Shop, ItemSet, LevelTable):
            for content in built_in.of_kind(kind):
                yield kind.kind, codec.encode(content)
        for entry in await self._library.entries(guild or 0):
            if stored := await self._library.load(guild or 0, entry.kind, entry.key):
                yield entry.kind, stored
