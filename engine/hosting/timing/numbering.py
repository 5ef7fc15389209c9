"""Gives questions their ids. One keeps its id until it is answered or withdrawn, and no id is used again."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec.structs import replace

from engine.contract import AnyRules, Question
from engine.hosting.session import Agent, Asked, Session
from engine.hosting.timing.schedule import go_on

STILL_HERE = 30.0
"""For this many seconds, whoever was the last to act is taken to be watching, and needs no notice.

It is less than a standing order's wait, after which they may well have gone.
"""


def number_questions(
    session: Session,
    questions: Sequence[Question],
    answered: Asked | None,
    now: float,
    by: Agent,
    *,
    same_turn: bool,
) -> list[Asked]:
    """Set `session.asked`, and return those that were open before and still are."""
    waiting = {(asked.seat, asked.key): asked for asked in session.asked if asked is not answered}
    fresh = [question for question in questions if (question.seat, question.key) not in waiting]
    kept = [waiting[q.seat, q.key] for q in questions if (q.seat, q.key) in waiting]
    for question in fresh:
        follows = answered is not None and answered.seat == question.seat and same_turn
        session.last_question += 1
        asked = Asked(
            session.last_question,
            question.seat,
            question.key,
            now,
            told=int(session.pace.slow and _is_watching(session, question.seat, now)),
            kind=_kind(question),
            follows=follows,
            overdue=follows and by == "deadline",
            shared=any(other.seat != question.seat for other in fresh),
        )
        if follows and by == "player":
            asked = go_on(session, asked, session.seats[question.seat].used)
        waiting[question.seat, question.key] = asked
    session.asked = tuple(waiting[question.seat, question.key] for question in questions)
    return kept


def apply_orders(
    session: Session, rules: AnyRules, state: Any, questions: Sequence[Question], now: float
) -> None:
    """Record what each player's standing orders say to the open questions."""
    if not any(seat.instructions for seat in session.seats) and not any(a.ruling for a in session.asked):
        return
    by_key = {(question.seat, question.key): question for question in questions}
    seats, updated = list(session.seats), []
    for asked in session.asked:
        seat, ruling = seats[asked.seat], None
        if seat.instructions:
            given, ruling = seat.instructions.consult(rules, state, by_key[asked.seat, asked.key])
            seats[asked.seat] = replace(seat, instructions=given)
        # A question that an order was about to answer starts afresh with its player.
        updated.append(
            replace(asked, ruling=ruling, since=now if asked.ruling and not ruling else asked.since)
        )
    session.seats, session.asked = tuple(seats), tuple(updated)


def _kind(question: Question) -> Literal["decision", "forced", "offer"]:
    if question.offer and question.default:
        return "offer"
    return "forced" if question.is_forced else "decision"


def _is_watching(session: Session, number: int, now: float) -> bool:
    seat = session.seats[number]
    return 0 < seat.seen == max(other.seen for other in session.seats) and now - seat.acted < STILL_HERE
