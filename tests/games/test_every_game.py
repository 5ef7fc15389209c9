"""What every game in the catalogue must do, checked over seeded random games.

A game that has cards or secrets supplies `tests/games/<id>/audit.py`, with:

- `cards(state)`: every card or piece that can be neither made nor destroyed.
- `hidden(state, seat)`: the ids which that seat (None for an onlooker) cannot know the place of.
- `disguise(state, seat)`: rearranges, in place, everything that the seat cannot know.
- `next_move(match, chance)`, for a GM's table alone: a random move, which the rules may refuse.
- `ENDS`, likewise: whether a few hundred such moves bring it to an end.
"""

from collections import Counter
from contextlib import suppress
from copy import deepcopy
from functools import cache
from typing import NamedTuple

import msgspec
import pytest

from catalogue import GAMES
from cogs.game.status import rules_message, status_message
from cogs.messages.private_messages import hand_message
from cogs.messages.updates import next_update
from engine import codec
from engine.chance import Chance, derive_seed
from engine.contract import Outcome, Setup
from engine.errors import Refusal
from engine.hosting.draft import Draft
from engine.hosting.match import Match
from engine.hosting.record import Mismatch, read_record, replay
from engine.hosting.session import Place, PostCursor, Seat, Session
from engine.hosting.snapshot import Snapshot
from games.file import FileRules, shipped
from services.simulating.simulation import ROUND_LIMIT, Game, play_out
from tests.support.audits import NothingToHide, audit
from tests.support.limits import check_message

BACKLOG = 40


def _setups(game):
    """The smallest and largest tables, with every option off and every option on."""
    options = tuple(option.id for option in game.declared_info().options)
    sizes = sorted({min(game.seats), max(game.seats)})
    setups = {Setup(size, on): None for size in sizes for on in ((), options)}
    between = [size for size in game.seats if size not in sizes] if game.refereed else []
    setups |= {Setup(size, options[size % 2 :: 2]): None for size in between}
    return list(setups)


def _playing(name, seats):
    """The rule set for game files, with another of those that ship as its content."""
    content = classmethod(lambda _: shipped(name).design)
    return pytest.param(
        type(name, (FileRules,), {"standard_content": content}), Setup(seats), id=f"file-{name}"
    )


pytestmark = pytest.mark.parametrize(
    ("game", "setup"),
    [
        *(
            pytest.param(game, setup, id=f"{game.id}-{setup.seats}-{'+'.join(setup.options) or 'plain'}")
            for game in GAMES.values()
            for setup in (_setups(game) if game is not FileRules else [Setup(3)])
        ),
        _playing("last-light", 1),
        _playing("midnight-feast", 2),
    ],
)


@pytest.fixture(autouse=True)
def _tell_the_audit(game):
    if issubclass(game, FileRules):
        audit(game).designs["current"] = game.standard_content()


class Moment(NamedTuple):
    saved: bytes
    events: list
    questions: tuple


@cache
def played(game, setup):
    """One game in which even seats choose at random and odd seats are the computer."""
    if not game.refereed:
        return _improvised(game, setup)
    players = ["computer" if seat % 2 else "random" for seat in range(setup.seats)]
    return play_out(game(game.standard_content()), players, setup.options, derive_seed(game.id, setup))


def _improvised(game, setup):
    rules, seed = game(game.standard_content()), derive_seed(game.id, setup)
    (match, opening), whims, moves = Match.start(rules, setup, Chance(seed)), Chance(derive_seed(seed)), []
    for _ in range(400):
        move = audit(game).next_move(match, whims)
        trial = Match(rules, deepcopy(match.state), Chance(seed, match.chance.counter))
        with suppress(Refusal):
            moves.append((move, trial.make(move)))
            match = trial
    assert moves
    return Game(match, setup, seed, opening, moves)


@cache
def moments(game, setup):
    """The same game again, saved and loaded before every move."""
    first = played(game, setup)
    rules, chance = first.match.rules, Chance(first.seed)
    match, result = Match.start(rules, setup, chance)
    seen = [Moment(codec.encode(match.state), result.events, match.questions)]
    for move, _ in first.moves:
        match = Match(rules, load(rules, seen[-1]), chance)
        assert match.questions == seen[-1].questions
        events = match.make(move).events
        seen.append(Moment(codec.encode(match.state), events, match.questions))
    return rules, seen


def load(rules, moment):
    return codec.load_state(rules, moment.saved, rules.version)


def strings(value):
    """Every string anywhere in a view, an event or a question."""

    def walk(data):
        if isinstance(data, dict):
            data = [*data, *data.values()]
        if isinstance(data, list | tuple):
            return {leaf for item in data for leaf in walk(item)}
        return {data} if isinstance(data, str) else set()

    return walk(msgspec.to_builtins(value))


def test_the_game_ends(game, setup):
    match = played(game, setup).match
    if not game.refereed:
        # A campaign and a quick deck last until they are closed. A free duel ends with its duel.
        assert (match.outcome is not None) == audit(game).ENDS
        return
    assert isinstance(match.outcome, Outcome)
    assert set(match.outcome.winners) <= set(range(setup.seats))
    assert 1 <= match.rules.round(match.state) <= ROUND_LIMIT


