"""Words that would pass for a comment, though they may say how to roll. Each is asked about or noted."""

import re
from collections.abc import Iterator

from engine.dice.display import Display
from engine.dice.reading.advantage import leading_d20
from engine.dice.reading.cursor import fold
from engine.dice.reading.respelling import NUMBER, number_in
from engine.dice.systems.rules import Check
from engine.dice.systems.spelling import Systems, spelled
from engine.dice.tree import Dice, Node, Number

Readings = list[tuple[str, str]]
"""Each is a spelling of the whole part, and what it means."""

NEGATED = re.compile(r"\b(?:no|not|without|never|lost|lose|loses|if|for|gains?|gives?|grants?|an|the|my) $")

_TARGET = re.compile(
    r"(?:(?:needs?|needing|(?:hits?|hitting|success(?:es)?) on|count(?:ing)?) )?(?:an? )?"
    r"(?:([0-9]+)s?(?:\+| or (?:more|higher|better|above|over)| and (?:up|above))"
    r"|([0-9]+)s? or (?:less|lower|below|under))(?= |$)"
    r"|(?:target|difficulty|diff|tn) ([0-9]+)$|(?:under|below) ([0-9]+)$"
)
_COUNTED = re.compile(r"count(?:ing)? (?:the )?(?:(\w+?)e?s)$")
_BONUS = re.compile(rf"(less|mod|modifier|bonus|bonus of) ({NUMBER})$")
_D20_RULES = {"elven accuracy": ("3d20kh1", "keep the highest of three")}
_POOL_RULES = {
    "gwf": ("ro<=2", "reroll 1s and 2s once"),
    "great weapon fighting": ("ro<=2", "reroll 1s and 2s once"),
    "aces": ("!", "explode on the top face"),
}
_ASKS_A_TARGET = re.compile(r"\b(?:vs\.?|versus|against|dc|ac) ?([0-9]+)\b(?! \w+s\b)")
_EXTRA_DIE = re.compile(r"\b(?:bless(?:ed)?|guidance)\b")
_TIMES = re.compile(r"[^ ] +x([2-9])$")
_LABELLED_EDGE = re.compile(r"\[ *((adv|dis)(?:adv)?(?:antage)?) *\]")
_BARE_NUMBER = re.compile(r"(?<![\w#.])[0-9]+(?![\w.])")


def plain_readings(root: Node, dice: str, words: str) -> Readings:
    """What `words` would do to plain `dice`, if they name a rule."""
    pools = [node for node in root.walk() if isinstance(node, Dice)]
    if found := _BONUS.match(words):
        term = f"{'-' if found[1] == 'less' else '+'}{number_in(found[2])}"
        return [(dice + term, f"with {term}")]
    if found := _TARGET.match(words):
        return _target_readings(root, dice, found)
    if isinstance(root, Dice) and (found := _COUNTED.match(words)):
        face = next((each for each in (found[1], f"{found[1]}e") if re.fullmatch(NUMBER, each)), None)
        return [(f"{dice} cs={number_in(face)}", "count those dice")] if face else []
    if len(pools) != 1 or pools[0].handling.text:
        return []
    name, rule = Display().show(pools[0]), words.removeprefix("with ")
    if name not in (text := fold(dice)):
        return []
    if rule in _D20_RULES and leading_d20(root):
        return [(text.replace(name, _D20_RULES[rule][0], 1), _D20_RULES[rule][1])]
    if rule in _POOL_RULES and not leading_d20(root):
        return [(text.replace(name, name + _POOL_RULES[rule][0], 1), _POOL_RULES[rule][1])]
    return []


def _target_readings(root: Node, dice: str, found: re.Match[str]) -> Readings:
    number = int(found[found.lastindex or 0])
    sign, beyond = (">=", "more") if found[1] or found[3] else ("<=", "less")
    rest = f" # {after}" if (after := found.string[found.end() :].strip()) else ""
    readings = [(f"({dice}){sign}{number}{rest}", f"succeed on a total of {number} or {beyond}")]
    if not isinstance(root, Dice) or not isinstance(root.count, Number) or not isinstance(root.sides, Number):
        return [] if found[3] else readings
    if root.handling.tally:
        return []
    if root.count.value > 1 and number <= root.sides.value:
        return [
            (f"{dice} cs{sign}{number}{rest}", f"count the dice that show {number} or {beyond}"),
            *readings,
        ]
    return [] if found[3] else readings


def hints(root: Node, dice: str, words: str) -> Iterator[str]:
    """For plain dice whose `words` stay a comment."""
    if found := _ASKS_A_TARGET.search(words):
        yield f"“{found[0]}” is only a comment here (to test the total, write ({dice})>={found[1]})"
    if (found := _EXTRA_DIE.search(words)) and leading_d20(root) and "d4" not in dice and "+" in dice:
        yield f"“{found[0]}” is only a comment here (to add its die, write +1d4)"


def spelling_hints(dice: str) -> Iterator[str]:
    if found := _TIMES.search(dice.rstrip()):
        yield f"“x{found[1]}” does not repeat the roll (for that, write {found[1]} times)"
    if found := _LABELLED_EDGE.search(dice):
        yield f"“{found[1]}” is only a label here (to apply it, write {found[2]} with no brackets)"


def system_readings(check: Check, dice: str, comment: str, systems: Systems) -> Readings | None:
    """None if `comment` holds nothing that the system could take. Empty if it does, but not as it stands."""
    words, system = fold(comment), check.rules.system

    def moved(start: int, end: int) -> Readings:
        rest = " ".join((comment[:start] + comment[end:]).split()).strip(" ,()")
        taken = comment[start:end]
        return [(f"{dice} {taken}" + (f" # {rest}" if rest else ""), f"with “{taken}” applied")]

    for word in re.finditer(r"(?<![\w'’-])\w", words):
        given: dict[str, int] = {}
        end = spelled(system).options(words, word.start(), given, lambda name: None)
        option = words[word.start() : end]
        # Letters alone may be a string of short options, as "pry" is in Genesys.
        is_word = not option.isalpha() or any(each.startswith(option + "{") for each in system.options)
        if not given or len(option) < 3 or not is_word or NEGATED.search(words, 0, word.start()):
            continue
        if not given.keys() & check.arguments.keys() and not words.startswith(" of ", end):
            return moved(word.start(), end)
    for number in _BARE_NUMBER.finditer(words):
        text = fold(f"{dice} {number[0]}")
        if (found := systems.find(text, 0, lambda name: None)) and found.end == len(text):
            return moved(*number.span())
    return [] if _BARE_NUMBER.match(words) else None
