"""Adds a set of saved games that every later version must open: `.venv/bin/python -m scripts.fixtures`.

Run it before a release that changes the schema or a game's rules version. It never replaces a set.
A word after the command goes into the set's name. With `every-tag`, which takes about three minutes, the set
holds every stored tag.
"""

import asyncio
import gzip
import sys
import tempfile
from pathlib import Path

import msgspec
import simcord

from catalogue import GAMES
from db.migrate import migrations
from engine import codec
from engine.chance import derive_seed
from engine.hosting.timing.hours import HOUR
from services.simulating.simulation import play_out
from tests.cogs.campaign.journal.steps import png
from tests.fixtures.every_tag import example_events, seat_everybody, store_every_tag
from tests.fixtures.playing import FIXTURES, play_on, portrait
from tests.fixtures.shapes import shapes_of
from tests.support.hosting import new_host
from tests.support.world import World, answer_to, labels

MOVES = 61


FORTUNES = ("Fortunes.csv", b"Name,Count\nLucky Break,6\nOld Friend,2\n")
SMITH = ("Smith.csv", b"Item,Price\nNail,1 cp\nAxe,5 gp\n")


async def _by_post(world: World, channel: simcord.ChannelHandle) -> None:
    gm, bob = world.alice, world.bob
    await gm.slash(channel, "journal chapter", title="The Mill")
    await bob.slash(channel, "say", text="I *listen*. [[1d20]]")
    await gm.slash(channel, "say", text="Hush.", to=bob)
    await gm.slash(channel, "journal note", title="Marta", kind="person", to="GMs", text="Lies.")
    await gm.slash(channel, "clock", name="Flood", segments=4, secret=True)
    await gm.slash(channel, "gm pace", deadline="7 days", then="action")
    await gm.slash(channel, "gm ask", prompt="What now?")


async def _campaign(world: World, name: str, deck: tuple[str, bytes] = FORTUNES) -> tuple[int, bytes]:
    """A table as the GM's guide sets one up, with a fight in a thread. Returns its id and its file."""
    channel, gm = world.guild.create_text_channel(name), world.alice
    await gm.slash(channel, "game new", game="open")
    await world.bob.slash(channel, "character new", name="Brom")
    for command, file in (("library import", deck), ("library import", SMITH)):
        preview = answer_to(await gm.slash(channel, command, file=file)).message
        await gm.click(
            preview, label=next(label for label in labels(preview) if label.startswith(("Save", "Replace")))
        )
    await gm.slash(channel, "deck add", deck="Tarot")
    await gm.slash(channel, "deck deal", count=2, deck=deck[0].partition(".")[0])
    await gm.slash(channel, "gm grant", to="Brom", money="30 gp", item="Rope")
    await gm.slash(channel, "gm shop open", shop="Smith")
    await gm.slash(await world.thread(channel), "init add", name="Goblin", hp="7")
    await _by_post(world, channel)
    [file] = answer_to(await gm.slash(channel, "gm export")).attachments
    if deck != FORTUNES:
        await gm.slash(channel, "library delete", name=deck[0].partition(".")[0])
    return (await world.snapshot(channel)).session.id, await file.read()


SHEET = b"Name: Cora\nHP: 20\nAC: 14\nBow: +5 to hit, 1d8+3 piercing\nGM notes: She is the lost heir\n"


