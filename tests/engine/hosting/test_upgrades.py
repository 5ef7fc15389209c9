"""A second version of a game, in which its events, orders and content have all changed shape."""

import pytest
from msgspec import Raw

from db.backend import Statement
from db.stores.library import Libraries
from decks import versions
from decks.content import Card, Deck
from engine.codec import encode
from engine.contract import Event, Order
from engine.hosting.match import Command
from engine.hosting.record import OtherRules, read_record, replay
from services.content.library import Library
from services.sessions.checkup import Checkup, check_session
from services.sessions.export import export
from tests.support.hosting import ANN, BEN, answer, new_host, open_game, replays
from tests.support.toys import Grant, Picks


class Told(Event, frozen=True, tag="told"):
    words: str

    def tell(self, content):
        return self.words


class Award(Order, frozen=True, tag="award"):
    seat: int
    points: int


class Second(Picks):
    version, replays_from = 2, 1
    content_type, event_type, order_type = dict[str, int], Told, Award

    def upgrade_event(self, event, version):
        return {"event": "told", "words": event["text"], "only": event.get("only")}

    def upgrade_order(self, order, version):
        return {**order, "order": "award"}

    @classmethod
    def upgrade_content(cls, content, version):
        return dict.fromkeys(content, 1)


@pytest.fixture
async def later(host, database, clock, monkeypatch):
    """A host with the second version, and a game that was finished under the first."""
    session = await open_game(host, "picks", ANN, BEN)
    await answer(host, session, ANN)
    await host.amend(session, lambda draft: draft.make(Command(0, Raw(encode(Grant(1, 3))))))
    monkeypatch.setattr("tests.support.toys.Said", Told)
    newer = new_host(database, clock)
    newer.contents.catalogue = {"picks": Second}
    return newer, session, (await export(host, session, 0)).record


async def test_an_old_game_is_told_and_its_export_verifies(later):
    host, session, record = later
    assert (await host.get(session)).rules.content == {"rock": 1, "paper": 1, "scissors": 1}
    assert "You picked rock" in (await export(host, session, 0)).story
    assert replay(read_record(record), host.contents.catalogue).outcome.winners == (1,)
    assert await replays(host, session)


@pytest.mark.parametrize("step", ["upgrade_event", "upgrade_order"])
async def test_the_doctor_reads_a_log_that_is_too_old_to_replay(later, monkeypatch, step):
    host, session, record = later
    monkeypatch.setattr(Second, "replays_from", None)
    with pytest.raises(OtherRules):
        replay(read_record(record), host.contents.catalogue)
    assert await check_session(host, session, replaying=True) == Checkup(None, 0, 2)
    monkeypatch.delattr(Second, step)
    assert "of its log cannot be read" in (await check_session(host, session, replaying=True)).problem


async def test_a_damaged_entry_is_reported_and_hides_no_other(later, database):
    host, session, _ = later
    await database.write([(Statement("UPDATE log SET entry = ? WHERE revision = 2"), (b"{",))])
    assert "gains 3" in (await export(host, session, 0)).story
    assert "gap" in (await check_session(host, session, replaying=True)).problem


async def test_library_content_is_upgraded_once(database, monkeypatch):
    library = Library(Libraries(database))
    await library.save(1, Deck("Old", (Card("Ace"),)))
    monkeypatch.setattr(versions, "STEPS", [lambda kind, data: {**data, "cards": data["cards"] * 2}])
    await library.save(1, Deck("New", (Card("Ace"),)))
    assert [(await library.find(1, Deck, name)).size for name in ("Old", "New")] == [2, 1]
