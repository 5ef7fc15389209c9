import json
from pathlib import Path

import pytest

from catalogue import GAMES
from cogs.messages.markup import markdown
from engine.hosting.record import read_record, replay
from tests.support.world import answer_to, labels, said, text_of, whispered

HOUR, DAY = 3600, 86400
MESSAGES = "/channels/*/messages"


async def slow_race(world, pace="1d", **options):
    """Returns the player who is awaited, then the other."""
    await world.open("xanth", world.alice, world.bob, pace=pace, **options)
    first = await world.awaited()
    return first, world.bob if first is world.alice else world.alice


async def take_turn(world, player):
    while player.id in (await world.snapshot()).session.awaited:
        await player.click(world.table(), label=labels(world.table())[0])


async def session(world):
    return (await world.snapshot()).session


async def log(world):
    return whispered(await world.carol.slash(world.channel, "game log"))


async def test_only_the_newly_awaited_player_is_pinged_and_the_deadline_is_a_timestamp(world):
    first, second = await slow_race(world)
    assert f"until <t:{world.now + DAY:.0f}:f>" in world.table().content
    await take_turn(world, first)
    assert world.pings() == [first.id, second.id]


async def test_with_no_deadline_there_are_two_reminders_and_no_more(world):
    first, _ = await slow_race(world, "slow")
    await world.skip(60 * DAY)
    assert (world.pings(), (await session(world)).moves) == ([first.id] * 3, 0)


async def test_the_last_reminder_is_a_warning_and_then_the_whole_turn_is_played(world):
    first, second = await slow_race(world)
    await world.skip(21 * HOUR)
    assert "Time is nearly up" in world.table().content
    await world.skip(3 * HOUR + 60)
    assert f"Time is up for **{first.name}**" in world.table().content
    assert (await session(world)).awaited == (second.id,)


async def test_no_reminders_this_turn_silences_them_but_not_the_deadline(world):
    first, second = await slow_race(world)
    assert "not waiting for you" in whispered(
        await second.click(world.table(), label="Reminders: not this turn")
    )
    await first.click(world.table(), label="Reminders: not this turn")
    await world.skip(DAY + 60)
    assert world.pings() == [first.id, second.id]


async def test_the_notice_tells_what_happened_since_the_players_last_move(world):
    players = world.alice, world.bob, world.carol
    await world.open("xanth", *players, pace="1d", seed=2)
    order = []
    for _ in players:
        order.append(await world.awaited(*players))
        await take_turn(world, order[-1])
    assert await world.awaited(*players) is order[0]
    snapshot = await world.snapshot()
    state = snapshot.session
    entries = await world.host.store.entries(
        state.id, state.seats[state.awaited_seats[0]].seen + 1, state.revision
    )
    missed = [markdown(line, state.names) for line in snapshot.story(entries, None)]
    assert f"**{order[1].name}** moves" in missed[0]
    assert [line.removeprefix("> ") for line in world.table().content.splitlines()[1:-2]] == missed


@pytest.mark.parametrize("closed", [False, True])
async def test_a_notice_goes_by_dm_on_request_and_to_the_channel_if_dms_are_closed(world, closed):
    first, second = await slow_race(world)
    await second.slash(world.channel, "notify", dm=True)
    dms = second.user.dm_channel
    if closed:
        world.env.inject_error("POST", f"/channels/{dms.id}/messages", status=403, code=50007)
    await take_turn(world, first)
    assert world.pings() == ([first.id, second.id] if closed else [first.id])
    assert ("in the channel" in whispered(await second.slash(world.channel, "notify"))) == closed
    if not closed:
        [notice] = dms.history()
        assert f"/{world.guild.id}/{world.channel.id}" in notice.content
        assert f"**{first.name}** moves" in text_of(notice)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"zone": "Lundon"}, "Did you mean Europe/London?"),
        ({"zone": "../../etc/passwd"}, "no time zone called"),
        ({"quiet_from": 22}, "both a start and an end"),
        ({"quiet_from": 8, "quiet_until": 22}, "the most is 12"),
    ],
)
async def test_notify_names_what_is_wrong(world, options, why):
    assert why in whispered(await world.alice.slash(world.channel, "notify", **options))


