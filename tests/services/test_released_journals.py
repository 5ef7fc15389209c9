import pytest

from campaign.journal.indexing import catch_up
from campaign.journal.recap import recap
from engine.hosting.journal import Reader, words_in
from engine.hosting.rewind import standing_moves
from engine.prose import plain
from tests.fixtures.test_released import EVERY_TAG, opened


@pytest.mark.parametrize("step", [7, 250])
async def test_every_event_of_the_first_releases_tables_that_stands_is_in_the_journal(
    step, tmp_path, monkeypatch
):
    monkeypatch.setattr("campaign.journal.indexing.STEP", step)
    recapped = set()
    async with opened(EVERY_TAG, tmp_path) as (host, database):
        for (number,) in await database.read("SELECT id FROM sessions WHERE game = 'open'"):
            await catch_up(host, number)
            snapshot, journal = await host.get(number), host.store.journal
            log = await host.store.entries(number, 1, snapshot.session.revision)
            events = (each for entry in (log[0], *standing_moves(log)) for each in snapshot.events(entry, 0))
            told = [text for event in events if (text := event.tell(snapshot.rules.content))]
            kept = [each for each in await journal.whole(number) if Reader(0).may_read(each)]
            assert [each.text for each in kept if each.kind == "event"] == told
            words = words_in(plain(told[-1], snapshot.session.names))
            assert told[-1] in [each.text for each in await journal.search(number, Reader(0), words, 9)]
            recapped |= {
                each.label for each in (await recap(journal, snapshot, Reader(0), (0, 0, 0))).passages
            }
    assert recapped >= {"event:fight-over", "event:found", "event:granted"}
