"""The daily puzzle: one map a day for a server, and one attempt at it for each player.

An attempt is written before its session is opened, so the first one counts whatever happens next.
The session is the proof of its result, which is copied from it as soon as anybody looks.
"""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple, Protocol
from zoneinfo import ZoneInfo

from msgspec import Struct

from engine.chance import new_seed
from engine.contract import AnyRuleSet
from engine.errors import Conflict, Damaged, Refusal
from engine.hosting.draft import Draft
from engine.hosting.host import Host, new_session_id
from engine.hosting.session import Person, Place
from engine.hosting.snapshot import Snapshot
from engine.puzzles import DailyPuzzle, Score
from services.sessions import lobby

DAY = 24 * 3600


class Attempt(Struct, frozen=True):
    circle: int
    """The server that shares the map. In a DM it is the player, who has a map of their own."""
    day: int
    player: int
    name: str
    session: int
    score: Score | None = None
    """None until the result is recorded."""

    @property
    def date(self) -> date:
        return datetime.fromtimestamp(self.day * DAY, UTC).date()


class Dawn(NamedTuple):
    """The hour at which a circle's day turns. It follows the zone's clocks through daylight saving."""

    hour: int = 0
    zone: str = "UTC"

    def day_at(self, time: float) -> int:
        """Counted from 1970. A day has the local date on which it begins."""
        return (datetime.fromtimestamp(time, ZoneInfo(self.zone)) - self._first_dawn).days

    def start_of(self, day: int) -> float:
        return (self._first_dawn + timedelta(day)).timestamp()

    @property
    def _first_dawn(self) -> datetime:
        # Times in one zone are added and subtracted by the wall clock.
        return datetime(1970, 1, 1, self.hour, tzinfo=ZoneInfo(self.zone))


class Streak(NamedTuple):
    """Days won in a row."""

    now: int
    best: int


class DailyStore(Protocol):
    async def seed(self, circle: int, day: int, fresh: str) -> str:
        """The day's seed, which is `fresh` only if it had none."""

    async def claim(self, attempt: Attempt) -> Attempt:
        """The player's first attempt of that day, which is `attempt` only if they had made none."""

    async def attempt(self, session: int) -> Attempt | None: ...

    async def unfinished(self, circle: int, player: int) -> list[Attempt]:
        """The player's attempts that have no result yet, the latest first."""

    async def dawn(self, circle: int) -> Dawn: ...

    async def set_dawn(self, circle: int, dawn: Dawn) -> None: ...

    async def share(self, session: int, interaction: int) -> bool:
        """Record that the result is being shared. False if another interaction has shared it."""

    async def unshare(self, session: int) -> None: ...

    async def unrecorded(self, circle: int | None) -> list[int]:
        """Sessions that are over but have no result yet, in one circle or in all."""

    async def record(self, session: int, score: Score, finished: float) -> None: ...

    async def attempts(self, circle: int, day: int) -> list[Attempt]:
        """Wins first, by fewest moves and then by who finished first."""

    async def days_won(self, circle: int, player: int, until: int) -> list[int]:
        """In rising order, up to and including `until`."""

    async def players_before(self, day: int) -> list[tuple[int, int]]:
        """Each circle and player with an attempt from before that day."""

    async def forget_before(self, circle: int, player: int, day: int) -> None: ...


def streak_of(days_won: Sequence[int], day: int) -> Streak:
    """The streak that ends on `day`, and the longest so far."""
    run = best = 0
    for before, won in zip([None, *days_won], days_won, strict=False):
        run = run + 1 if before == won - 1 else 1
        best = max(best, run)
    return Streak(run if days_won and days_won[-1] == day else 0, best)


def ranks(attempts: Sequence[Attempt]) -> list[tuple[int, Attempt]]:
    """The winners among ordered `attempts`, with their places. Equal scores share a place."""
    places: dict[int, int] = {}
    wins = [(attempt.score.moves, attempt) for attempt in attempts if attempt.score and attempt.score.won]
    return [(places.setdefault(moves, place), attempt) for place, (moves, attempt) in enumerate(wins, 1)]


