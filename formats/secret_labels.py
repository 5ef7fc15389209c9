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
_WITHIN = re.compile(
    r"(?:(?<=[.!?;] )|(?<=[(\[]))([^.:;!?()\[\]]{1,40}+(?:\([^()]{1,20}\)[*_]{0,3})?):"
    r"|\b([GD]M(?:['’]s)? (?i:notes?|only|secrets?))[*_]{0,3}:"
    r"|(?<=[(\[])([\w'’* ]{1,40}+)(?<= )[-–—] "
)
COMMENT = r"%%(?:(?!%%).)*+%%|<!--(?:(?!<!--|-->).)*+-->"
"""Obsidian's or Markdown's, if it is closed."""
SPOILER = r"(?<![^\s(])\|\|(?=[^\s|:-])([^|]++)\|\|"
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


def cut_at_label(text: str, *, read_out: bool = False) -> tuple[str, str, bool]:
    """The public and the secret part of 'A miller (GM note: a spy)', and whether the secret runs to the end.

    In text that is `read_out`, such as a card's, a sentence may well begin with 'Secret:'.
    """
    for found in _WITHIN.finditer(text):
        label, start, value = (
            found[found.lastindex or 0],
            found.start(),
            text[found.end() : found.end() + 200],
        )
        if bracket := {"(": ")", "[": "]"}.get(text[start - 1 : start]):
            hidden = is_secret(label, value) or _words(label) in ("gm", "dm")
        else:
            hidden = is_secret(label, value) and not (read_out and _SECRET.fullmatch(_words(label)))
        if not hidden:
            continue
        if not bracket or (end := text.rfind(bracket, start)) < 0:
            return text[:start].rstrip(" ([*_"), text[start:], True
        after, more, runs_on = cut_at_label(text[end + 1 :], read_out=read_out)
        return text[: start - 1].rstrip() + after, f"{text[start:end]} {more}", runs_on
    return text, "", False
