"""Deleting a session that will not load, for `turnkeeper db delete`."""

import re
import time
from contextlib import aclosing

from catalogue import GAMES
from db.database import Database
from db.migrate import migrations
from db.stores.erasure import Erasure
from db.stores.sessions import Sessions
from engine.errors import Damaged, MissingContent, Refusal
from engine.hosting.host import Host
from services.config import Config


async def delete_damaged(config: Config, typed: str) -> str:
    """Returns what to tell the host. A session that opens, or that may yet be rescued, is refused."""
    if not re.fullmatch("[0-9a-fA-F]{1,15}", typed):
        raise Refusal("Give the session's id as doctor prints it, such as 3fa9c2d417b0.")
    async with aclosing(await Database(config.location).open(as_it_is=True)) as database:
        if await database.backend.version() < len(migrations()):
            raise Refusal("Start the bot once first, so that it migrates the database.")
        host, session = Host(Sessions(database), GAMES, time.time), int(typed, 16)
        try:
            await host.get(session)
        except Damaged as damaged:
            if isinstance(damaged.__cause__, MissingContent) and await host.store.is_open(session):
                raise Refusal(
                    "The bot may be able to rescue that game. Start it, or end the game first."
                ) from None
            await Erasure(database, config.shards).delete_session(session)
            return f"Deleted session {session:x}, which could not be opened: {damaged.cause}."
    raise Refusal("That game opens, so it was not deleted. End it with /game end.")
