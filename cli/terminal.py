"""A game at one keyboard, through the same host as in Discord."""

import asyncio
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from cli.console import out, say
from db.database import Database
from db.stores.sessions import Sessions
from engine.contract import AnyRules, Choice, Question
from engine.errors import Refusal
from engine.hosting.draft import Draft
from engine.hosting.host import Host
from engine.hosting.session import Person, Place
from engine.hosting.snapshot import Snapshot
from engine.prose import aside, plain, strong, who
from services.sessions import due_work, lobby


@dataclass(frozen=True)
class PlayRequest:
    game: type[AnyRules]
    players: list[str]
    options: tuple[str, ...]
    resume: bool
    content: object = None
    """A design, or cards to play with in place of the game's own."""
    named: str = ""
    """What was typed to ask for the game, if not its rule set's id."""

    @property
    def title(self) -> str:
        return self.game.title if self.content is None else self.game(self.content).info.title


def play_in_terminal(location: Path | str, request: PlayRequest) -> None:
    # Questions are asked between runs of the event loop, so that Ctrl+C interrupts them at once.
    with asyncio.Runner() as runner:
        database = runner.run(Database(location).open())
        host = Host(Sessions(database), {request.game.id: request.game}, time.time)
        try:
            session, told = runner.run(_sit_down(host, request))
            while (snapshot := runner.run(_catch_up(host, session, told))).session.status == "playing":
                told = snapshot.session.revision
                number, question = next(iter(snapshot.questions.items()))
                choice = _ask(snapshot, question)
                user = snapshot.session.seats[question.seat].user
                change = runner.run(host.act(session, user, number, choice.id))
                if len(snapshot.session.people) > 1:
                    _whisper(
                        change.snapshot, question.seat, change.snapshot.secrets(change.entry, question.seat)
                    )
        except (EOFError, KeyboardInterrupt):
            say(f"\nSaved. Play on with: turnkeeper play {request.named or request.game.id}")
        finally:
            runner.run(host.drain())
            runner.run(database.close())


async def _sit_down(host: Host, request: PlayRequest) -> tuple[int, int]:
    """The session to play, and the last revision that need not be told."""
    say(strong(request.title))
    say(
        aside(
            "Answer with a number, or press Enter if there is one choice. Or type board, hand, rules or quit."
        )
    )
    if request.resume and (session := await host.store.terminal_session(request.game.id)) is not None:
        snapshot = await host.get(session)
        if request.content in (None, snapshot.rules.content):
            say("Resuming your saved game. To start another, add --new.")
            _list(snapshot, snapshot.summary(None).lines)
            return session, snapshot.session.revision
        raise Refusal(
            f"You have a saved game of {snapshot.info.title}, from another file or an earlier version."
            " To give that up and start this one, add --new."
        )

    def prepare(draft: Draft) -> None:
        for number, player in enumerate(request.players, 1):
            if player.lower() == "computer":
                lobby.seat_computer(draft)
            else:
                lobby.join(draft, Person(number, player))
        draft.session.options = request.options
        draft.begin()

    opened = await host.open(request.game, Place(), 1, prepare, content=request.content)
    return opened.snapshot.session.id, 0


async def _catch_up(host: Host, session: int, told: int) -> Snapshot:
    """Let the computer play, then tell what has happened. A person alone sees their secrets in the story."""
    while await due_work.do_next(host, session):
        pass
    snapshot = await host.get(session)
    people = snapshot.session.people
    entries = await host.store.entries(session, told + 1, snapshot.session.revision)
    _list(snapshot, snapshot.story(entries, people[0] if len(people) == 1 else None))
    return snapshot


def _list(snapshot: Snapshot, lines: tuple[str, ...] | list[str]) -> None:
    for line in lines:
        say(line, snapshot.session.names)


def _whisper(snapshot: Snapshot, seat: int, lines: tuple[str, ...] | list[str]) -> None:
    """Show one player a secret, while the others at the keyboard look away."""
    shared = len(snapshot.session.people) > 1 and sys.stdin.isatty()
    if lines and shared:
        input(plain(f"This is for {who(seat)} alone. Press Enter to see it.", snapshot.session.names))
    _list(snapshot, lines)
    if lines and shared:
        input("Press Enter to hide it.")
        out.clear()


def _ask(snapshot: Snapshot, question: Question) -> Choice:
    names, choices = snapshot.session.names, question.choices
    hidden = (
        any(choice.private for choice in choices) and len(snapshot.session.people) > 1 and sys.stdin.isatty()
    )
    if hidden:
        input(
            plain(f"{who(question.seat)} has a secret choice. Press Enter when the others look away.", names)
        )
    say(f"\n{who(question.seat)}, {question.prompt}", names)
    for number, choice in enumerate(choices, 1):
        say(f"  {number}. {choice.label}{f' · {aside(choice.hint)}' if choice.hint else ''}", names)
    while (picked := _read(snapshot, question, input("> ").strip().casefold())) is None:
        pass
    if hidden:
        out.clear()
    return picked


def _read(snapshot: Snapshot, question: Question, typed: str) -> Choice | None:
    """The choice that was typed. Anything else is dealt with here."""
    names, choices = snapshot.session.names, question.choices
    # Numbers come last and so win, since a card in somebody's own deck may be called 2.
    answers = {
        word: choice
        for choice in choices
        for word in (choice.id.casefold(), plain(choice.label, names).casefold())
    }
    answers |= {str(number): choice for number, choice in enumerate(choices, 1)}
    if choice := answers.get(typed or ("1" if len(choices) == 1 else "")):
        if choice.confirm:
            say(choice.confirm, names)
            if input("Go ahead? [Y/n] ").strip().casefold() not in ("", "y", "yes"):
                return None
        return choice
    match typed:
        case "board" | "status":
            _list(snapshot, snapshot.summary(None).lines)
        case "hand":
            _whisper(snapshot, question.seat, snapshot.summary(question.seat).hand)
        case "rules":
            say(snapshot.rules.manual)
        case "quit" | "q" | "exit":
            raise EOFError
        case _:
            say(f"Type a number from 1 to {len(choices)}, or board, hand, rules or quit.")
    return None
