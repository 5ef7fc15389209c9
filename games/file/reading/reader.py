"""From a file's nested text to a design. Names are declared first, so the file's order is free."""

import re
from typing import Any

from decks import names
from engine.contract import Option
from games.file.design import Design
from games.file.effects.targets import Aim
from games.file.parts import LARGEST, NOTHING, Action, Amount, Counter, Goal, Pick, Trigger
from games.file.reading.board import BoardReader
from games.file.reading.cards import CardReader
from games.file.reading.fields import rule_of
from games.file.reading.phrases import key_of
from games.file.reading.scope import Scope, sentence
from games.file.reading.source import Node, near, quote
from games.file.reading.tables import table_of
from games.file.reading.terms import Terms, slug

FORMAT = 1
THEMES = ("meadow", "desert", "sea", "night", "snow")
FIELDS = (
    "format", "title", "about", "credit", "theme", "players", "options", "counters", "shared", "skills",
    "roles", "board", "setup", "turn", "each round", "after each turn", "when players meet",
    "when you finish a lap", "win", "lose", "ties", "test dice", "hand limit", "picks", "actions", "types",
    "decks", "shops", "tables",
)  # fmt: skip
MOST_SEATS = 8
MOST_COUNTERS = 8
"""Of each sort."""
MOST_TRIGGERS = 20

_RULES = {
    "setup": "setup",
    "turn": "turn",
    "each round": "each_round",
    "after each turn": "after_turn",
    "when you finish a lap": "lap",
}
_PICKS = (Pick("Rock", ("Scissors",)), Pick("Paper", ("Rock",)), Pick("Scissors", ("Paper",)))
_COUNTER = re.compile(
    r"(.+?)(?:,? (?:of|at most|up to|max|maximum) ([0-9]{1,4}))?(?:,? (?:and )?at least (-?[0-9]{1,4}))?"
)


