"""The schema. Migration N is the file `migrations/NNNN_*.sql`, and runs once on every kind of database."""

import re
from collections.abc import Sequence
from importlib.resources import files


def migrations() -> list[str]:
    scripts = sorted(files("db").joinpath("migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def tables(scripts: Sequence[str]) -> list[str]:
    """In the order of their creation, in which each refers only to earlier ones."""
    return re.findall(r"^CREATE TABLE (\w+)", "\n".join(scripts), re.MULTILINE)
