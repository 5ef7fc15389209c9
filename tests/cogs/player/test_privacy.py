import json

from db.migrate import migrations, tables
from tests.support.hosting import replays
from tests.support.world import labels, text_of, whispered

DAY = 86400


async def everything(world):
    return "".join(
        [str(await world.bot.database.read(f"SELECT * FROM {table}")) for table in tables(migrations())]
    )


async def leave_traces(world, user):
    """Use every feature that stores something about a person."""
    other = world.guild.create_text_channel("other")
    session = await world.open("xanth", user, world.bob, pace="1d", gm=user)
    await world.open("xanth", world.bob, user, channel=other)
    await user.click((await user.slash(other, "game resign")).response.message, label="Resign")
    await user.slash(world.guild.create_text_channel("lobby"), "game new", game="xanth")
    await user.slash(world.channel, "gm narrate", text="Once upon a midnight")
    await user.slash(world.channel, "gm act")
    await user.slash(world.channel, "notify", zone="Asia/Thimphu")
    await user.slash(world.channel, "daily")
    await user.slash(world.channel, "macro save", name="midnight", dice="1d12")
    preview = await user.slash(
        world.channel, "library import", kind="deck", file=("elves.csv", b"Name\nElf\n")
    )
    await user.click(preview.response.message, label="Save")
    await user.slash(world.channel, "roll", dice="d20 # for Quetzal")
    return session


async def test_a_user_sees_and_exports_what_is_held_and_no_secret_of_a_game(world):
    assert "I hold:** nothing" in whispered(await world.alice.slash(world.channel, "privacy"))
    await leave_traces(world, world.alice)
    shown = await world.alice.slash(world.channel, "privacy")
    assert "games (" in whispered(shown)
    [file] = (await world.alice.click(shown.response.message, label="Export")).response.message.attachments
    text = (await file.read()).decode()
    assert [told for game in json.loads(text)["games"] for told in game["narrated"]] == [
        "Once upon a midnight"
    ]
    assert "Asia/Thimphu" in text
    assert not any(
        secret in text for secret in ((await world.snapshot()).session.seed, "bob", str(world.bob.id))
    )


async def test_erasing_a_user_leaves_no_trace_and_other_peoples_games_go_on_and_replay(world):
    user = world.member("Quetzal")
    session = await leave_traces(world, user)
    traces = (str(user.id), "Quetzal", "midnight", "Thimphu")
    assert all([trace in await everything(world) for trace in traces])
    message = (await user.slash(world.channel, "privacy")).response.message
    for label in ("Erase…", "Erase my data"):
        message = (await user.click(message, label=label)).response.message
    assert [trace for trace in traces if trace in await everything(world)] == []
    assert "Former player" in text_of(world.table())
    await world.bob.click(world.table(), label=labels(world.table())[0])
    assert await replays(world.host, session)


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed_unless_it_is_taken_back(world):
    await world.open("solo", world.alice, content=("A home-made card",))
    guild = world.bot.get_guild(world.guild.id)
    for event, days in (("guild_remove", 29), ("guild_join", 10), ("guild_remove", 29)):
        await world.dispatch(event, guild)
        await world.skip(days * DAY)
        assert "home-made" in await everything(world)
    await world.skip(2 * DAY)
    assert [
        trace for trace in ("home-made", "alice", str(guild.id)) if trace in await everything(world)
    ] == []


async def test_a_removal_while_the_bot_was_down_is_noticed(world):
    await world.open("solo", world.alice)
    for present in ({world.guild.id}, set()):
        await world.dispatch("roll_call", present)
    await world.skip(31 * DAY)
    assert await world.snapshot() is None