class Reader:
    def __init__(self, scope: Scope, root: Node) -> None:
        self.scope, self.root, self.noted = scope, root, scope.mistakes.noted
        if not isinstance(root.value, dict):
            raise root.wrong("this is not a game. A game begins with lines such as “title: Salt Road”.")
        version = next((node for key, node in root.value.items() if key.casefold() == "format"), None)
        if version and version.number(1, LARGEST) > FORMAT:
            raise version.wrong(f"this game needs a newer Turnkeeper. This one reads format {FORMAT}.")
        whens = [
            key for key in root.value if key.casefold().startswith("when ") and key.casefold() not in FIELDS
        ]
        self.whens = scope.whens = {key: root.value[key] for key in whens}
        rest = Node(root.place, {key: node for key, node in root.value.items() if key not in whens})
        self.top = rest.fields(FIELDS, scope.mistakes)
        self.made: dict[str, Any] = {}
        self.rules: dict[str, str] = {}

    def _named(self, key: str, most: int) -> dict[str, Node]:
        with self.noted():
            return self.top[key].named(most) if key in self.top else {}
        return {}

    def design(self) -> Design:
        scope, top, made = self.scope, self.top, self.made
        for key, example in (
            ("title", "Salt Road"),
            ("turn", "roll 1d6 and move"),
            ("win", "first to reach the end"),
        ):
            with self.noted():
                if key not in top:
                    raise self.root.wrong(f"the game needs a line such as “{key}: {example}”.")
        counters = {
            (key, name): node
            for key in ("counters", "shared", "skills")
            for name, node in self._named(key, MOST_COUNTERS).items()
        }
        named = {
            key: self._named(key, most) for key, most in (("options", 5), ("tables", 30), ("actions", 50))
        }
        for terminal, declared in (
            ("COUNTER", [(name, node) for (_, name), node in counters.items()]),
            *((key[:-1].upper(), nodes.items()) for key, nodes in named.items()),
        ):
            for name, node in declared:
                with self.noted():
                    scope.declare(terminal, name, node)
        cards = CardReader(scope, top)
        board = BoardReader(scope, top["board"]) if "board" in top else None

        for read in (self._heading, self._seats, self._settings, self._picks):
            with self.noted():
                read()
        made["counters"] = self._each(self._counter, [(*key, node) for key, node in counters.items()])
        made["options"] = self._each(_option, named["options"].items())
        made["tables"] = self._each(table_of, [(scope, *each) for each in named["tables"].items()])
        made["actions"] = tuple(
            Action(name, *rule_of(scope, node)) for name, node in named["actions"].items()
        )
        made["triggers"] = self._each(self._trigger, self.whens.items())
        made["goals"] = tuple(
            goal
            for key in ("win", "lose")
            if key in top
            for goal in self._each(self._goal, [(key, n) for n in top[key].items(5)])
        )
        made["track"], made["cards"] = board and board.track(self.rules), cards.cards()
        self._turns()
        scope.mistakes.stop()
        return Design(
            **made, effects=tuple(scope.effects),
            decks=tuple(scope.declared["DECK"]), shops=tuple(scope.declared["SHOP"]),
            limits=cards.limits, rules={key: text for key, text in self.rules.items() if text},
        )  # fmt: skip

    def _each(self, read: Any, arguments: Any) -> tuple[Any, ...]:
        made = []
        for each in arguments:
            with self.noted():
                made.append(read(*each))
        return tuple(made)

    def _heading(self) -> None:
        for key, longest in (("title", 40), ("about", 400), ("credit", 300)):
            if key in self.top:
                self.made[key] = self.top[key].text(longest)
        self.made["id"] = slug(self.made.get("title", ""))
        if "title" in self.top and not self.made["id"]:
            raise self.top["title"].wrong("the title needs a letter or a digit.")
        if "theme" in self.top:
            self.made["theme"] = self.top["theme"].one_of(*THEMES)

    def _seats(self) -> None:
        node = self.top.get("players", Node("", "2 to 4"))
        match = re.fullmatch("([0-9])(?: ?(?:to|-|–|or) ?([0-9]))?", node.text())
        if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]) <= MOST_SEATS:
            raise node.wrong(
                f"give the players as a number or a range from 1 to {MOST_SEATS}, such as “2 to 5”."
            )
        self.made["fewest"], self.made["most"] = int(match[1]), int(match[2] or match[1])

    def _amount(self, node: Node) -> Amount:
        return Terms(self.scope, node).amount(self.scope.parse(node, "amount"))

    def _settings(self) -> None:
        if node := self.top.get("hand limit"):
            self.made["hand_limit"] = node.number(1, 20)
        if node := self.top.get("ties"):
            self.made["ties"] = tuple(
                map(Terms(self.scope, node).rank, self.scope.parse(node, "ranks").children)
            )
            self.rules["ties"] = sentence(node.text())
        if node := self.top.get("test dice"):
            self.made["test_dice"], self.rules["test dice"] = self._amount(node), node.text()
            if any(term.measure not in ("dice", "number") for term in self.made["test_dice"]):
                raise node.wrong("give plain dice here, such as 2d6. A test adds its own skill.")

    def _picks(self) -> None:
        nodes, picks = self._named("picks", 8), []
        names = {key_of(name): name for name in nodes}
        for name, node in nodes.items():
            beaten = re.split(", (?:and )?| and ", node.text().removeprefix("beats "))
            if wrong := next((one for one in beaten if key_of(one) not in names and one != "nothing"), None):
                raise node.wrong(f"there is no pick called {quote(wrong)}.{near(wrong, nodes)}")
            beats = tuple(names[key_of(one)] for one in beaten if key_of(one) in names)
            picks.append(Pick(Node(node.place, name or "…").text(40), beats))
        self.made["picks"] = tuple(picks) or _PICKS

    def _counter(self, sort: str, name: str, node: Node) -> Counter:
        match = _COUNTER.fullmatch(node.text() or "0")
        assert match
        least, most = int(match[3] or 0), int(match[2] or LARGEST)
        start = self._amount(Node(node.place, match[1]))
        if least >= most or (
            start[0].measure == "number" and not start[1:] and not least <= start[0].times <= most
        ):
            raise node.wrong(f"{quote(name)} must start between its limits, which are {least} and {most}.")
        return Counter(name, start, match[0], least, most, shared=sort == "shared", skill=sort == "skills")

    def _trigger(self, key: str, node: Node) -> Trigger:
        if len(self.whens) > MOST_TRIGGERS:
            raise node.wrong(f"a game can have {MOST_TRIGGERS} “when” rules at most.")
        if advice := near(key, names.near(key, ("when players meet", "when you finish a lap"))):
            raise node.wrong(f"I do not know {quote(key)}.{advice}")
        words = Node(node.place, key[len("when ") :])
        condition, rule = (
            Terms(self.scope, words).steady(self.scope.parse(words, "condition")),
            rule_of(self.scope, node),
        )
        self.rules[f"when {words.value}"] = rule.text
        shared = {number for number, counter in enumerate(self.made["counters"]) if counter.shared}

        def common(check: Any) -> bool:
            terms = (
                t.measure in ("number", "round", "players") or (t.measure == "counter" and t.of in shared)
                for t in check.amount
            )
            return check.who in ("everybody", "anybody") or (
                check.what in ("option", "empty", "compare") and all(terms)
            )

        return Trigger(condition, rule.effect, all(common(check) for group in condition for check in group))

    def _goal(self, key: str, node: Node) -> Goal:
        earlier = self.rules.get(key, "")
        self.rules[key] = (
            f"{earlier} Or {sentence(node.text())[0].lower()}{sentence(node.text())[1:]}"
            if earlier and node.text()
            else sentence(node.text())
        )
        if key == "win":
            return Terms(self.scope, node).goal(self.scope.parse(node, "goal"))
        if rounds := re.fullmatch("after ([0-9]+) rounds", node.text()):
            return Goal("lose", rounds=Node(node.place, rounds[1]).number(1, 200))
        words = Node(node.place, node.text().removeprefix("when "))
        return Goal("lose", Terms(self.scope, words).steady(self.scope.parse(words, "condition")))

    def _turns(self) -> None:
        for key, field in _RULES.items():
            self.made[field], self.rules[key] = rule_of(self.scope, self.top.get(key))
        if node := self.top.get("when players meet"):
            meeting, self.rules["when players meet"] = rule_of(self.scope, node)
            if not self.scope.length:
                raise node.wrong("players can meet only in a game with a board.")
            aimed = Aim("here", meeting, acts=False, wording=self.rules["when players meet"][:300])
            self.made["meeting"] = NOTHING if meeting == NOTHING else self.scope.add(aimed, node)


def _option(name: str, node: Node) -> Option:
    return Option(slug(name), name, node.text(200) or "A variant.")
