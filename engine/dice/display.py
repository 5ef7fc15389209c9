"""A roll as prose: the expression, with each die as it fell."""

from engine.dice import tree
from engine.dice.faces import Value
from engine.dice.pools import Die, by_value
from engine.dice.roller import Outcome
from engine.dice.systems.rules import Check
from engine.dice.systems.throwing import show_check
from engine.prose import plain, strong, struck

_SIGNS = {"*": "×", ">=": "≥", "<=": "≤", "!=": "≠", "=": "=="}
_NATURALS: dict[Value, str] = {1: strong(1), 20: strong(20)}
_FATE = ("0", "+", "−")


class Display:
    def __init__(self, outcome: Outcome | None = None, most: int | None = None) -> None:
        """With no outcome, the expression alone. `most` is how many dice of each pool to show."""
        self._pools = outcome.pools if outcome else {}
        self._most = most
        self._order = ""

    def show(self, node: tree.Node) -> str:
        if isinstance(node, tree.Number):
            return node.text
        if isinstance(node, tree.Dice):
            name = f"{self.show(node.count)}d{self.show(node.sides)}{node.handling.text}"
            return f"{name} ({self._dice(node)})" if node in self._pools and self._most != 0 else name
        if isinstance(node, tree.Chain):
            text = self.show(node.first)
            for sign, operand in node.rest:
                text += f" {_SIGNS.get(sign, sign)} {self.show(operand)}"
            return text
        match node:
            case tree.Brackets():
                return f"{node.brackets[0]}{self.show(node.inner)}{node.brackets[1]}"
            case tree.Labelled():
                return f"{self.show(node.inner)} [{node.label}]"
            case tree.Macro():
                return f"{node.name}({self.show(node.inner)})"
            case tree.Negative():
                return f"-{self.show(node.inner)}"
            case tree.Call():
                return f"{node.function}({', '.join(map(self.show, node.arguments))})"
            case Check():
                return show_check(node, self.show, self._pools, self._most)
            case tree.Pick():
                outer, self._order = self._order, self._order or node.handling.order
                text, self._order = self.show(node.inner) + node.handling.text, outer
                return text
        assert isinstance(node, tree.Group)
        return f"{node.brackets[0]}{self._parts(node)}{node.brackets[1]}{node.handling.text}"

    def _parts(self, group: tree.Group) -> str:
        texts = [self.show(part) for part in group.parts]
        if group not in self._pools:
            return ", ".join(texts)
        text_of = dict(zip(self._pools[group], texts, strict=True))
        return ", ".join(
            text_of[die] + _verdict(die.value, group.handling) if die.kept else struck(plain(text_of[die]))
            for die in _ordered(self._pools[group], group.handling.order)
        )

    def _dice(self, node: tree.Dice) -> str:
        handling = node.handling
        dice, order = self._pools[node], self._order or handling.order
        if order:
            dice = _ordered(dice, order)
        shown = dice[: self._most]
        if node.kind == "plain" and not (handling.tally or handling.critical or handling.fumble):
            # Most dice have nothing to show but their face.
            naturals = _NATURALS if is_d20(node) else {}
            texts = [
                self._die(die, node)
                if die.exploded or die.rerolled or die.compounded or die.unclamped is not None
                else (naturals.get(die.value) or str(die.value) if die.kept else struck(die.value))
                for die in shown
            ]
        else:
            texts = [self._die(die, node) for die in shown]
        if len(shown) < len(dice):
            texts.append(f"… {len(dice) - len(shown):,} more")
        return ", ".join(texts)

    def _die(self, die: Die, node: tree.Dice) -> str:
        fate = node.kind in ("fate", "sparse fate")
        text = _face(die.value, fate)
        if die.compounded or die.unclamped is not None:
            thrown = "!+".join(map(str, die.compounded)) or str(die.unclamped)
            text = f"{thrown}→{die.value}"
        if die.exploded:
            text += "!"
        if not die.kept:
            text = struck(text)
        elif node.handling.tally:
            text += _verdict(die.value, node.handling)
        elif criticality(die, node):
            text = strong(text)
        if die.rerolled:
            shown = die.rerolled[: self._most]
            before = "".join(f"{struck(_face(old, fate))}↻" for old in shown)
            return before + ("…↻" if len(shown) < len(die.rerolled) else "") + text
        return text


def _face(value: Value, fate: bool) -> str:
    return _FATE[int(value)] if fate and -1 <= value <= 1 else str(value)


def _ordered(dice: list[Die], order: str) -> list[Die]:
    return sorted(dice, key=by_value, reverse=order == "down") if order else dice


def _verdict(value: Value, handling: tree.Handling) -> str:
    score = handling.tally.score(value) if handling.tally else 0
    return "✓" * score + "✗" * -score


def is_d20(node: tree.Dice) -> bool:
    return isinstance(node.sides, tree.Number) and node.sides.value == 20


def criticality(die: Die, node: tree.Dice) -> str:
    """What is worth saying of a kept die, if anything. A minimum does not hide a natural 1."""
    face = die.compounded[0] if die.compounded else die.value if die.unclamped is None else die.unclamped
    if face in _NATURALS and is_d20(node):
        return f"Natural {face}"
    if node.handling.critical and face in node.handling.critical:
        return "Critical"
    return "Fumble" if node.handling.fumble and face in node.handling.fumble else ""


def notes(outcome: Outcome) -> str:
    """Naturals and criticals, on each pool that comes down to one die."""
    found = ""
    for node, dice in outcome.pools.items():
        if not (
            isinstance(node, tree.Dice) and (is_d20(node) or node.handling.critical or node.handling.fumble)
        ):
            continue
        kept = [die for die in dice if die.kept]
        if len(kept) == 1:
            note = criticality(kept[0], node)
            if note and note not in found:
                found += f" · {note}!"
    return found