async def _lived_in(world: World) -> tuple[int, bytes]:
    """An ended table with secrets of each kind, a closed door and a bar. Returns its id and its file."""
    channel, gm, bob, carol = world.guild.create_text_channel("lived-in"), world.alice, world.bob, world.carol
    await gm.slash(channel, "game new", game="open")
    await bob.slash(channel, "character new", name="Brom")
    preview = await carol.slash(channel, "character import", file=("Cora.txt", SHEET))
    await carol.click(answer_to(preview).message, label="Save")
    await gm.slash(channel, "gm grant", to="party", money="9 crowns", item="Lamp")
    await bob.slash(channel, "journal portrait", picture=png("red"))
    for whose, colour in (("The Abbot", "green"), ("Cora", "blue")):
        await gm.slash(channel, "journal portrait", picture=png(colour), of=whose)
    await bob.slash(channel, "journal note", title="Plan", to="me", text="Run.")
    await gm.slash(channel, "journal note", title="Map", kind="handout", text="North.")
    aside = await world.thread(channel, private=True)
    await bob.slash(aside, "say", text="Between us.")
    await gm.slash(aside, "init add", name="Lurker", hp="9")
    for label, options in (("Bar", {"player": world.member("vandal")}), ("Close to newcomers", {})):
        await gm.click(answer_to(await gm.slash(channel, "gm door", **options)).message, label=label)
    [file] = answer_to(await gm.slash(channel, "gm export")).attachments
    await gm.click(answer_to(await gm.slash(channel, "game end")).message, label="End the game")
    return (await world.snapshot(channel)).session.id, await file.read()


async def _play(world: World) -> dict[str, bytes]:
    """Leave each game in mid-turn in a channel of its own, and use what is stored beside games."""
    (aged, _), portraits = await _campaign(world, "aged"), {}
    portraits[str(aged)] = await portrait(world.host, aged)
    orphaned, _ = await _campaign(world, "orphaned", ("Omens.csv", b"Name,Count\nCrow,3\nComet,2\n"))
    await world.skip(49 * HOUR)
    await world.alice.slash(world.channel, "notify", zone="Lisbon", quiet_from=23, quiet_until=7)
    await world.alice.slash(world.channel, "daily")
    fresh, campaign_file = await _campaign(world, "fresh", ("Signs.csv", b"Name,Count\nStar,4\nMoon,4\n"))
    ended, lived_in = await _lived_in(world)
    for game in GAMES.values():
        channel = world.guild.create_text_channel(game.id)
        people = (world.alice, world.bob)[: max(game.seats)]
        session = await world.open(game.id, *people, channel=channel, pace="slow", gm=world.alice)
        if game.id == "open":
            await world.amend(session, seat_everybody)
        await world.as_the_bot(
            play_on(world.host, session, MOVES if max(game.seats) > 1 else 3, finish=False)
        )
    if "every-tag" in sys.argv:
        await store_every_tag(new_host(world.bot.database, lambda: world.now))
    for session in set(await world.host.store.all_sessions(finished=True)) - {aged, orphaned}:
        portraits[str(session)] = await portrait(world.host, session)
    return {
        "portraits.json": msgspec.json.encode(portraits),
        "tables.json": msgspec.json.encode(
            {"aged": aged, "orphaned": orphaned, "fresh": fresh, "ended": ended}
        ),
        "events.json": msgspec.json.encode(example_events()),
        "campaign.json": campaign_file,
        "lived-in.json": lived_in,
        "shapes.json": msgspec.json.encode(shapes_of(world.bot)),
    }


async def main() -> None:
    name = f"schema-{len(migrations())}-rules-{sum(game.version for game in GAMES.values())}"
    folder = FIXTURES / "-".join([name, *sys.argv[1:]])
    if folder.exists():
        sys.exit(f"{folder.name} is there already. To add another set, give it a name.")
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            world.env.settle_timeout = 60
            files = await _play(world)
            files["games.sqlite3"] = (await world.bot.database.back_up(Path(scratch, "copy"))).read_bytes()
    for game in GAMES.values():
        if game.refereed and game.listed:
            options = tuple(option.id for option in game.options if option.default)
            played = play_out(
                game(game.standard_content()), ["computer"] * min(game.seats), options, derive_seed(1)
            )
            files[f"{game.id}.export.json"] = codec.encode(played.record())
    folder.mkdir()
    for name, data in files.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(data, mtime=0))


if __name__ == "__main__":
    asyncio.run(main())
