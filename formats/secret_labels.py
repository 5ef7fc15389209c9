"""The headings and labels under which people write what players must not read."""

import re

_GM = r"(?:[gd] ?m|(?:game|dungeon) ?master|keeper|handler|storyteller|referee|mc)(?: ?s)?"
_NOTES = r"(?:notes?|secrets?|info|information|comments?|details?|text|description|section|stuff)"
_FOR_GM = re.compile(
    rf"(?:(?:private|secret|hidden) )?{_GM} (?:(?:private|secret|hidden) )?{_NOTES}(?: .*)?"
    rf"|(?:.* )?{_GM} (?:eyes )?only(?: {_NOTES})?"
    rf"|(?:{_NOTES} (?:for|to|from)|(?:only )?for) (?:the )?{_GM}"
    rf"|{_NOTES} {_GM}|(?:not for|hidden from|hide from) (?:the )?(?:other )?players"
)
_SECRET = re.compile(
    r"(?:(?:dark|character|personal|my|hidden|known) )?secrets?"
    r"(?: \d{1,2}| (?:clues|lies|hooks)| and \w+)?"
    rf"|(?:secret|private|hidden) (?:{_NOTES}|identity|agenda|goals?|motives?|backstory|background|past)"
    r"|spoilers?"
)
_MARKED = re.compile(r"[(\[](?:[gd]m|secret|private)[)\]][\s*_:]*$", re.IGNORECASE)
_FIGURE = re.compile(r"[-+\d\s/%●•○◦d]+")
_LONGEST = 80


def _words(label: str) -> str:
    """'gmNotes', 'GM_notes' and '**GM Notes:**' are all 'gm notes'."""
    spaced = re.sub(
        r"(?<=[a-z])(?=[A-Z])|(?i:(?<=^[gd]m)(?=notes?|only))", " ", label.replace("(s)", "s").strip()
    )
    return " ".join(re.findall(r"[^\W_]+", spaced.casefold()))


def is_for_gm(label: str) -> bool:
    """Whether it names the GM as its only reader. A table of rumours may well have a column called Secret."""
    return len(label) <= _LONGEST and bool(_FOR_GM.fullmatch(_words(label)))


def is_secret(label: str, value: str = "") -> bool:
    """On a sheet. 'Secrets: 3' is a score, and 'DM: Sam' only says who runs the game."""
    if len(label) > _LONGEST:
        return False
    words = _words(label)
    if words in ("gm", "dm"):
        return not 0 < len(value.split(maxsplit=3)) <= 2
    if _MARKED.search(label) or _FOR_GM.fullmatch(words):
        return True
    return bool(_SECRET.fullmatch(words)) and not _FIGURE.fullmatch(value)
