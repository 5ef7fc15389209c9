"""Sessions on a real host and database, without Discord."""

from msgspec import Raw

from catalogue import GAMES
from db.stores.sessions import Sessions
from engine.chance import derive_seed
from engine.codec import encode
from engine.hosting.host import Host
from engine.hosting.match import Command
from engine.hosting.session import Person, Place
from services.sessions import lobby
from services.sessions.checkup import check_session
from tests.support.toys import TOYS

ANN, BEN, CY = Person(1, "Ann"), Person(2, "Ben"), Person(3, "Cy")


class Clock:
    def __init__(self, now=1_800_000_000.0):
        self.now = now

    def __call__(self):
        return self.now


def new_host(database, clock):
    return Host(Sessions(database), {**GAMES, **TOYS}, clock)


async def open_game(
    host,
    game,
    *people,
    computers=0,
    place=None,
    begin=True,
    seed=0,
    content=None,
    options=None,
    pace="live",
    gm=None,
):
    """Returns the session's id."""

    def prepare(draft):
        draft.session.seed = derive_seed(seed)
        for person in people:
            lobby.join(draft, person)
        for _ in range(computers):
            lobby.seat_computer(draft)
        if options is not None:
            draft.session.options = options
        draft.session.pace = lobby.PACES[pace]
        draft.session.gms = (gm.id,) if gm else ()
        if begin:
            draft.begin()

    rules = host.contents.catalogue[game]
    change = await host.open(rules, place or Place(), people[0].id, prepare, content=content)
    return change.snapshot.session.id


async def answer(host, session, person, choice=None, interaction=None):
    """Answer the person's open question, with its first choice unless one is given."""
    snapshot = await host.get(session)
    [(number, question)] = snapshot.questions_for(snapshot.session.seat_of(person.id)).items()
    return await host.act(session, person.id, number, choice or question.choices[0].id, interaction)


async def amend(host, session, change, *arguments):
    return (await host.amend(session, lambda draft: change(draft, *arguments))).snapshot.session


async def order(host, session, user, given):
    """Make a free-form move from the user's seat."""
    return await host.amend(
        session, lambda draft: draft.make(Command(draft.require_seat(user), Raw(encode(given))))
    )


async def replays(host, session, but_for=0):
    """Every move in its log is played again, but for that many from older rules."""
    entries = await host.store.entries(session, 1, (await host.get(session)).session.revision)
    moves = sum(entry.move is not None for entry in entries)
    found = await check_session(host, session, replaying=True)
    assert (found.problem, found.replayed, found.unreplayed) == (None, moves - but_for, but_for)
    return True
