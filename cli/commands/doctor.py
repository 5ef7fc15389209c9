"""`turnkeeper doctor`: checks the config and the database, and changes neither."""

import shutil
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Annotated

import typer

from cli.console import say
from engine.errors import StoreError
from engine.prose import count, listing
from services.config import Config

LITTLE_ROOM = 100 * 2**20

Finding = tuple[bool, str]


def doctor(
    context: typer.Context,
    replay: Annotated[bool, typer.Option("--replay", help="Also read and replay every game's log.")] = False,
) -> None:
    """Check the settings and the database. Status 1 if anything is wrong."""
    import asyncio

    async def report(config: Config) -> bool:
        healthy = True
        async for good, finding in _findings(config, replay):
            say(f"{'ok     ' if good else 'PROBLEM'} {finding}")
            healthy &= good
        return healthy

    if not asyncio.run(report(context.obj.config())):
        raise typer.Exit(1)


async def _findings(config: Config, replay: bool) -> AsyncIterator[Finding]:
    yield (
        True,
        f"The settings are valid. Shards: {listing(map(str, config.shards.mine))} of {config.shards.total}.",
    )
    if config.token.count(".") == 2:
        yield True, "A token is set. Only Discord can say whether it is right."
    else:
        yield False, "That is not a bot token, which has two dots." if config.token else "No token is set."
    if isinstance(file := config.location, Path):
        free = shutil.disk_usage(next(folder for folder in file.parents if folder.exists())).free
        yield free > LITTLE_ROOM, f"The database's disk has {free // 2**20:,} MiB free."
        if not file.exists():
            yield True, f"There is no database yet. The bot will create {file}."
            return
    try:
        async for finding in _examine(config, replay):
            yield finding
    except StoreError as error:
        yield False, str(error)


async def _examine(config: Config, replay: bool) -> AsyncIterator[Finding]:
    from contextlib import aclosing

    from catalogue import GAMES
    from db.database import Database
    from db.indexes import drift, lacking_content
    from db.migrate import migrations
    from db.stores.sessions import Sessions
    from engine.hosting.host import Host
    from services.sessions.checkup import check_session

    async with aclosing(await Database(config.location).open(as_it_is=True)) as database:
        faults = await database.backend.faults()
        yield not faults, f"{database}: {listing(faults) or 'sound'}."
        if (version := await database.backend.version()) < len(migrations()):
            yield True, f"It has schema {version}. The bot will back it up and migrate it when it starts."
            yield True, "Until then, games can be checked for lost content alone."
            async for number in lacking_content(database):
                yield False, f"Session {number:x} has lost content. See CHANGELOG.md."
            return
        drifted = [
            f"Session {number:x}: {index} disagrees with it." async for number, index in drift(database)
        ]
        for finding in drifted or ["The indexes agree with the sessions."]:
            yield not drifted, finding
        host = Host(Sessions(database), GAMES, time.time)
        checks = {
            session: await check_session(host, session, replaying=replay)
            for session in await host.store.all_sessions(finished=replay)
        }
        broken = {session: each.problem for session, each in checks.items() if each.problem}
        for session, problem in broken.items():
            yield False, f"Session {session:x}: {problem}"
        yield not broken, f"{len(checks) - len(broken)} of {count(len(checks), 'game')} open."
        if replay:
            done, left = sum(c.replayed for c in checks.values()), sum(c.unreplayed for c in checks.values())
            lost = sum(each.lost_content for each in checks.values())
            why = f", or are in the {count(lost, 'table')} that lost content" * bool(lost)
            rest = (
                f" {left:,} more were read and not replayed, as they were made under older rules{why}."
                * bool(left)
            )
            yield True, f"Replayed {count(done, 'move')}.{rest}"