async def test_an_absence_stops_the_clock_in_a_running_game_and_is_bounded(world):
    first, _ = await slow_race(world)
    await world.skip(4 * HOUR)
    await first.slash(world.channel, "notify", away=10)
    assert f"<t:{world.now + 10 * DAY + 20 * HOUR:.0f}:f>" in world.table().content
    await world.skip(9 * DAY)
    assert "14 days in all" in whispered(await first.slash(world.channel, "notify", away=6))
    await first.slash(world.channel, "notify", away=0)
    assert "7 days apart" in whispered(await first.slash(world.channel, "notify", away=1))
    assert (world.pings(), (await session(world)).moves) == ([first.id], 0)


async def test_a_pause_stops_the_clock_and_any_player_may_end_it(world):
    first, second = await slow_race(world)
    await world.skip(4 * HOUR)
    await first.slash(world.channel, "game pause")
    await world.skip(30 * DAY)
    assert "paused" in whispered(await first.slash(world.channel, "roll"))
    assert "Only a player" in whispered(await world.carol.click(world.table(), label="Resume"))
    await second.click(world.table(), label="Resume")
    assert f"<t:{world.now + 20 * HOUR:.0f}:f>" in world.table().content
    assert world.pings() == [first.id, first.id]


async def test_downtime_past_many_deadlines_costs_nobody_a_turn_and_floods_nobody(world):
    channels = [world.guild.create_text_channel(f"game-{n}") for n in range(5)]
    for channel in channels:
        await world.open("xanth", world.alice, world.bob, pace="12h", channel=channel)
    await world.stay_down(20 * DAY)
    await world.skip(5 * HOUR)
    assert len(world.pings()) == 5
    assert [(await world.snapshot(channel)).session.moves for channel in channels] == [0] * 5
    assert f"<t:{world.now + 7 * HOUR:.0f}:f>" in world.table(channels[0]).content


async def test_a_game_whose_players_all_vanish_pauses_and_a_seat_can_be_taken_back(world):
    first, _ = await slow_race(world)
    await world.skip(40 * DAY)
    assert ((await session(world)).pause.why, (await world.snapshot()).round < 8) == ("deserted", True)
    assert "keeping your seat" in whispered(await first.slash(world.channel, "games"))
    await first.click(world.table(), label="Resume")
    assert (await session(world)).awaited == (first.id,)


async def test_games_lists_those_waiting_for_you_first_with_links(world):
    first, second = await slow_race(world)
    other = world.guild.create_text_channel("other")
    await world.open("solo", second, channel=other)
    lines = said(await second.slash(world.channel, "games")).splitlines()[1:]
    assert [
        f"/{other.id})" in lines[0],
        "Your move" in lines[0],
        f"Waiting for **{first.name}**" in lines[1],
    ] == [True] * 3
    assert "no game" in whispered(await world.carol.slash(world.channel, "games"))


async def test_standing_orders_call_a_player_only_to_decide_and_stay_on(world, monkeypatch):
    monkeypatch.setattr("art.gallery.picture", lambda *_: None)
    first, second = await slow_race(world, "slow")
    panel = (await first.click(world.table(), label="More…")).response.message
    await first.click(panel, label="Play my forced moves")
    await second.slash(world.channel, "game orders", forced=True)
    decisions = 0
    while (snapshot := await world.snapshot()).session.status == "playing" and decisions < 2:
        if snapshot.session.awaited:
            assert not snapshot.asking[0].is_forced
            decisions += 1
            await take_turn(world, await world.awaited())
        else:
            await world.skip(60)
    assert decisions == 2
    assert not any(question.is_forced for question in snapshot.asking if snapshot.session.awaited)
    assert len(world.pings()) <= 1 + decisions + len(snapshot.session.awaited)
    assert all(seat.plays_forced for seat in snapshot.session.seats)


async def test_a_table_on_standing_orders_takes_a_turn_a_minute_and_does_not_flood(world):
    for player in await slow_race(world, "slow", seed=4):
        await player.slash(world.channel, "game orders", forced=True)
    await world.skip(6 * 60 + 30)
    story = "\n".join(message.content for message in world.channel.history())
    assert (story.count("moves to"), len(world.channel.history())) == (6, 1)