class Dailies:
    def __init__(self, host: Host, store: DailyStore) -> None:
        self._host = host
        self._store = store
        self.game: type[AnyRuleSet]
        self.puzzle: type[DailyPuzzle]
        for game in host.contents.catalogue.values():
            if issubclass(game, DailyPuzzle):
                self.game = self.puzzle = game
                return
        raise LookupError("no game in the catalogue has a daily puzzle")

    async def dawn(self, circle: int) -> Dawn:
        return await self._store.dawn(circle)

    async def today(self, circle: int) -> int:
        return (await self.dawn(circle)).day_at(self._host.clock())

    async def set_dawn(self, person: Person, place: Place, hour: int) -> Dawn:
        """The hour is in the person's own time zone."""
        if place.guild and not person.moderator:
            raise Refusal("Only a moderator can choose when this server's day turns.")
        dawn = Dawn(hour, person.hours.zone)
        await self._store.set_dawn(place.guild or person.id, dawn)
        return dawn

    async def unfinished(self, player: int, circle: int) -> tuple[Attempt, Snapshot] | None:
        """The latest attempt that the player can go on with, of whichever day."""
        for attempt in await self._store.unfinished(circle, player):
            with suppress(Refusal):
                if (snapshot := await self._host.get(attempt.session)).session.status == "playing":
                    return attempt, snapshot
        return None

    async def resume(self, person: Person, place: Place) -> tuple[Attempt, Snapshot] | None:
        """That attempt, brought to `place`."""
        found = await self.unfinished(person.id, place.guild or person.id)
        return (found[0], await self._bring(found[1], place)) if found else None

    @asynccontextmanager
    async def sharing(self, attempt: Attempt, interaction: int) -> AsyncIterator[None]:
        """A result is shared once. A post that fails does not count."""
        if not await self._store.share(attempt.session, interaction):
            raise Refusal("You have shared this result already.")
        try:
            yield
        except Exception:
            await self._store.unshare(attempt.session)
            raise

    async def enter(self, person: Person, place: Place) -> tuple[Attempt, Snapshot | None]:
        """Begin today's attempt, or bring it to `place`. A finished one may have lost its session."""
        name, circle = lobby.seat_for(person).name, place.guild or person.id
        today = await self.today(circle)
        attempt = await self._store.claim(Attempt(circle, today, person.id, name, new_session_id()))
        if await self._host.store.load(attempt.session) is None:
            if attempt.score:
                return attempt, None
            # On a conflict, the same player's other command has just opened it.
            with suppress(Conflict):
                await self._open(attempt, person, place)
        return attempt, await self._bring(await self._host.get(attempt.session), place)

    async def _bring(self, snapshot: Snapshot, place: Place) -> Snapshot:
        def bring(draft: Draft) -> None:
            draft.session.place = place

        if snapshot.session.status == "playing" and snapshot.session.place != place:
            return (await self._host.amend(snapshot.session.id, bring)).snapshot
        return snapshot

    async def result(self, session: int) -> Attempt:
        """The attempt that a session plays, once every finished game in its circle has been recorded."""
        attempt = await self._store.attempt(session)
        if attempt is None:
            raise Refusal("I have no record of that puzzle. Play today's with /daily.")
        await self.settle(attempt.circle)
        return await self._store.attempt(session) or attempt

    async def attempts(self, circle: int, day: int) -> list[Attempt]:
        await self.settle(circle)
        return await self._store.attempts(circle, day)

    async def streak(self, attempt: Attempt) -> Streak:
        days = await self._store.days_won(attempt.circle, attempt.player, attempt.day)
        return streak_of(days, attempt.day)

    async def settle(self, circle: int | None = None) -> None:
        """Record the results that a crash, or a game's expiry, has left in their sessions."""
        for session in await self._store.unrecorded(circle):
            with suppress(Damaged):
                snapshot = await self._host.get(session)
                if not snapshot.rules.damaged:
                    score = self.puzzle.score(snapshot.view(0))
                    await self._store.record(session, score, snapshot.session.touched)

    async def forget_before(self, time: float) -> None:
        """Delete the results of earlier days, bar the wins that a streak since then rests on."""
        cutoff = int(time // DAY)
        for circle, player in await self._store.players_before(cutoff):
            streak = streak_of(await self._store.days_won(circle, player, cutoff - 1), cutoff - 1)
            await self._store.forget_before(circle, player, cutoff - streak.now)

    async def _open(self, attempt: Attempt, person: Person, place: Place) -> None:
        # Each day's seed is drawn afresh, so the one shown after a game tells nothing of the next.
        seed = await self._store.seed(attempt.circle, attempt.day, new_seed())

        def prepare(draft: Draft) -> None:
            session = draft.session
            session.main, session.private = False, True
            session.seed, session.options = seed, self.puzzle.daily_options()
            lobby.gather(draft, person)

        await self._host.open(self.game, place, person.id, prepare, session=attempt.session)
