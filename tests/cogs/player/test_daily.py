import re

import pytest

from cogs.messages.buttons import custom_id
from db.stores.daily import DailyResults
from engine.errors import StoreError
from engine.puzzles import Score
from services.sessions.daily import DAY, Attempt
from tests.games.hero21.quest import WORKED_ROUTE, deal_worked_map
from tests.games.hero21.taps import tap_through
from tests.support.world import answer_to, labels, said, text_of, whispered, widgets

GIVING_UP = ("more", "give-up")


@pytest.fixture
def _one_map(monkeypatch):
    deal_worked_map(monkeypatch)


async def daily(world, member, choices=(), channel=None):
    return await tap_through(member, await member.slash(channel or world.channel, "daily"), choices)


async def test_everybody_gets_one_map_and_the_channels_game_is_left_alone(world, monkeypatch):
    monkeypatch.setattr("services.sessions.daily.new_seed", iter(["01" * 32, "02" * 32, "03" * 32]).__next__)
    game = await world.open("xanth", world.alice, world.bob)
    before = [(message.id, text_of(message)) for message in world.channel.history(viewer=world.carol)]
    shown = [whispered(await daily(world, member)) for member in (world.alice, world.bob)]
    assert "Puzzle (9×9, 5 potions)" in shown[0]
    assert shown[0].replace("alice", "bob") == shown[1]
    await daily(world, world.alice, GIVING_UP)
    assert [(m.id, text_of(m)) for m in world.channel.history(viewer=world.carol)] == before
    assert (await world.snapshot()).session.id == game


