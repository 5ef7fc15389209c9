"""What `turnkeeper roll` and `turnkeeper odds` share: one expression, or one on each line of input."""

import json
import re
import sys
from collections.abc import Callable, Mapping
from typing import Annotated

import typer

from cli.console import say
from engine.errors import Refusal
from engine.prose import plain

Words = Annotated[
    list[str],
    typer.Argument(metavar="DICE", help="Such as 4d6kh3, or - to read one from each line of input."),
]

SIGNED = {"ignore_unknown_options": True}
"""Lets dice begin with a minus, as -d20 does."""

Answer = tuple[Mapping[str, object], str]
"""For programs, and as prose."""


def answer(words: list[str], as_json: bool, work: Callable[[str], Answer]) -> None:
    if unknown := [word for word in words if re.match("--(?!d[0-9])[a-z]", word)]:
        raise Refusal(f"There is no option {unknown[0]}. Add --help to see those that there are.")
    if words != ["-"]:
        fields, prose = work(" ".join(words))
        if as_json:
            print(json.dumps(fields))
        else:
            say(prose)
        return
    for line in sys.stdin:
        try:
            fields, _ = work(line.rstrip("\r\n"))
        except Refusal as refusal:
            fields = {"error": plain(str(refusal))}
        # Flushed, so that a program can wait for each answer before it asks again.
        print(json.dumps(fields), flush=True)
