import asyncio

import pytest
from msgspec.structs import replace

from engine.errors import Stale
from engine.hosting.timing.schedule import deadline
from services.sessions import due_work, pace, undo
from tests.support.hosting import ANN, BEN, amend, answer, open_game
from tests.support.toys import Picks


@pytest.mark.parametrize("head_start", range(4))
async def test_a_click_and_a_deadline_at_the_same_instant_make_one_move(host, clock, head_start):
    session = await open_game(host, "solo", ANN, pace="12h")
    clock.now += 12 * 3600

    async def click():
        await asyncio.sleep(head_start / 500)
        await host.act(session, ANN.id, 1, "card-1")

    results = await asyncio.gather(due_work.do_next(host, session), click(), return_exceptions=True)
    assert (await host.get(session)).session.moves == 1
    assert (results[0] is None) != isinstance(results[1], Stale)


async def test_a_move_in_person_clears_the_count_of_missed_deadlines(host, clock):
    session = await open_game(host, "solo", ANN, pace="12h")
    for _ in range(2):
        clock.now += 12 * 3600
        await due_work.do_next(host, session)
    assert (await host.get(session)).session.seats[0].lapses == 2
    assert (await answer(host, session, ANN)).snapshot.session.seats[0].lapses == 0


async def test_an_order_refuses_offers_and_leaves_other_decisions_alone(host, clock, monkeypatch):
    ask = Picks.questions

    def offer_to_ben(self, state):
        return [replace(q, offer=True, default="card-2") if q.seat == 1 else q for q in ask(self, state)]

    monkeypatch.setattr(Picks, "questions", offer_to_ben)
    session = await open_game(host, "picks", ANN, BEN)
    for person in (ANN, BEN):
        await amend(host, session, pace.set_standing_orders, person, {"offers": True, "forced": True})
    clock.now += 5
    entry = (await due_work.do_next(host, session)).entry
    assert (entry.by, entry.move.seat, entry.move.choice) == ("order", 1, "card-2")
    assert await due_work.do_next(host, session) is None


async def test_a_missed_answer_out_of_turn_does_not_cost_the_players_own_turn(host, clock):
    for seed in range(100):
        session = await open_game(host, "xanth", ANN, BEN, pace="12h", seed=seed)
        while (snapshot := await host.get(session)).asking:
            if snapshot.asking[0].seat != snapshot.view(None).turn:
                clock.now += 12 * 3600
                after = (await due_work.do_next(host, session)).snapshot
                if after.asking[0].seat == snapshot.asking[0].seat == after.view(None).turn:
                    assert after.session.awaited_seats == (after.asking[0].seat,)
                    return
            else:
                await answer(host, session, (ANN, BEN)[snapshot.asking[0].seat])
    pytest.fail("no game had such a duel")


@pytest.mark.parametrize(("hours", "left"), [(8, 4 * 3600), (11.99, 900)])
async def test_the_time_covers_a_whole_turn_and_leaves_enough_to_finish_it(host, clock, hours, left):
    session = await open_game(host, "xanth", ANN, computers=1, pace="12h")
    clock.now += hours * 3600
    after = (await answer(host, session, ANN)).snapshot.session
    assert deadline(after, after.asked[0]) == clock.now + left


async def test_undoing_ones_own_move_wins_back_no_time(host, clock):
    session = await open_game(host, "picks", ANN, BEN, pace="12h")
    clock.now += 8 * 3600
    await answer(host, session, ANN)
    after = (await undo.undo(host, session, ANN, None, None)).snapshot.session
    assert deadline(after, after.asked[0]) == clock.now + 4 * 3600
