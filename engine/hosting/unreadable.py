"""Stands in for the rules of a damaged session, so that its record can still be ended or erased."""

from typing import Any, Never

from engine.contract import RuleSet


class Unreadable(RuleSet[None, Any, Any]):
    id = title = blurb = manual = "damaged"
    seats = range(0)
    damaged = True

    @classmethod
    def standard_content(cls) -> None:
        return None

    def _no_state(self, *_: Any, **__: Any) -> Never:
        raise RuntimeError("a damaged session has no state to read")

    start = obey = view = outcome = round = describe = _no_state
