import pytest

from db.stores.daily import DailyResults
from db.stores.erasure import Erasure
from engine.hosting.session import Place
from engine.hosting.shards import Shards
from engine.hosting.timing.hours import DAY
from engine.puzzles import Score
from services.config import KEPT
from services.sessions import seats
from services.sessions.clear_out import clear_out
from services.sessions.daily import Attempt, Dailies
from tests.support.hosting import ANN, BEN, amend, new_host, open_game


async def clear(database, clock, keep_days):
    host = new_host(database, clock)
    await clear_out(host, Erasure(database, Shards()), Dailies(host, DailyResults(database)), keep_days)
    return set(await host.store.all_sessions(finished=True))


@pytest.mark.parametrize("kind", KEPT)
async def test_only_the_kind_that_is_named_goes_and_only_once_it_is_old(host, database, clock, kind):
    attempt, _ = await Dailies(host, DailyResults(database)).enter(ANN, Place(1, 1))
    ended = {"dailies": attempt.session}
    for name, game in (("games", "xanth"), ("campaigns", "open"), ("duels", "duel")):
        ended[name] = await open_game(host, game, *[ANN, BEN][: 1 if game == "open" else 2])
    await host.amend(ended["duels"], lambda draft: setattr(draft.session, "main", False))
    for session in ended.values():
        await amend(host, session, seats.end, ANN)
    everything = {
        *ended.values(),
        await open_game(host, "xanth", ANN, BEN),
        await open_game(host, "open", ANN),
    }
    clock.now += 29 * DAY
    assert await clear(database, clock, {kind: 30}) == everything
    clock.now += 1000 * DAY
    assert await clear(database, clock, {}) == everything
    assert await clear(database, clock, {kind: 30}) == everything - {ended[kind]}
    assert await database.value("SELECT count(*) FROM daily_attempts") == (kind != "dailies")


async def test_a_running_streak_outlasts_the_results_around_it(database, clock):
    results, today = DailyResults(database), int(clock.now // DAY)
    for ago in (20, 19, *range(12)):
        await results.claim(Attempt(1, today - ago, ANN.id, "Ann", ago))
        await results.record(ago, Score(True, 9, 9), 0)
    await clear(database, clock, {"dailies": 3})
    assert await results.days_won(1, ANN.id, today) == list(range(today - 11, today + 1))