def test_someone_always_has_a_choice(game, setup):
    for moment in moments(game, setup)[1][:-1]:
        assert moment.questions or not game.refereed
        assert len({(q.seat, q.key) for q in moment.questions}) == len(moment.questions)
        for question in moment.questions:
            ids = [choice.id for choice in question.choices]
            assert ids
            assert len(set(ids)) == len(ids)
            assert max(map(len, ids)) <= 60
            assert question.default in (None, *ids)


def test_no_card_appears_or_vanishes(game, setup):
    rules, seen = moments(game, setup)
    counts = [Counter(audit(game).cards(load(rules, moment))) for moment in seen]
    assert counts[0] or audit(game) is NothingToHide
    assert all(count == counts[0] for count in counts)


def test_saving_and_loading_at_every_step_changes_nothing(game, setup):
    rules, seen = moments(game, setup)
    assert seen[-1].saved == codec.encode(played(game, setup).match.state)
    assert [moment.events for moment in seen[1:]] == [
        result.events for _, result in played(game, setup).moves
    ]
    for moment in seen:
        assert codec.load_events(rules, msgspec.Raw(codec.encode(moment.events))) == moment.events


def test_asking_and_looking_change_nothing(game, setup):
    rules, seen = moments(game, setup)
    for moment in seen[:-1:7]:
        state = load(rules, moment)
        for question in rules.questions(state):
            rules.describe(rules.view(state, question.seat))
        assert codec.encode(state) == moment.saved


def test_a_replay_gives_the_same_state_and_another_seed_does_not(game, setup):
    first = played(game, setup)
    record = read_record(codec.encode(first.record()))
    assert replay(record, GAMES).state == first.match.state
    with pytest.raises(Mismatch):
        replay(msgspec.structs.replace(record, seed=derive_seed("another")), GAMES)


def test_nothing_shows_a_secret_to_the_wrong_seat(game, setup):
    rules, seen = moments(game, setup)
    seats, auditor = [None, *range(setup.seats)], audit(game)

    def shown(state, seat):
        """Anybody can tell when a standing order plays, so whether a question is forced is public too."""
        questions = () if rules.outcome(state) else tuple(rules.questions(state))
        asked = [
            (q.seat, q.prompt, q.is_forced, [c for c in q.choices if q.seat == seat or not c.private])
            for q in questions
        ]
        return rules.view(state, seat), asked

    for number, (before, moment) in enumerate(zip([seen[0], *seen], seen, strict=False)):
        for seat in (None, seats[number % len(seats)]):
            state, disguised = load(rules, moment), load(rules, moment)
            auditor.disguise(disguised, seat)
            assert shown(disguised, seat) == shown(state, seat)
            hidden = auditor.hidden(state, seat)
            assert not strings(shown(state, seat)) & hidden
            # A card can be shown and shuffled away again within one move, but then the move used it.
            told = strings([event for event in moment.events if event.seen_by(seat)])
            leaked = told & hidden & auditor.hidden(load(rules, before), seat)
            assert not leaked or _reshuffled(rules, auditor, before, moment, seat), leaked


def _reshuffled(rules, auditor, before, after, seat):
    """True if the move put cards that the seat knew out of its sight."""
    return bool(auditor.hidden(load(rules, after), seat) - auditor.hidden(load(rules, before), seat))


async def test_every_message_fits_discord(game, setup, monkeypatch):
    """With names as long as Discord allows, made of characters that escaping doubles."""
    first = played(game, setup)
    monkeypatch.setattr("art.gallery.picture", lambda *_: b"picture")
    seats = tuple(Seat(f"{seat}{'*' * 31}", 10**18 + seat) for seat in range(setup.seats))
    session = Session(
        id=2**48 - 1, game=game.id, content="", place=Place(), opener=0, seats=seats, options=setup.options,
        seed=first.seed, last_question=10**6,
    )  # fmt: skip
    snapshot, entries = Snapshot(session, first.match.rules, b""), []
    check_message((await next_update(snapshot, [], PostCursor(), buried=False)).outgoing)
    for number, move in enumerate([None, *(move for move, _ in first.moves)]):
        draft = Draft(snapshot, 0)
        draft.begin() if move is None else draft.make(move)
        snapshot, write = draft.finish(None)
        entries = [*entries[-BACKLOG:], write.entry]
        # Now and then the announcer has fallen far behind.
        update = await next_update(
            snapshot, entries if number % 25 == 0 else entries[-1:], PostCursor(), buried=False
        )
        notes = [update.outgoing, *update.preface, *(hand_message(snapshot, q.seat) for q in snapshot.asking)]
        if number % 10 == 0:
            notes.append(await status_message(snapshot, seats[0].user))
        for note in notes:
            check_message(note)
    for page in range(3):
        check_message(rules_message(first.match.rules.info, page))


def test_a_game_with_secrets_has_an_audit(game, setup):
    rules, seen = moments(game, setup)
    has_secrets = any(
        any(event.only is not None for event in moment.events)
        or b'"discards":' in moment.saved
        or rules.view(load(rules, moment), 0) != rules.view(load(rules, moment), None)
        for moment in seen[::5]
    )
    assert not (has_secrets and audit(game) is NothingToHide), f"write tests/games/{game.id}/audit.py"
