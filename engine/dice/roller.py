"""Rolls a parsed command. Every die comes from `Chance.die`, in written order."""

from functools import partial, reduce

from msgspec import Struct

from engine.chance import Chance
from engine.dice import arithmetic, limits, tree
from engine.dice.faces import Kind, Value, faces_of
from engine.dice.pools import Die, modify, select
from engine.dice.systems.model import Verdict
from engine.dice.systems.rules import Check
from engine.dice.systems.throwing import judge


class Outcome(Struct, frozen=True):
    """One roll of one part."""

    total: int
    pools: dict[tree.Node, list[Die]]
    """What fell for each of its dice and groups."""
    verdict: Verdict | None = None


class Roller:
    """Holds the budget of one command, which makes every roll halt."""

    _pools: dict[tree.Node, list[Die]]
    _picked: set[tree.Node]

    def __init__(self, chance: Chance) -> None:
        self._die = chance.die
        self._dice = self.draws = self.steps = 0

    def roll(self, command: tree.Command) -> list[list[Outcome]]:
        """Each repeat of each part."""
        outcomes = []
        for part in command.parts:
            repeats = []
            for _ in range(part.repeats):
                repeats.append(self.once(part.root, {}))
            outcomes.append(repeats)
        return outcomes

    def once(self, root: tree.Node, fallen: dict[tree.Node, list[Die]]) -> Outcome:
        """The pools in `fallen` are not thrown again."""
        self._pools, self._picked = fallen, set()
        if isinstance(root, Check):
            verdict = judge(root, self._value, fallen)
            return Outcome(verdict.values["total"], fallen, verdict)
        return Outcome(int(self._value(root)), fallen)

    def _value(self, node: tree.Node) -> Value:
        if isinstance(node, tree.Number):
            return node.value
        if isinstance(node, tree.Dice):
            return _total(self._pool(node), node.handling)
        if isinstance(node, tree.Chain):
            value = self._value(node.first)
            for sign, operand in node.rest:
                value = arithmetic.apply(sign, value, self._value(operand))
            return value
        if isinstance(node, tree.Call):
            values = [self._value(argument) for argument in node.arguments]
            function = arithmetic.FUNCTIONS.get(node.function)
            return function(*values) if function else reduce(partial(arithmetic.apply, node.function), values)
        if isinstance(node, tree.Group):
            subtotals = self._pools[node] = [Die(self._value(part)) for part in node.parts]
            self._select(subtotals, node.handling, weight=10)
            return _total(subtotals, node.handling)
        assert isinstance(node, tree.Wrapper)
        if isinstance(node, tree.Pick):
            self._pick(node)
        return -self._value(node.inner) if isinstance(node, tree.Negative) else self._value(node.inner)

    def _pick(self, node: tree.Node) -> None:
        """Roll all the dice below `node` and drop some, inner groups first, before any is added up."""
        if isinstance(node, tree.Dice):
            self._pool(node)
        elif node not in self._picked:
            self._picked.add(node)
            for child in node.children:
                self._pick(child)
            if isinstance(node, tree.Pick):
                self._select([die for pool in node.pools for die in self._pools[pool]], node.handling)

    def _select(self, dice: list[Die], handling: tree.Handling, weight: int = 1) -> None:
        """Subtotals weigh more, as they may be fractions, which are slow to sort."""
        for modifier in handling.modifiers:
            assert isinstance(modifier, tree.Rank | tree.Filter)
            self._step(len(dice) * weight)
            select(dice, modifier)

    def _pool(self, node: tree.Dice) -> list[Die]:
        if node in self._pools:
            return self._pools[node]
        count = int(node.count.value if type(node.count) is tree.Number else self._value(node.count))
        sides = int(node.sides.value if type(node.sides) is tree.Number else self._value(node.sides))
        self._dice += count
        if self._dice > limits.MOST_DICE:
            raise limits.too_many_dice()
        if sides > limits.MOST_SIDES:
            raise limits.too_many_sides()
        if node.kind == "plain" and self.draws + count <= limits.MOST_DRAWS:
            self.draws += count
            die = self._die
            dice = [Die(die(sides)) for _ in range(count)]
        else:
            dice = [Die(self._throw(node.kind, sides)) for _ in range(count)]
        for modifier in node.handling.modifiers:
            self._step(len(dice))
            modify(dice, modifier, faces_of(node.kind, sides), partial(self._throw, node.kind, sides))
        self._pools[node] = dice
        return dice

    def _throw(self, kind: Kind, sides: int) -> int:
        self.draws += 1
        if self.draws > limits.MOST_DRAWS:
            raise limits.too_many_draws()
        if kind == "plain":
            return self._die(sides)
        if kind == "digits":
            return 10 * self._die(sides // 10) + self._die(sides % 10)
        faces = faces_of(kind, sides)
        return faces[self._die(len(faces)) - 1]

    def _step(self, steps: int) -> None:
        self.steps += steps
        if self.steps > limits.MOST_STEPS:
            raise limits.too_many_steps()


def _total(dice: list[Die], handling: tree.Handling) -> Value:
    if handling is tree.BARE and len(dice) == 1 and dice[0].kept:
        return dice[0].value
    kept = [die.value for die in dice if die.kept]
    return sum(map(handling.tally.score, kept)) if handling.tally else arithmetic.checked(sum(kept))
