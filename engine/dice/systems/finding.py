"""Finds the system that a part of a command names, itself or through a macro."""

import re
from collections.abc import Mapping

from engine.dice.reading.cursor import NAME, Cursor, fold
from engine.dice.systems.spelling import Found, Systems

_WHOLE = re.compile(r"[-+]?[0-9]{1,9}")
_ONLY_TERMS = re.compile(r"(?: *[-+] *@?\w+)*")


class Finder:
    def __init__(self, systems: Systems, macros: Mapping[str, str], used: dict[str, str]) -> None:
        """Each macro that it reads is added to `used`."""
        self._systems, self._macros, self._used = systems, macros, used

    def number(self, name: str) -> int | None:
        """A macro that is a plain number can be a system's argument."""
        text = self._macros.get(name, "").partition("#")[0].strip()
        if not _WHOLE.fullmatch(text):
            return None
        self._used[name] = self._macros[name]
        return int(text)

    def find(self, cursor: Cursor) -> tuple[Found, str] | None:
        """The system at the cursor, and the name of the macro that stood for it, if one did."""
        word = cursor.peek(NAME)
        name = word[1].lower() if word else ""
        if not word or self._macros.get(name) in (None, self._systems.presets.get(name)):
            found = self._systems.find(cursor.text, cursor.at, self.number)
            return (found, "") if found else None
        # A macro that is a system's roll is written out, so that options and modifiers can follow it.
        text = self._macros[name].strip()
        first = NAME.match(fold(text))
        if first and self._macros.get(first[1]) not in (None, self._systems.presets.get(first[1])):
            return None
        found = self._systems.find(fold(text), 0, self.number)
        if not found or not _ONLY_TERMS.fullmatch(fold(text), found.end):
            return None
        cursor.raw = cursor.raw[: cursor.at] + text + cursor.raw[word.end() :]
        cursor.text = cursor.text[: cursor.at] + fold(text) + cursor.text[word.end() :]
        self._used[name] = self._macros[name]
        found = self._systems.find(cursor.text, cursor.at, self.number)
        return (found, name) if found else None