@pytest.mark.usefixtures("_one_map")
class TestOnTheWorkedMap:
    async def test_a_win_ends_with_a_result_whose_share_spoils_nothing(self, world):
        await daily(world, world.bob, GIVING_UP)
        await daily(world, world.carol)
        ending = await daily(world, world.alice, WORKED_ROUTE)
        for fact in ("A best route", "🥇 **alice**: 6 moves", "1 won, 1 lost and 1 still playing"):
            assert fact in whispered(ending)
        shared = answer_to(await world.alice.click(answer_to(ending), label="Share"))
        assert not shared.ephemeral
        assert not shared.message.attachments
        assert shared.content.splitlines()[1:] == [
            "**alice**", "Won in **6 moves** (par 6)", "🟩🟩🟩🟩🟩🟩🏆", "🔥 Streak: 1 day",
        ]  # fmt: skip
        assert "🥇 alice: 6 moves" in whispered(await world.carol.click(shared, label="Leaderboard"))
        theirs = whispered(await world.carol.click(shared, label="Play today's"))
        assert "turn 0" in theirs
        assert "route" not in theirs

    async def test_the_first_attempt_counts(self, world):
        await daily(world, world.alice, GIVING_UP)
        await world.restart()
        again = await daily(world, world.alice)
        assert "You have played today" in whispered(again)
        assert "Lost after 0 moves (par 6)" in whispered(again)
        assert labels(answer_to(again)) == ["Share", "Leaderboard"]
        await world.skip(DAY)
        assert "turn 0" in whispered(await daily(world, world.alice))

    async def test_an_attempt_resumes_in_another_channel_after_a_restart(self, world):
        await daily(world, world.alice, WORKED_ROUTE[:4])
        await world.restart()
        ending = await daily(world, world.alice, WORKED_ROUTE[4:], await world.thread())
        assert "Won in **6 moves**" in whispered(ending)

    async def test_commands_in_one_instant_make_one_attempt_each(self, world):
        members = [world.alice, world.alice, world.bob, world.alice]
        results = await world.commands(members, {"id": "1", "name": "daily", "type": 1})
        sessions = [widgets(answer_to(result))[0].custom_id.split(":")[2] for result in results]
        assert sessions[0] == sessions[1] == sessions[3] != sessions[2]

    async def test_a_result_that_could_not_be_written_is_recorded_at_the_next_start(self, world, monkeypatch):
        async def fail(*_):
            raise StoreError("the disk is full")

        with monkeypatch.context() as broken:
            broken.setattr(DailyResults, "record", fail)
            assert "Your game is saved" in whispered(await daily(world, world.alice, WORKED_ROUTE))
        assert "the disk is full" in world.take_errors()
        await world.restart()
        assert await world.bot.database.read("SELECT won, moves FROM daily_attempts") == [(1, 6)]

    async def test_only_its_player_can_move_in_an_attempt_or_share_it(self, world):
        message = answer_to(await daily(world, world.alice))
        move = widgets(message)[0].custom_id
        share = custom_id("daily_share", move.split(":")[2])
        presses = [(world.bob, move), (world.bob, share), (world.alice, share)]
        answers = map(whispered, await world.clicks(message, presses))
        for answer, reason in zip(
            answers, ("not playing", "only your own", "Finish the puzzle"), strict=True
        ):
            assert reason in answer

    async def test_a_long_leaderboard_keeps_its_reader_and_shows_names_as_typed(self, world):
        store, day = DailyResults(world.bot.database), int(world.now // DAY)
        for player in range(30):
            await store.claim(Attempt(world.guild.id, day, player, "@everyone " + "*" * 22, player))
            await store.record(player, Score(True, 6, 6), finished=1)
        ending = whispered(await daily(world, world.alice, WORKED_ROUTE))
        assert len(re.findall("🥇 @\u200beveryone (\\\\\\*){22}: 6 moves", ending)) == 10
        assert "🥇 **alice**" in ending
        assert "31 won" in ending

    async def test_the_rules_open_beside_the_game(self, world):
        message = answer_to(await daily(world, world.alice))
        rules = await world.alice.click(message, label="Rules")
        assert "Robertson Sondoh" in said(rules)
        assert answer_to(rules).id != message.id


@pytest.mark.usefixtures("_one_map")
async def test_a_puzzle_begun_before_midnight_comes_back_after_it_and_commands_find_it(world):
    await world.skip(DAY - world.now % DAY - 120)
    await daily(world, world.alice, WORKED_ROUTE[:3])
    await world.stay_down(300)
    back = await daily(world, world.alice)
    assert "before the day turned" in whispered(back)
    for command, fact in (("shop", "Armour"), ("hand", "15"), ("game status", "3 moves so far")):
        assert fact in whispered(await world.alice.slash(world.channel, command))
    assert "buys the" in whispered(await world.alice.slash(world.channel, "choose", choice="armour"))
    assert "turn 0" in said(await world.alice.click(answer_to(back), label="Play today's"))


@pytest.mark.usefixtures("_one_map")
async def test_a_result_is_shared_once_even_after_a_restart(world):
    result = answer_to(await daily(world, world.alice, GIVING_UP))
    assert not answer_to(await world.alice.click(result, label="Share")).ephemeral
    await world.restart()
    assert "already" in whispered(await world.alice.click(result, label="Share"))


@pytest.mark.usefixtures("_one_map")
async def test_a_moderator_chooses_the_hour_at_which_the_day_turns(world):
    assert "Only a moderator" in whispered(await world.alice.slash(world.channel, "daily", new_day_at=6))
    moderator = world.member("mo", manage_messages=True)
    await moderator.slash(world.channel, "notify", zone="Tokyo")
    assert "06:00, Asia/Tokyo" in whispered(await moderator.slash(world.channel, "daily", new_day_at=6))
    await world.restart()
    [coming] = re.findall(r"comes <t:(\d+)", whispered(await daily(world, world.alice, GIVING_UP)))
    assert int(coming) % DAY == 21 * 3600
    await world.skip(int(coming) - world.now - 60)
    assert "You have played" in whispered(await daily(world, world.alice))
    await world.skip(120)
    assert "first attempt counts" in whispered(await daily(world, world.alice))
