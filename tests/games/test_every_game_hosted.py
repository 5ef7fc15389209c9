"""Every refereed game under the host's slow play: deadlines, standing orders, undo and a GM's changes."""

from contextlib import suppress

import pytest

from catalogue import GAMES
from engine.chance import Chance, derive_seed
from engine.errors import Refusal
from engine.hosting.session import Person
from services.sessions import due_work, gm, pace, undo
from tests.support.hosting import ANN, BEN, amend, open_game, replays

REFEREED = [game for game in GAMES.values() if game.refereed and (game.listed or game.id == "file")]
GM = Person(9, "GM")


async def _something_happens(host, clock, session_id, whims):
    snapshot = await host.get(session_id)
    session, (number, question) = snapshot.session, whims.pick([*snapshot.questions.items()])
    user = session.seats[question.seat].user
    match whims.below(12):
        case 0:
            await undo.undo(host, session_id, GM, whims.die(3), None)
        case 1:
            await amend(
                host, session_id, pace.set_standing_orders, ANN, {"forced": whims.die(2) == 1, "offers": True}
            )
        case 2 | 3 if snapshot.rules.adjustments:
            what = whims.pick(snapshot.rules.adjustments).id
            value = whims.pick(
                [*snapshot.rules.suggest(snapshot.view(None), what), "5", "-1", "", "²", "nonsense"]
            )
            await amend(host, session_id, gm.adjust, GM, what, whims.below(len(session.seats)), value)
        case 4 | 5:
            clock.now += 13 * 3600
            await due_work.do_next(host, session_id)
        case _:
            await host.act(session_id, user, number, whims.pick(question.choices).id)


@pytest.mark.parametrize("game", REFEREED, ids=lambda game: game.id)
async def test_whatever_befalls_it_the_game_can_go_on_and_still_replays(host, clock, game):
    people = (ANN, BEN)[: max(game.seats)]
    computers = int(max(game.seats) > 2)
    session_id = await open_game(host, game.id, *people, computers=computers, pace="12h", gm=GM)
    whims = Chance(derive_seed("hosted", game.id))
    for _ in range(250):
        session = (await host.get(session_id)).session
        if session.status == "over":
            break
        assert session.asked
        with suppress(Refusal):
            await (
                amend(host, session_id, pace.resume, ANN)
                if session.pause
                else _something_happens(host, clock, session_id, whims)
            )
    snapshot = await host.get(session_id)
    agents = {
        entry.by for entry in await host.store.entries(session_id, 1, snapshot.session.revision) if entry.move
    }
    assert agents >= ({"player", "deadline", "gm"} if len(people) > 1 else {"player"})
    assert await replays(host, session_id)