async def test_a_standing_order_ends_when_the_seat_changes_hands_and_the_log_says_why(world):
    first, _ = await slow_race(world)
    await first.slash(world.channel, "game orders", forced=True)
    await first.slash(world.channel, "game replace", seat=first.name, player=world.carol)
    await world.carol.click(world.table(), label="Take the seat")
    assert "ends, as the seat has changed hands" in await log(world)
    assert (await session(world)).awaited == (world.carol.id,)
    assert "not playing" in whispered(await first.slash(world.channel, "hand"))


async def test_at_live_pace_a_majority_may_vote_out_a_seat_after_three_silent_days(world):
    players = [world.alice, world.bob, world.carol]
    await world.open("xanth", *players)
    silent = await world.awaited(*players)
    one, two = (player for player in players if player is not silent)
    await world.skip(3 * DAY - HOUR)
    assert "three days" in whispered(await one.slash(world.channel, "game replace", seat=silent.name))
    await world.skip(2 * HOUR)
    assert "vote is in" in whispered(await one.slash(world.channel, "game replace", seat=silent.name))
    assert len((await session(world)).people) == 3
    await two.click(world.table(), label=f"Vote out seat {players.index(silent) + 1}")
    assert (await session(world)).seat_of(silent.id) is None


async def test_after_an_undo_by_consent_the_list_the_ping_and_the_deadline_name_the_right_player(world):
    first, second = await slow_race(world)
    await take_turn(world, first)
    await world.skip(10 * HOUR)
    assert "asked the others" in whispered(await first.slash(world.channel, "game undo"))
    assert "not playing" in whispered(await world.carol.click(world.table(), label="Agree to undo"))
    await world.skip(HOUR)
    await second.click(world.table(), label="Agree to undo")
    assert f"Over to <@{first.id}>, until <t:{world.now + DAY:.0f}:f>" in world.table().content
    assert "Your move" in whispered(await first.slash(world.channel, "games"))
    assert "Your move" not in whispered(await second.slash(world.channel, "games"))
    assert "takes back 1 move, with everybody's consent" in await log(world)
    await world.skip(13 * HOUR)
    assert world.pings() == [first.id, second.id, second.id, first.id, first.id]


async def test_an_undo_can_be_refused(world):
    first, second = await slow_race(world)
    await first.click(world.table(), label="Roll")
    await first.click((await first.click(world.table(), label="More…")).response.message, label="Undo")
    await second.click(world.table(), label="No undo")
    assert ((await session(world)).moves, "Agree to undo" in labels(world.table())) == (1, False)


async def test_a_finished_game_with_an_undo_and_a_gms_changes_is_exported_and_verifies(world):
    gm = world.carol
    first, _ = await slow_race(world, "live", gm=gm, options=("one-way",))
    assert "Only a finished game" in whispered(await first.slash(world.channel, "game export"))
    await take_turn(world, first)
    asked = answer_to(await gm.slash(world.channel, "game undo", moves=2)).message
    undone = whispered(await gm.click(asked, label="Undo 2 moves"))
    assert f"undone:\n🎲 **4** · **{first.name}** moves" in undone
    await gm.slash(world.channel, "gm skip")
    await gm.slash(world.channel, "gm narrate", text="A cold wind rises.")
    await gm.slash(world.channel, "gm adjust", what="give", seat="1", value="Chester")
    await gm.slash(world.channel, "gm adjust", what="move", seat="bob", value="55")
    while (await session(world)).status == "playing":
        await gm.slash(world.channel, "gm act")

    story, record = (await first.slash(world.channel, "game export")).response.message.attachments
    text, data = (await story.read()).decode(), await record.read()
    for told in (
        "The GM takes back 2 moves",
        "skips the turn",
        "A cold wind",
        "gives alice Chester",
        "acts for",
    ):
        assert told in text
    assert replay(read_record(data), GAMES).outcome.winners == (await session(world)).winners
    assert json.loads(data)["seed"] == (await session(world)).seed
    assert not any(secret.encode() in data for secret in ("alice", "A cold wind", str(first.id)))
    assert Path(record.filename).suffix == ".json"


async def test_a_rematch_keeps_the_settings_and_asks_the_others_to_join(world):
    await world.open("xanth", world.alice, world.bob, computers=1, pace="3d", options=("one-way",))
    await world.alice.click(
        (await world.alice.slash(world.channel, "game end")).response.message, label="End the game"
    )
    await world.bob.click(world.table(), label="Rematch")
    again = await session(world)
    assert (again.status, again.names, again.options, again.pace.limit) == (
        "lobby",
        ("bob", "Bink"),
        ("one-way",),
        3 * DAY,
    )


