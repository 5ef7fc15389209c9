import asyncio

import pytest

from db.backend import Statement
from db.stores.daily import DailyResults
from engine.errors import StoreError
from engine.hosting.session import Place
from engine.puzzles import Score
from services.sessions import due_work
from services.sessions.daily import DAY, Attempt, Dailies, Dawn, ranks, streak_of
from tests.games.hero21.quest import WORKED_ROUTE, deal_worked_map
from tests.support.hosting import ANN, BEN, CY, answer, new_host

HERE, ELSEWHERE = Place(100, 101), Place(200, 201)


@pytest.fixture(autouse=True)
def _one_map(monkeypatch):
    deal_worked_map(monkeypatch)


@pytest.fixture
def store(database):
    return DailyResults(database)


@pytest.fixture
def dailies(host, store):
    return Dailies(host, store)


async def play(dailies, host, person, choices=WORKED_ROUTE, place=HERE):
    attempt, _ = await dailies.enter(person, place)
    for choice in choices:
        await answer(host, attempt.session, person, choice)
    return attempt


async def test_a_seed_is_shared_by_one_server_for_one_day(dailies, clock):
    async def seed(person, place):
        return (await dailies.enter(person, place))[1].session.seed

    today = await asyncio.gather(*(seed(person, HERE) for person in (ANN, BEN, CY)))
    assert len(set(today)) == 1
    others = [await seed(ANN, ELSEWHERE), await seed(ANN, Place(None, 7)), await seed(BEN, Place(None, 8))]
    clock.now += DAY
    assert len({*today, *others, await seed(ANN, HERE)}) == 5


async def test_two_processes_at_once_open_one_attempt(dailies, database, clock):
    other = Dailies(new_host(database, clock), DailyResults(database))
    entered = await asyncio.gather(*(one.enter(ANN, HERE) for one in (dailies, dailies, other)))
    assert len({snapshot.session.id for _, snapshot in entered}) == 1
    assert await database.value("SELECT count(*) FROM sessions") == 1


async def test_an_attempt_whose_session_was_never_saved_is_opened_next_time(dailies, host, monkeypatch):
    async def fail(write):
        raise StoreError("the disk is full")

    with monkeypatch.context() as broken:
        broken.setattr(host.store, "save", fail)
        with pytest.raises(StoreError):
            await dailies.enter(ANN, HERE)
    assert (await dailies.enter(ANN, HERE))[1].session.status == "playing"


async def test_a_result_that_was_never_recorded_is_found_in_its_session(
    dailies, host, store, database, clock
):
    attempt = await play(dailies, host, ANN)
    assert (await store.attempt(attempt.session)).score is None
    [found] = await Dailies(new_host(database, clock), store).attempts(HERE.guild, attempt.day)
    assert found.score == Score(True, 6, 6)


async def test_a_result_outlives_its_session(dailies, host, database, store):
    attempt = await play(dailies, host, ANN)
    await dailies.settle()
    await database.write([(Statement("DELETE FROM sessions"), ())])
    again, snapshot = await dailies.enter(ANN, HERE)
    assert (again.session, again.score, snapshot) == (attempt.session, Score(True, 6, 6), None)


async def test_an_abandoned_attempt_is_a_loss(dailies, host, clock):
    attempt = await play(dailies, host, ANN, ["b2"])
    clock.now += DAY
    await due_work.do_next(host, attempt.session)
    assert (await dailies.result(attempt.session)).score == Score(False, 1, 6)


async def test_a_game_that_runs_past_midnight_counts_for_the_day_it_began(dailies, host, clock):
    attempt = await play(dailies, host, ANN, WORKED_ROUTE[:-1])
    clock.now = (attempt.day + 1) * DAY
    await answer(host, attempt.session, ANN, "h8")
    assert await dailies.attempts(HERE.guild, attempt.day + 1) == []
    assert await dailies.streak(await dailies.result(attempt.session)) == (1, 1)


async def test_a_streak_grows_with_each_win_and_ends_with_a_loss(dailies, host, clock):
    streaks = []
    for choices in (WORKED_ROUTE, WORKED_ROUTE, ("more", "give-up"), WORKED_ROUTE):
        attempt = await play(dailies, host, ANN, choices)
        streaks.append(await dailies.streak(await dailies.result(attempt.session)))
        clock.now += DAY
    assert streaks == [(1, 1), (2, 2), (0, 2), (1, 2)]


def test_a_missed_day_ends_a_streak():
    assert [streak_of(days, 9) for days in ([], [9], [4, 5, 6, 8, 9], [7, 8])] == [
        (0, 0), (1, 1), (2, 3), (0, 2),
    ]  # fmt: skip


async def test_fewer_moves_rank_higher_and_equal_scores_share_a_place(store):
    scores = [Score(True, 12, 10), Score(False, 2, 10), Score(True, 10, 10), None, Score(True, 10, 10)]
    for player, score in enumerate(scores):
        await store.claim(Attempt(100, 1, player, "name", session=player))
        if score:
            await store.record(player, score, finished=50 - player)
    assert [(place, won.player) for place, won in ranks(await store.attempts(100, 1))] == [
        (1, 4), (1, 2), (3, 0),
    ]  # fmt: skip


async def test_results_are_exported_and_forgotten(dailies, host, store, database):
    await play(dailies, host, ANN)
    for person, place in ((ANN, Place(None, 7)), (BEN, HERE), (BEN, ELSEWHERE)):
        await dailies.enter(person, place)
    await dailies.settle()
    assert (await store.export_user(ANN.id))["daily"] == [
        {"server": None, "date": "2027-01-15", "name": "Ann", "result": None},
        {"server": 100, "date": "2027-01-15", "name": "Ann", "result": {"won": True, "moves": 6, "par": 6}},
    ]
    await store.forget_user(ANN.id)
    await store.forget_guild(ELSEWHERE.guild)
    assert await database.read("SELECT circle, player FROM daily_attempts") == [(100, BEN.id)]
    assert await database.read("SELECT circle FROM daily_seeds") == [(100,)]


def test_the_hour_at_which_the_day_turns_follows_daylight_saving():
    dawn = Dawn(6, "Europe/London")
    spring = dawn.day_at(1774699200)  # Noon on 28 March 2026, the day before the clocks change.
    assert dawn.start_of(spring + 1) - dawn.start_of(spring) == DAY - 3600
    assert [dawn.day_at(dawn.start_of(spring + 1) + late) for late in (-1, 0)] == [spring, spring + 1]
