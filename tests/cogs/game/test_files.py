"""A designer's file in Discord: from the upload to a verified export."""

import pytest

from catalogue import GAMES
from engine.hosting.record import read_record, replay
from engine.hosting.timing.hours import DAY
from services.sessions.export import export
from tests.support.command_line import ROOT
from tests.support.world import answer_to, labels, text_of, whispered

MOAT = (ROOT / "examples/moat.yaml").read_text(encoding="utf-8")
DASH = "format: 1\ntitle: Dash\nboard: 9\nturn: roll 1d6 and move, or move 1\nwin: first to reach the end\n"


@pytest.fixture(autouse=True)
def _patience(world):
    world.env.settle_timeout = 60


async def upload(world, text, who=None):
    return await (who or world.alice).slash(world.channel, "game import", file=("game.yaml", text.encode()))


async def save(world, text, who=None):
    return await (who or world.alice).click(answer_to(await upload(world, text, who)), label="Save")


async def offered(world, typed):
    return [each["name"] for each in await world.alice.autocomplete(world.channel, "game new", "game", typed)]


async def test_a_game_is_previewed_saved_played_through_a_new_version_and_a_restart_and_verified(world):
    preview = answer_to(await upload(world, DASH))
    assert "I read **Dash**: 2 to 4 players, 9 spaces" in preview.content
    assert [file.filename for file in preview.attachments] == ["board.jpg"]
    assert "Roll 1d6 and move, or move 1" in whispered(await world.alice.click(preview, label="Rules"))
    assert await offered(world, "dash") == []
    await world.stay_down(DAY)
    await world.alice.click(preview, label="Save")
    assert await offered(world, "dash") == ["Dash"]
    assert "dash" not in [game.info.id for game in await world.bot.app.games.listed(1)]

    await world.bob.slash(world.channel, "game new", game="Dash")
    await world.bob.click(world.table(), label="Add computer")
    await world.bob.click(world.table(), label="Start")
    await save(world, DASH.replace("board: 9", "board: 90"))
    await world.stay_down(2 * DAY)
    assert "of 9 spaces" in whispered(await world.bob.slash(world.channel, "game rules"))
    assert (await world.bot.app.games.find(world.guild.id, "dash")).content.track.length == 90
    while (snapshot := await world.snapshot()).session.status == "playing":
        await world.bob.slash(world.channel, "roll")
    assert "won!" in text_of(world.table())
    record = read_record((await export(world.host, snapshot.session.id, 0)).record)
    assert replay(record, GAMES).outcome.winners == snapshot.session.winners


async def test_mistakes_and_warnings_are_told_and_nobody_replaces_another_designers_game(world):
    assert "Line 13: I cannot read “glod”" in whispered(
        await upload(world, MOAT.replace("1d3 gold", "1d3 glod"))
    )
    assert "never drawn from" in whispered(await upload(world, MOAT.replace("draw a card", "nothing")))
    assert "built-in game" in whispered(await upload(world, MOAT.replace("Moat Run", "Xanth")))
    await save(world, MOAT)
    assert "Only whoever imported" in whispered(await upload(world, MOAT, world.bob))
    assert "too like" in whispered(await upload(world, MOAT.replace("Moat Run", "Moat-Run")))


async def test_the_report_compares_a_new_version_with_the_saved_one(world, monkeypatch):
    monkeypatch.setattr("cogs.game.files.GAMES", 8)
    await save(world, DASH)
    preview = answer_to(await upload(world, DASH.replace("board: 9", "board: 30")))
    assert labels(preview) == ["Save", "Rules", "Compare the versions"]
    result = await world.alice.click(preview, label="Compare the versions")
    report = world.message(world.channel, answer_to(result).id)
    assert "8 games for 4 players" in text_of(report)
    assert "Rounds: from" in text_of(report)
    assert [file.filename for file in report.attachments] == ["report.png"]
    assert "is built in" in whispered(await world.alice.slash(world.channel, "game report", game="xanth"))


async def test_the_games_that_ship_are_offered_everywhere_and_keep_hands_secret(world):
    assert {"Salt Road", "Last Light", "Midnight Feast", "Xanth Quest"} <= set(await offered(world, ""))
    await world.alice.slash(world.channel, "game new", game="midnight-feast")
    await world.bob.click(world.table(), label="Join")
    await world.alice.click(world.table(), label="Start")
    snapshot = await world.snapshot()
    name = snapshot.rules.content.by_id[snapshot.view(0).board.players[0].hand[0]].name
    assert name in whispered(await world.alice.slash(world.channel, "hand"))
    assert name not in text_of(world.table())