async def test_one_channel_holds_many_games_in_threads_of_their_own(world):
    for player in (world.alice, world.bob):
        await player.slash(world.channel, "game new", game="xanth", thread=True)
    assert [labels(world.table(thread))[0] for thread in world.channel.threads] == ["Join", "Join"]
    assert f"<#{world.channel.threads[1].id}>" in world.channel.last_message.content
    inside = await world.alice.slash(world.channel.threads[0], "game new", game="xanth", thread=True)
    assert "only in a server's text channel" in whispered(inside)


async def test_an_archived_thread_is_woken_by_a_new_message(world):
    await world.open("solo", world.alice)
    world.env.inject_error("PATCH", f"{MESSAGES}/*", status=400, code=50083, times=1)
    await world.alice.slash(world.channel, "choose", choice="rock")
    assert "Played **rock**" in world.channel.last_message.content


@pytest.mark.parametrize(("status", "code"), [(404, 10003), (403, 50013), (403, 160005)])
async def test_a_deleted_forbidden_or_locked_channel_pauses_the_game_without_retrying(world, status, code):
    first, second = await slow_race(world)
    await first.click(world.table(), label="Roll")
    world.env.inject_error("POST", MESSAGES, status=status, code=code, times=1)
    await first.slash(world.channel, "draw")
    requests = len(world.env.http_requests)
    await world.skip(10 * DAY)
    assert (len(world.env.http_requests), (await session(world)).pause.why) == (requests, "unreachable")
    assert "could not post" in whispered(await second.slash(world.channel, "roll"))
    await second.slash(world.channel, "game resume")
    assert f"**{first.name}** draws" in world.table().content


async def test_a_player_is_pinged_when_a_rivals_standing_order_hands_the_turn_back(world):
    first, second = await slow_race(world)
    await second.slash(world.channel, "game orders", forced=True)
    await take_turn(world, first)
    await world.skip(90)
    assert ((await session(world)).awaited, world.pings()) == ((first.id,), [first.id, first.id])


async def test_two_vanished_players_cannot_freeze_a_game(world):
    players = [world.alice, world.bob, world.carol]
    await world.open("xanth", *players)
    silent = await world.awaited(*players)
    active, absent = (player for player in players if player is not silent)
    await world.skip(3 * DAY + 60)
    await active.slash(world.channel, "game replace", seat=silent.name)
    assert absent.id in world.pings()
    assert "vote is in" in whispered(await active.slash(world.channel, "game replace", seat=silent.name))
    await world.skip(3 * DAY)
    assert "computer has the seat" in whispered(
        await active.slash(world.channel, "game replace", seat=silent.name)
    )


async def test_time_spent_waiting_for_others_is_not_silence(world):
    first, second = await slow_race(world, "12h")
    await second.slash(world.channel, "notify", away=5)
    await world.skip(4 * DAY)
    assert "only after three days" in whispered(
        await second.slash(world.channel, "game replace", seat=first.name)
    )


async def test_a_finished_game_can_still_be_exported_once_the_next_has_opened(world):
    game = await world.open("xanth", world.alice, world.bob)
    await world.alice.click(
        (await world.alice.slash(world.channel, "game end")).response.message, label="End the game"
    )
    final = world.table()
    await world.carol.click(final, label="Rematch")
    for result in (
        await world.bob.click(final, label="Export"),
        await world.bob.slash(world.channel, "game export"),
    ):
        assert result.response.message.attachments[1].filename == f"xanth-{game:x}.json"


async def test_a_game_whose_channel_stays_out_of_reach_closes_in_the_end(world):
    world.env.inject_error("POST", MESSAGES, status=404, code=10003, times=5)
    await world.open("xanth", world.alice, world.bob, pace="1d")
    await world.skip(91 * DAY)
    assert "no game" in whispered(await world.alice.slash(world.channel, "games"))


async def test_notify_says_when_the_next_absence_can_begin(world):
    assert "next absence can begin" in whispered(await world.alice.slash(world.channel, "notify", away=5))
    assert "next absence" not in whispered(await world.alice.slash(world.channel, "notify", away=0))
