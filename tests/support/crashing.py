"""Kills the real process at random moments while people play, then checks that nothing was lost."""

import asyncio
import random
import re
import time
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import cycle

from catalogue import GAMES
from cogs.campaign.outlet import CARRIED_ON
from cogs.messages.markup import markdown
from cogs.messages.posting import THE_REST
from cogs.platform.reply import PATIENCE
from db.database import Database
from engine.hosting.notices import Nudged
from engine.hosting.session import Person, Place, PostCursor
from engine.hosting.timing.schedule import next_due
from tests.support.hosting import new_host, open_game, replays
from tests.support.loopback import until, user
from tests.support.mix import content_for, is_refereed, next_press, run_the_table

AT_ONCE = 8


async def slow_games(location, guilds, kinds=("xanth",)):
    """Open a game of two people and a computer in a channel of each server. Returns their places, by id.

    The games are of `kinds` in turn. One that seats only one gets only one.
    """
    places = {}
    async with Database(location) as database:
        host = new_host(database, time.time)
        for number, (guild, kind) in enumerate(zip(guilds, cycle(kinds))):
            place, alone = Place(guild, 9000 + number), max(GAMES[kind].seats) == 1
            people = [
                Person(n, user(n)["username"]) for n in range(101 + 2 * number, 103 + 2 * number - alone)
            ]
            options = {"computers": 0 if alone else 1, "pace": "slow" if is_refereed(kind) else "live"}
            options["content"] = content_for(kind)
            places[await open_game(host, kind, *people, place=place, seed=number, **options)] = place
        for session in places:
            await host.store.save_post(session, PostCursor())  # Gives up this process's lease.
    return places


def next_click(discord, place):
    """Who is called by the newest table message, and its first button."""
    table = discord.table(place.channel)
    called = table and re.search(r"<@(\d+)>", table.content)
    return (int(called[1]), table.buttons[0]) if called else None


async def keep_playing(discord, host, session, picks):
    """Click as fast as the table changes, and again if it does not. Choices come from the database."""
    while True:
        await host.refresh(session)
        snapshot = await host.get(session)
        channel = snapshot.session.place.channel
        before = discord.changes[channel]
        with suppress(TimeoutError, ConnectionError):
            if before and not is_refereed(snapshot.session.game):
                await run_the_table(discord, snapshot.session, snapshot.session.revision)
            elif before and (press := next_press(snapshot, picks)):
                await press.make(discord, snapshot.session)
            await until(lambda: discord.changes[channel] > before, 0.5)  # noqa: B023


def _words(text, names):
    """The story, without the line that calls a player and the quoted ones that catch them up.

    One player's deeds share a sentence unless a message ends between them, so names and "and" are left out.
    """
    told = (line for line in text.splitlines() if line not in (THE_REST, CARRIED_ON))
    story = " ".join(line for line in told if "<@" not in line and not line.startswith(">"))
    for name in names:
        story = story.replace(f"**{name}**", "")
    return [word for word in re.findall(r"\w+", story) if word != "and"]


async def crash_repeatedly(discord, location, kills, games=8, kinds=("xanth",)):
    """Returns how many moves were made in each game. Asserts everything that a crash must not break."""
    places = await slow_games(location, [1] * games, kinds)
    shown, moments = watch(discord), random.Random(kills)
    discord.dawdle = 0.01
    quiet = {"output": asyncio.subprocess.DEVNULL}
    async with Database(location) as database:
        host = new_host(database, time.time)
        for kill in range(kills):
            process = await discord.start(**quiet)
            running = [session for session in places if await host.store.is_open(session)]
            assert running, "the games ran out, so there is no load"
            # The sessions in play move along the list, so that each is played for a while.
            chosen = running[max(0, len(running) - AT_ONCE) * kill // kills :][:AT_ONCE]
            players = [asyncio.create_task(keep_playing(discord, host, one, moments)) for one in chosen]
            enough = {places[one].channel: discord.changes[places[one].channel] + 2 for one in chosen}
            with suppress(TimeoutError):
                await until(lambda: all(discord.changes[c] >= n for c, n in enough.items()), 4)  # noqa: B023
            await asyncio.sleep(moments.uniform(0, 0.5))
            process.kill()
            await process.wait()
            for player in players:
                player.cancel()
                with suppress(asyncio.CancelledError):
                    await player

    await discord.start(**quiet)
    return await audit(discord, location, places, shown)


def watch(discord):
    """Every version of every message from now on, by channel."""
    shown = defaultdict(list)
    discord.on_message = lambda message: shown[message.channel].append(message.content)
    return shown


async def audit(discord, location, places, shown):
    """Once the bot has caught up, check the database against all that Discord saw. Returns the moves made."""
    async with Database(location) as database, asyncio.timeout(60):
        while await database.value(
            "SELECT count(*) FROM sessions WHERE posted < revision OR due < ?", time.time()
        ):
            await asyncio.sleep(0.1)
        return await _audit(discord, database, places, shown)


async def _audit(discord, database, places, shown):
    host, moves = new_host(database, time.time), Counter()
    counted = {number for (number,) in await database.read("SELECT interaction FROM log")}
    # A silent answer that comes later may be no more than a deferral.
    acknowledged = {
        number
        for number, answers in discord.answers.items()
        if answers[0]["type"] == 6 and (it := discord.interactions[number]).answered - it.sent < PATIENCE
    }
    assert acknowledged
    assert acknowledged <= counted, "a click that was acknowledged as a move is not in the log"
    for session_id, place in places.items():
        snapshot = await host.get(session_id)
        session, refereed = snapshot.session, is_refereed(snapshot.session.game)
        assert await replays(host, session_id)
        entries = await host.store.entries(session_id, 1, session.revision)
        lines = snapshot.story(entries, None, brief=refereed)
        story = _words("\n".join(markdown(line, session.names) for line in lines), session.names)
        whole = " ".join(story)
        for content in shown[place.channel]:
            # A panel's message gains lines even after other messages have followed it.
            for run in [content] if refereed else content.splitlines():
                assert " ".join(_words(run, session.names)) in whole, f"this did not happen: {run}"
        told, due = Counter(_words(discord.story(place.channel), session.names)), Counter(story)
        assert not told - due, f"told twice in {session.game}: {told - due}"
        assert told == due or THE_REST in _unquoted(discord, place), f"never told: {due - told}"
        if refereed:
            _audit_notices(discord, snapshot, entries)
        moves[session.game] += session.moves
    return moves


def _unquoted(discord, place):
    return [line for line in discord.story(place.channel).splitlines() if not line.startswith(">")]


def _audit_notices(discord, snapshot, entries):
    session = snapshot.session
    notices = sum(len(n.seats) for entry in entries for n in entry.notices if isinstance(n, Nudged))
    pings = discord.pings(session.place.channel)
    assert len(pings) <= notices, "a double notice"
    if session.status == "playing":
        assert session.due == next_due(session, snapshot.rules)
        assert next_click(discord, session.place)[0] == session.awaited[0]
        for seat in session.awaited_seats:
            later = (entry for entry in entries if entry.revision > session.seats[seat].seen)
            due = [
                each for entry in later for n in entry.notices if isinstance(n, Nudged) for each in n.seats
            ]
            # Others may have been pinged since. Whoever was watching when they were asked is due no notice.
            assert all(asked.told for asked in session.asked if asked.seat == seat)
            heard = session.seats[seat].user in pings[-len(due) :]
            assert heard or seat not in due, f"an awaited player got no notice in {session.game}"
