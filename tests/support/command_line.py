"""Runs the real `turnkeeper` command in a process of its own."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def turnkeeper(*arguments, typed=""):
    command = [sys.executable, str(ROOT / "bot.py"), *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=120)
    assert "Traceback" not in done.stderr, done.stderr
    return done
