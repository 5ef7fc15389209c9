"""When a session next needs the bot without anybody clicking."""

from engine.session import Asked, Session

NUDGE_AFTER = 60.0
IDLE_LIMIT = 24 * 3600.0


def expiry(session: Session) -> float | None:
    """Lobbies and side sessions close when left idle. A main game waits for ever."""
    if session.status == "lobby" or (session.status == "playing" and not session.main):
        return session.touched + IDLE_LIMIT
    return None


def nudge_time(session: Session, asked: Asked) -> float | None:
    """When to ping for `asked`. Someone who plays alone keeps nobody waiting."""
    if asked.nudged or session.seats[asked.seat].user is None or len(session.people) < 2:
        return None
    return asked.since + NUDGE_AFTER


def next_due(session: Session, *, refereed: bool) -> float | None:
    times = [expiry(session)]
    for asked in session.asked if refereed else ():
        times.append(asked.since if session.seats[asked.seat].user is None else nudge_time(session, asked))
    return min((time for time in times if time is not None), default=None)
