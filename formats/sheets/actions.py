"""An attack, a spell or a feature, from the words after its name."""

import re

from msgspec.structs import replace

from decks.content import key_of
from decks.sheets import CONDITIONS, Action, Counter, Damage, Rest, Save
from formats.sheets.draft import Draft

TYPES = "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder"
ABILITY = r"(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\b"
_DIE = r"\d{0,3}d\d{1,4}"
DICE = rf"(?:str ?\+ ?)?{_DIE}(?: ?[+-] ?(?:{_DIE}|\d{{1,4}}(?![\d/%])|db\b|str\b)){{0,6}}"

_TO_HIT = re.compile(
    r"(?:attack(?: roll| bonus)?|to hit|\batk):? ?([+-] ?\d{1,3})\b|([+-]? ?\b\d{1,3}) to hit"
    r"|^([+-]\d{1,3})\b(?!d)"
)
_PART = re.compile(
    rf"(?:\b\d{{1,4}} ?)?\(({DICE})\)(?: ({TYPES}))?|(?<![\w.])({DICE})(?: ({TYPES}))?"
    rf"|(?<![\w+-])(\d{{1,4}})(?: ({TYPES})\b| (?=damage))"
)
_JOINT = re.compile(r"(?: damage)?,? ?(?:plus|and|\+|,) ?")
_SAVE = re.compile(
    rf"\bdc ?(\d{{1,2}}),? ({ABILITY})(?! ?\(| check)"
    rf"|\b({ABILITY})(?: sav\w+(?: throw)?)?[:,]? \(?dc ?(\d{{1,2}})"
)
_CONDITION = re.compile(rf"(?:\bor|\band|failure:|\bis)[^.]{{0,40}}?\b({'|'.join(CONDITIONS)})\b")
_HEALS = re.compile(
    rf"\b(?:heals?|healing|regains?|restores?):? (?:\d+ \()?({DICE}|\d{{1,4}})"
    rf"(?=\)?(?:$|[,.;]| ?\(| (?:\+ \w+ )?(?:hp|hit p|health|temp|to |on )))|({DICE}) (?:healing|temp)"
)
_SKILL = re.compile(
    rf"(?:(\d{{1,3}})%(?: \(\d+/\d+\))?|([a-z][a-z ()/]{{1,30}}?) ?[,;]),? ?(?:damage:? )?(?={DICE})"
)
LIMIT = re.compile(
    r" ?\((?:recharges? ([1-6])[^)]*|(\d{1,2})(?:/\d{1,2})?(?:/| per | )(?:day|short|long|[sl]r\b)[^)]*"
    r"|(recharges after[^)]*)|costs \d[^)]*)\)",
    re.I,
)


def dice_of(text: str) -> str:
    return re.sub(r"(?<!\d)d(?=\d)", "1d", text.lower().replace(" ", ""))


def rest_of(words: str) -> Rest:
    if re.search(r"\b(short|sr)\b", words, re.IGNORECASE):
        return "short"
    return "long" if re.search(r"\b(long|lr|day|daily|dawn)\b", words, re.IGNORECASE) else ""


def _damage(words: str) -> tuple[tuple[Damage, ...], str]:
    """The first run of parts that are joined by 'plus', and the words after it."""
    parts, found, end = list[Damage](), _PART.search(words), 0
    while found:
        dice, kind = found[1] or found[3] or found[5], found[2] or found[4] or found[6]
        after = words[found.end() :]
        if parts and re.match(r"(?: damage)? (?:if|when|while|against)\b", after):
            break
        if not kind and re.match(r" (?:hours?|minutes?|days?|rounds?|feet|ft)\b", after):
            break
        parts.append(Damage(dice_of(dice), kind or ""))
        end = found.end()
        joint = _JOINT.match(words, end)
        found = joint and _PART.match(words, joint.end())
    return tuple(parts), words[end:]


def _save(words: str) -> Save | None:
    if not (found := _SAVE.search(words)):
        return None
    return Save(
        (found[2] or found[3])[:3],
        int(found[1] or found[4]),
        bool(re.search(r"\bhalf\b(?! (?:its|of its|cover))", words)),
    )


def _condition(words: str) -> str:
    """The one that the first sentence about failing brings."""
    failing = re.search(r"failure:.*|(?:on a fail|must succeed|sav(?:e|ing throw) or|\bor )[^.]*", words)
    first = failing[0].partition(". ")[0] if failing else ""
    found = _CONDITION.search(first)
    return found[1] if found else ""


def _figures(name: str, words: str, draft: Draft) -> Action:
    save = _save(words)
    if hit := _TO_HIT.search(words):
        after = words[hit.end() :]
        on_hit = after.partition("hit:")[2]
        first, _, later = on_hit.partition(". ") if on_hit else (after, "", "")
        damage, rest = _damage(_SAVE.split(first)[0])
        condition = _condition(after) if save else ""
        more = bool(save) or len(re.findall("[a-z]+", rest + later)) > 3
        bonus = int((hit[1] or hit[2] or hit[3]).replace(" ", ""))
        guard = replace(save, half=False) if save and condition else None
        return Action(name, bonus, damage, guard, condition=condition, partly=more)
    if save:
        opening = ". ".join(words[words.find("dc") :].split(". ")[:2])
        damage, _ = _damage(opening if _PART.search(opening) else words.partition("dc")[0])
        condition = _condition(words)
        save = save if damage else replace(save, half=False)
        return Action(name, None, damage, save, condition=condition, partly=bool(condition) or not damage)
    if healing := _HEALS.search(words):
        return Action(name, healing=dice_of(healing[1] or healing[2]), temporary="temp" in words)
    if (skill := _SKILL.match(words)) and len(words) < 80 and skill[2] not in ("melee", "ranged"):
        if skill[1]:
            draft.stats[key_of(name)] = int(skill[1])
        return Action(name, damage=_damage(words[skill.end() :])[0], skill=key_of(skill[2] or name))
    if re.match(rf"(?:damage:? )?(?:str ?\+|{DICE} (?:{TYPES}|damage)\b)", words):
        return Action(name, damage=_damage(words)[0], skill="fighting" if words.startswith("str") else "")
    return Action(name)


def read_action(title: str, text: str, draft: Draft) -> Action:
    """A limit in the title, such as '(3/Day)', or at the end, such as '1/1 short rest', becomes a counter."""
    limit, name, words = LIMIT.search(title), LIMIT.sub("", title).strip(), text.lower()
    action = _figures(name, words, draft)
    uses = re.search(r"\b(\d{1,2})(?:/(\d{1,2}) (?:per )?| ?(?:/|per) ?)(short rest|long rest|day)\b", words)
    if limit and limit[1]:
        action = replace(action, recharge=int(limit[1]))
    elif limit and (limit[2] or limit[3]):
        draft.add_counter(Counter(name, int(limit[2] or 1), rest=rest_of(limit[0])))
        action = replace(action, uses=name)
    elif uses and len(words) < 80 and not action.left_to_gm:
        most = int(uses[2] or uses[1])
        draft.add_counter(
            Counter(name, most, None if int(uses[1]) >= most else int(uses[1]), rest_of(uses[3]))
        )
        action = replace(action, uses=name)
    wordy = action.left_to_gm or action.partly
    return replace(action, concentration=len(words) < 120 and "concentration" in words, text=text * wordy)
