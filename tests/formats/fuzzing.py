"""Damages the sample files at random, and reads them as every kind."""

import json
import random
import re
from time import process_time

from engine import codec
from formats.reading import KINDS
from services.content.previews import ImportRequest, preview
from tests.formats.files import EXPECTED, SAMPLES

_TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)
_ODD = [
    None,
    "",
    "0",
    -1,
    10**12,
    [],
    {},
    [[]],
    [{}],
    {"a": []},
    "[[",
    "1d",
    "@UUID[]",
    "{@dice}",
    "\ufdd0",
    "\ud800",
]


def _reshaped(value, chance):
    """JSON that is still JSON, with one value of another type."""
    if not value or not isinstance(value, dict | list) or chance.random() < 0.2:
        return chance.choice(_ODD)
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = _reshaped(value[key], chance)
    return value


def _damaged(text, others, chance):
    if text.startswith(("{", "[")) and chance.random() < 0.6:
        return json.dumps(_reshaped(json.loads(text), chance))
    tokens = _TOKEN.findall(text)
    for _ in range(chance.randint(1, 4)):
        at, source = chance.randrange(len(tokens) + 1), chance.choice(others)
        start = chance.randrange(len(source))
        tokens[at : at + chance.randint(0, 4)] = source[start : start + chance.randint(0, 6)] * chance.choice(
            (1, 1, 1, 2, 40)
        )
    return "".join(tokens)


def fuzz(runs, seed):
    chance = random.Random(seed)
    texts = {file: (SAMPLES / file).read_text("utf-8-sig", "replace") for file in EXPECTED}
    others = [_TOKEN.findall(text) for text in texts.values()]
    tally = {"read": 0, "refused": 0, "slowest": 0.0, "crashed": []}
    for _ in range(runs):
        file = chance.choice(list(texts))
        text, kind = (
            _damaged(texts[file], others, chance),
            chance.choice(["", *[EXPECTED[file]["as"]] * 4, *KINDS]),
        )
        request, began = ImportRequest(file, kind=kind, everything=chance.random() < 0.3), process_time()
        try:
            found = preview(text.encode(errors="replace"), request)
            assert found.contents or found.refusal.endswith((".", "?")), found.refusal
            assert "\ufdd0" not in codec.encode(found.contents).decode()
            tally["refused" if found.refusal else "read"] += 1
        except Exception as error:
            tally["crashed"].append((repr(error), request, text))
        tally["slowest"] = max(tally["slowest"], process_time() - began)
    return tally
