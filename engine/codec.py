"""A rule set's states, events, orders and content as stored bytes."""

from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from typing import Any

import msgspec

from engine.contract import AnyRules, Event, Order
from engine.errors import Refusal

encode = msgspec.json.Encoder().encode


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def content_hash(content: bytes) -> str:
    return sha256(content).hexdigest()


def load_rules(game: type[AnyRules], content: bytes, attachments: Mapping[str, bytes]) -> AnyRules:
    return game(game.combine(_decoder(game.content_type).decode(content), attachments))


def load_state(rules: AnyRules, state: bytes, version: int) -> Any:
    """A fresh copy of a state that was saved under rules `version`."""
    if version == rules.version:
        return _decoder(rules.state_type).decode(state)
    if version > rules.version:
        raise Refusal("This game was saved by a newer Turnkeeper. Ask whoever hosts the bot to update it.")
    data = msgspec.json.decode(state)
    for older in range(version, rules.version):
        data = rules.upgrade(data, older)
    return _decoder(rules.state_type).decode(encode(data))


def load_events(rules: AnyRules, events: msgspec.Raw) -> Sequence[Event]:
    kind = rules.event_type
    loaded: list[Event] = _decoder(list[kind]).decode(events)  # type: ignore[valid-type]
    return loaded


def load_order(rules: AnyRules, order: msgspec.Raw) -> Order:
    if rules.order_type is None:
        raise Refusal(f"{rules.title} takes only the choices that it offers.")
    try:
        loaded: Order = _decoder(rules.order_type).decode(order)
    except msgspec.ValidationError as error:
        raise Refusal(f"That move is not valid: {error}.") from error
    return loaded
