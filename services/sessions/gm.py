"""What the GM of a refereed game may do. Each function changes a draft, and is told to the table."""

from collections.abc import Sequence

from engine.contract import SKIP
from engine.errors import Refusal
from engine.hosting import notices
from engine.hosting.draft import Draft
from engine.hosting.match import Adjust, Answer
from engine.hosting.session import Person, Session
from engine.prose import one_line, who
from services.sessions.emphasis import emphasised, tidied
from services.sessions.pace import require_refereed

LONGEST_NARRATION = 1000


def require_gm(session: Session, person: Person) -> None:
    if not session.gms:
        raise Refusal("Only a GM can do that, and this game has none. One is named in the lobby.")
    if person.id not in session.gms:
        raise Refusal("Only the GM can do that.")


def require_right_over_gms(person: Person, before: Sequence[int], after: Sequence[int]) -> None:
    """Only a GM changes who the GMs are, and the longest-standing stays unless they step down themselves."""
    if {*before} == {*after} or person.moderator:
        return
    if person.id not in before:
        raise Refusal("That would change who the GMs are. Ask a GM.")
    if before[0] not in (person.id, *after):
        raise Refusal("The table's first GM stays one until they step down, or a moderator removes them.")
    if not after:
        raise Refusal("A table needs a GM. Appoint another first, or close it with /game end.")


def narrate(draft: Draft, person: Person, text: str) -> None:
    require_gm(draft.session, person)
    draft.require_playing()
    text = tidied(text)
    if not 0 < len(text) <= LONGEST_NARRATION:
        raise Refusal(f"A narration needs from 1 to {LONGEST_NARRATION:,} characters.")
    author = draft.quote(one_line(person.name) or "GM", person.id, personal=True)
    draft.add_notice(notices.Narrated(author, text, emphasised(text)))


def act_for(draft: Draft, person: Person, question: int, choice: str) -> None:
    _preside(draft, person)
    asked = draft.open_question(question)
    draft.add_notice(notices.ActedFor(asked.seat))
    draft.make(Answer(asked.seat, asked.key, choice))


def adjust(draft: Draft, person: Person, what: str, seat: int, value: str) -> None:
    _preside(draft, person)
    session = draft.session
    if what == SKIP.id:
        if all(asked.seat != seat for asked in session.asked):
            raise Refusal(f"The game is not waiting for {who(seat)}.")
        # If the turn comes straight back, its buttons must not be the old ones.
        session.asked = tuple(asked for asked in session.asked if asked.seat != seat)
    draft.make(Adjust(what, seat, one_line(value)))


def _preside(draft: Draft, person: Person) -> None:
    require_gm(draft.session, person)
    require_refereed(draft)
    draft.by = "gm"
