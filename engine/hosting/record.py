"""A finished game as one JSON object, and the replay that checks it."""

from collections.abc import Iterable
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from engine import codec
from engine.chance import Chance, seed_hash
from engine.contract import AnyRuleSet, Setup
from engine.errors import Refusal
from engine.hosting.content_cache import Catalogue, find_game
from engine.hosting.match import Checkpoint, Command, Match, Move, Result, Undo
from engine.prose import plain

FORMAT = 1

Hex64 = Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]


class Played(Struct, frozen=True, omit_defaults=True):
    move: Move
    events: Raw
    version: int
    checkpoint: Checkpoint | None = None


class Record(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    game: str
    version: int
    """The rules version under which the game began."""
    seed: Hex64
    seed_hash: Hex64
    seats: int
    options: tuple[str, ...]
    winners: tuple[int, ...] | None
    """None if the rules did not end the game."""
    opening: Raw
    moves: list[Played]
    content: Raw
    attachments: dict[str, Raw] = {}
    attachment_versions: dict[str, int] = {}
    """The rules version under which each attachment came in, where that is not 1."""


class Mismatch(Exception):
    """The replay differs from the record. The message says where."""


class OtherRules(Exception):
    """The whole game was played under rules that this version cannot replay."""


def record_match(
    match: Match, setup: Setup, seed: str, opening: Result, moves: Iterable[tuple[Move, Result]]
) -> Record:
    rules, outcome = match.rules, match.outcome
    return Record(
        game=rules.id,
        version=rules.version,
        seed=seed,
        seed_hash=seed_hash(seed),
        seats=setup.seats,
        options=setup.options,
        winners=outcome.winners if outcome else None,
        opening=Raw(codec.encode(opening.events)),
        moves=[Played(move, Raw(codec.encode(result.events)), rules.version) for move, result in moves],
        content=Raw(codec.encode(rules.content)),
    )


def read_record(text: str | bytes) -> Record:
    try:
        record = msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(f"This is not an exported game: {error}. Use the JSON from /game export.") from error
    if record.format > FORMAT:
        raise Refusal("This game was exported by a newer Turnkeeper. Update to check it.")
    return record


def replay(record: Record, catalogue: Catalogue) -> Match:
    """Play its moves again, but for the `moves_too_old`. Raises `Mismatch` at the first difference."""
    game = find_game(catalogue, record.game)
    if seed_hash(record.seed) != record.seed_hash:
        raise Mismatch("The seed is not the one whose hash was shown at the start.")
    old, rules = moves_too_old(record, game), _rules_of(record, game)
    if record.seats not in rules.info.seats:
        raise Refusal(f"This is not an exported game: {rules.info.title} has no {record.seats}-seat game.")
    match, earlier = _start(record, rules, old), list[bytes]()
    for number, played in enumerate(record.moves[old:], old + 1):
        try:
            result = _repeat(match, played, earlier, from_checkpoint=old > 0)
        except Refusal as refusal:
            raise Mismatch(f"Move {number} does not match. {plain(str(refusal))}") from refusal
        _compare(f"Move {number}", rules, played.events, played.version, result)
    if (match.outcome.winners if match.outcome else None) != record.winners:
        raise Mismatch(f"The result after move {len(record.moves)} is not the one recorded.")
    return match


def moves_too_old(record: Record, game: type[AnyRuleSet]) -> int:
    """How many moves came before the checkpoint that a replay starts from. 0 if it starts from the seed."""
    versions = [record.version, *(played.version for played in record.moves)]
    other = [version for version in versions if not game.replays(version)]
    if other and (len(other) == len(versions) or max(other) > game.version):
        raise OtherRules(
            f"This game was played under {'older' if max(other) < game.version else 'newer'} rules "
            f"(version {max(other)}; these are version {game.version}), so it cannot be replayed here."
        )
    if other != versions[: len(other)]:
        raise Mismatch("Its moves go back to older rules.")
    return max(0, len(other) - 1)


def _start(record: Record, rules: AnyRuleSet, old: int) -> Match:
    if rules.replays(record.version):
        match, opening = Match.start(rules, Setup(record.seats, record.options), Chance(record.seed))
        _compare("The opening", rules, record.opening, record.version, opening)
        return match
    first, seeds = record.moves[old], (getattr(each.move, "seed", "") for each in record.moves[:old])
    checkpoint, seed = first.checkpoint or Checkpoint(), [record.seed, *filter(None, seeds)][-1]
    return Match(rules, _state(rules, checkpoint.state, first.version), Chance(seed, checkpoint.counter))


def _state(rules: AnyRuleSet, stored: Raw, version: int) -> object:
    try:
        return codec.load_state(rules, bytes(stored), version)
    except msgspec.DecodeError as error:
        raise Mismatch("A move needs a state from before those that are replayed, and lacks it.") from error


def _repeat(match: Match, played: Played, earlier: list[bytes], *, from_checkpoint: bool) -> Result:
    """`earlier` holds the state before each replayed move that still stands."""
    move, rules = played.move, match.rules
    if match.outcome:
        raise Refusal("The game was already over.")
    if isinstance(move, Command):
        move = replace(move, order=Raw(codec.encode(codec.load_order(rules, move.order, played.version))))
    if not isinstance(move, Undo):
        earlier.append(codec.encode(match.state))
        try:
            return match.make(move)
        except LookupError as error:
            raise Refusal("It names a seat or card that the game does not have.") from error
    if 0 < move.moves <= len(earlier):
        restored = codec.load_state(rules, earlier[-move.moves], rules.version)
    elif played.checkpoint and move.moves > 0 and from_checkpoint:
        restored = _state(rules, played.checkpoint.restored, played.version)
    else:
        raise Refusal("It takes back moves that were never made.")
    del earlier[-move.moves :]
    return match.restore(restored)


def _rules_of(record: Record, game: type[AnyRuleSet]) -> AnyRuleSet:
    def present(content: Raw, version: int) -> bytes:
        return codec.upgraded(bytes(content), version, game.version, game.upgrade_content)

    try:
        versions = record.attachment_versions
        attachments = {key: present(each, versions.get(key, 1)) for key, each in record.attachments.items()}
        return codec.load_rules(game, present(record.content, record.version), attachments)
    except msgspec.DecodeError as error:
        raise Refusal(f"This is not an exported game: in its content, {error}.") from error


def _compare(what: str, rules: AnyRuleSet, recorded: Raw, version: int, result: Result) -> None:
    try:
        if version != rules.version:
            recorded = Raw(codec.encode(codec.load_events(rules, recorded, version)))
    except (msgspec.DecodeError, LookupError, TypeError) as error:
        raise Mismatch(f"{what} does not match. Its events cannot be read: {error}.") from error
    if msgspec.json.decode(recorded) != msgspec.json.decode(codec.encode(result.events)):
        story = " ".join(plain(event.tell(rules.content)) for event in result.events)
        raise Mismatch(f"{what} does not match. The replay gives: {story or 'no events'}")
