"""Trailing words that could change a roll. Each is applied or asked about, and never passes for a comment."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from engine.dice.display import Display
from engine.dice.reading import advantage, leftovers
from engine.dice.reading.cursor import Cursor, fold, quote
from engine.dice.reading.parser import Parser
from engine.dice.reading.respelling import NUMBER, number_in
from engine.dice.result import is_test
from engine.dice.systems.rules import Check
from engine.dice.systems.spelling import Systems
from engine.dice.tree import Brackets, Chain, Dice, Judged, Node, Number, whole
from engine.errors import Refusal

_LEAD = r"(?<![\w'’-])(?:(?:and|then|but|with|at|w/|rolling) )*"
_END = r"(?![\w'’-])[,.!]*"
_DICE = r"(?: (?:die|dice|rolls?|results?))?"
_BEFORE_NUMBER = r"re-?roll|(?:difficulty|diff|target|tn|vs|dc) [0-9]|[0-9]+ times"
_EDGE = re.compile(rf"{_LEAD}(dis-?adv?|(?:dis-?)?adv[ae]n?t[aei]?d?ge|adv\.)(?! of\b){_END}")
_RANK = re.compile(
    rf"{_LEAD}(keep|tak|us|pick|drop|discard|remov|ignor|minus)(?:e|p?ing)? (?:the )?(?:({NUMBER}) )?"
    rf"(high(?:est|er)|best|top|low(?:est|er)|worst|bottom|middle|(?:high|low)(?=$| [0-9]))"
    rf"(?: ({NUMBER})(?! times))?{_DICE}(?=$|[,.]| (?:and|then|for|to|with)\b|(?<=[0-9]) |(?<=est) ){_END}"
)
_BARE_RANK = re.compile(rf"^()()(highest|best|lowest|worst)(?: ({NUMBER}))?{_DICE}$")
_COUNT = re.compile(rf"{_LEAD}(keep|drop)(?:p?ing)? ({NUMBER}){_DICE}{_END}")
_EXPLODE = re.compile(
    rf"{_LEAD}(explod(?:e|es|ing)|acing|open[- ]ended|implod(?:e|es|ing)|compounding|penetrating){_DICE}"
    rf"(?:(?: on)? ([0-9]+)(\+|s|'s)?)?(?=$|[,.]| (?:and|then|keep|drop|take|{_BEFORE_NUMBER})){_END}"
)
_IMPLODE = re.compile(r"^i$")
_REROLL = re.compile(
    rf"{_LEAD}re-?roll(?:ing)? (?:all |any )?(ones|1'?s?)( (?:and|&|or) (?:twos|2'?s?))?( once)?{_END}"
)
_LIMIT = re.compile(rf"^\(?(min|max)(?:imum)?(?: of)? ([0-9]+)\)?{_END}$")
_CRITICAL = re.compile(
    r"(?:^|(?<= ))\(?(?:on a |as a )?crit(?:ical)?(?: hit)?(?: damage| dmg)?[!)]*$"
    r"|^crit(?= (?!table|chart|confirm|range|check))"
)
_REPEATS = re.compile(rf"(?<![\w'’-])(?:({NUMBER}) times|^(twice|thrice))$")
_SCALE = re.compile(r"^(?:(half|halved?)|doubled?)(?: damage| dmg| it)?$")
_DOUBTFUL = re.compile(
    r"(?!(?:dc|ac|hp|tn|cr|lv|no|vs|sl|xp|gp|sp|pc)[0-9])[a-z]{1,2}[0-9]+[a-z]?(?![\w-])"
    r"|(?:bonus|penalty|boon|bane|edge|snag|wild)(?: die| dice)?$(?<!^bane)"
    r"|(?:b|c|nr|ul|p|max|maximi[sz]ed?|successes|hits|plus|minus|re-?roll(?:ing)?|adv|dis)$"
    r"|(?:re-?roll(?:ing)?|count(?:ing)?|success(?:es)?|explod\w+)"
    r"(?: on| under| below| above| over)? [0-9]"
    r"|(?:with )?(?:an? |one |two |[12] )?(?:bonus|penalty|wild) (?:die|dice)\b|(?:plus|minus) \w+$"
    r"|(?:high(?:est|er)|low(?:est|er)|best|worst) of (?:two|three|four|[0-9])"
    r"|(?:[0-9]+|eight|nine|ten)[- ]again\b"
)
_NOTHING = re.compile(r"\( *\)|w/|with|at")
"""What is left of a comment once its adv or dis has been taken out."""
_OTHER_D = re.compile(r"[wtkдкd] ?([0-9]+)\b")
_ALIAS = re.compile(
    r"(?:gbs?|ww|aliens?|cpr|wit|hs[nkh]|mnm|wng|fitd|cod|wod|yz)$|[a-z]+[0-9]\w*|[0-9]+[a-z]\w*"
)


@dataclass
class Phrased:
    """A part as its trailing words have changed it so far."""

    root: Node
    comment: str
    edges: set[str] = field(default_factory=set)
    repeats: int = 1
    hints: list[str] = field(default_factory=list)


def doubled(root: Node) -> Node:
    """A critical hit: twice the dice, and the same numbers."""
    for pool in _pools(root):
        twice: Node = Brackets(Chain(pool, (("+", advantage.copied(pool)),)))
        if isinstance(pool.count, Number) and not advantage.is_ranked(pool):
            twice = replace(pool, count=whole(2 * int(pool.count.value)))
        root = advantage.swapped(root, pool, twice)
    return root


def _typed(root: Node) -> str:
    """Text that rolls it."""
    return Display().show(advantage.without_macros(root))


def _pools(node: Node) -> list[Dice]:
    return [node] if isinstance(node, Dice) else [pool for child in node.children for pool in _pools(child)]


class Phrases:
    def __init__(self, cursor: Cursor, start: int, end: int, systems: Systems) -> None:
        """The part's dice stand from `start` to `end`, and its words from there to the cursor."""
        self._cursor, self._start, self._end, self._systems = cursor, start, end, systems
        self._dice, self._words = cursor.raw[start:end].strip(), cursor.raw[end : cursor.at].strip()
        self._so_far = self._dice
        """The dice with what the words have done to them, for the readings that a question offers."""
        self._edges = set(re.findall(r"\b(?:adv|dis)\b", fold(self._words)))

    def apply(self, root: Node, comment: str) -> Phrased:
        part = Phrased(root, "" if _NOTHING.fullmatch(comment) else comment)
        if _pools(root) and not isinstance(root, Judged):
            while steps := list(self._steps(fold(part.comment))):
                found, change = min(steps, key=lambda step: step[0].start())
                change(part, found)
                self._edges |= part.edges
                if part.root is not root:
                    self._so_far = _typed(part.root)
                part.comment = " ".join(
                    (part.comment[: found.start()] + " " + part.comment[found.end() :]).split()
                )
                part.comment = "" if _NOTHING.fullmatch(part.comment) else part.comment.strip(", ")
            if words := fold(part.comment):
                self._require_no_rule(part, words)
        elif isinstance(root, Check):
            self._edges.clear()
            readings = leftovers.system_readings(root, self._dice, comment, self._systems)
            if readings is not None or any(self._steps(fold(comment))):
                raise self._ask(*readings or ())
        self._check(fold(part.comment), bool(_pools(root)))
        return part

    def _steps(self, words: str) -> Iterator[tuple[re.Match[str], Callable[[Phrased, re.Match[str]], None]]]:
        for pattern, change in (
            (_EDGE, self._edge),
            (_RANK, self._rank),
            (_BARE_RANK, self._rank),
            (_COUNT, self._count),
            (_EXPLODE, self._explode),
            (_IMPLODE, lambda part, found: self._modify(part, "i1")),
            (_REROLL, self._reroll),
            (_LIMIT, self._limit),
            (_CRITICAL, self._critical),
            (_REPEATS, self._repeats),
            (_SCALE, self._scale),
        ):
            if (found := pattern.search(words)) and not leftovers.NEGATED.search(words, 0, found.start()):
                yield found, change

    def _ask(self, *readings: tuple[str, str]) -> Refusal:
        if edges := "".join(f" {edge}" for edge in sorted(self._edges)):
            readings = tuple(
                (re.sub(" #|$", rf"{edges}\g<0>", text, count=1), gloss) for text, gloss in readings
            )
        as_comment = (f"{self._dice} # {self._words}", f"roll {self._dice}, with the rest as a comment")
        return self._cursor.ambiguous(self._start, self._cursor.at, *readings, as_comment)

    def _require_no_rule(self, part: Phrased, words: str) -> None:
        if is_test(part.root):
            return
        if readings := leftovers.plain_readings(part.root, self._so_far, words):
            raise self._ask(*readings)
        part.hints += leftovers.hints(part.root, " ".join(self._so_far.split()), words)

    def _check(self, words: str, has_dice: bool) -> None:
        if alias := _ALIAS.match(words):
            if game := self._systems.foreign(alias[0]):
                gloss = f"{quote(alias[0])} is Dice Maiden's alias for {game}, which I do not have"
                raise self._cursor.ambiguous(
                    self._start, self._cursor.at, (f"{self._dice} # {self._words}", f"a comment. {gloss}")
                )
            if found := self._systems.find(words, 0, lambda name: None):
                raise self._ask((self._words, f"roll {found.system.rules.system.title}"))
            if alias[0].isalpha():
                raise self._ask()
        if not has_dice and self._dice.isdecimal() and (sides := _OTHER_D.match(words)):
            raise self._ask(
                (f"{self._dice}d{words[1:].lstrip()}", f"roll {self._dice} dice of {sides[1]} sides")
            )
        if _DOUBTFUL.match(words) and (has_dice or words[-1].isdecimal()):
            raise self._ask()

    def _modify(self, part: Phrased, suffix: str) -> None:
        """Put a modifier on the roll's one pool, or on the only one that has several dice."""
        pools = _pools(part.root)
        several = [pool for pool in pools if not (isinstance(pool.count, Number) and pool.count.value == 1)]
        if len(pools) > 1 and suffix[0] in "kd" and len(several) == 1:
            pools = several
        if len(pools) > 1:
            whole_text = _typed(part.root)
            names = dict.fromkeys(Display().show(pool) for pool in pools[:3])
            raise self._ask(
                *((whole_text.replace(name, name + suffix, 1), f"apply it to {name}") for name in names)
            )
        if suffix[0] in "kd" and advantage.is_ranked(pools[0]):
            # In "4d6kh3 drop lowest", the words only describe the dice.
            part.hints.append("the dice already keep or drop, so the words add nothing")
            return
        if suffix[0] in "kd" and not several:
            raise self._ask((f"{{{self._dice}, {self._dice}}}{suffix}", "roll it twice, and choose one"))
        if suffix[0] == "!" and "!" in pools[0].handling.text:
            return
        cursor = Cursor(f"{Display().show(pools[0])} {suffix}")
        changed = Parser(cursor, (), lambda name, depth: whole(0), 0).expression()
        if cursor.at < len(cursor.text):
            raise self._ask()
        part.root = advantage.swapped(part.root, pools[0], changed)

    def _edge(self, part: Phrased, found: re.Match[str]) -> None:
        if advantage.leading_d20(part.root) or not any(map(advantage.is_ranked, part.root.walk())):
            part.edges.add(found[1][:3])

    def _rank(self, part: Phrased, found: re.Match[str]) -> None:
        verb = "k" if found[1] in ("keep", "tak", "us", "pick", "") else "d"
        end = "m" if found[3] == "middle" else "h" if found[3][0] in "ht" or found[3] == "best" else "l"
        self._modify(part, f"{verb}{end}{number_in(found[2] or found[4] or '1')}")

    def _count(self, part: Phrased, found: re.Match[str]) -> None:
        self._modify(part, f"{'kh' if found[1] == 'keep' else 'dl'}{number_in(found[2])}")

    def _explode(self, part: Phrased, found: re.Match[str]) -> None:
        if found[1].startswith("imp"):
            self._modify(part, f"i{found[2] or 1}")
            return
        kind = {"compounding": "!!", "penetrating": "!p"}.get(found[1], "!")
        self._modify(part, kind + (f"{'>=' if found[3] == '+' else ''}{found[2]}" if found[2] else ""))

    def _reroll(self, part: Phrased, found: re.Match[str]) -> None:
        self._modify(part, "ro<=2" if found[2] else "ro1")

    def _limit(self, part: Phrased, found: re.Match[str]) -> None:
        function, name = "max" if found[1] == "min" else "min", Display().show(_pools(part.root)[0])
        raise self._ask(
            (f"{function}({self._so_far}, {found[2]})", "limit the total"),
            (_typed(part.root).replace(name, f"{name}{found[1]}{found[2]}", 1), "limit each die"),
        )

    def _critical(self, part: Phrased, found: re.Match[str]) -> None:
        sides = {pool.sides.value for pool in _pools(part.root) if isinstance(pool.sides, Number)}
        if sides & {20, 100} or found[0] == "crit" != fold(part.comment).split()[-1]:
            raise self._ask((_typed(doubled(part.root)), "a critical hit, with twice the dice"))
        part.root = doubled(part.root)
        part.hints.append("a critical hit, so the dice are doubled")

    def _repeats(self, part: Phrased, found: re.Match[str]) -> None:
        part.repeats *= number_in(found[1]) if found[1] else 2 if found[2] == "twice" else 3

    def _scale(self, part: Phrased, found: re.Match[str]) -> None:
        if found[1]:
            raise self._ask((f"({self._so_far})/2", "halve the total"))
        raise self._ask(
            (f"({self._so_far})*2", "double the total"),
            (_typed(doubled(part.root)), "double the dice"),
        )
