"""Installs Turnkeeper from a wheel and from a git URL, and runs each outside the checkout."""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Touches every kind of packaged file: decks, fonts and migrations.
EXERCISE = """
import asyncio, pathlib
from art.gallery import picture
from db.database import Database
from engine.chance import Chance
from engine.contract import Setup
from engine.hosting.match import Match
from catalogue import GAMES

for game in GAMES.values():
    rules = game(game.standard_content())
    match, _ = Match.start(rules, Setup(min(game.seats)), Chance.fresh())
    picture(game.id, rules.view(match.state, None), ["Ada"] * min(game.seats))

async def open_and_read():
    async with Database(pathlib.Path("games.sqlite3")) as database:
        await database.read("SELECT id FROM sessions")

asyncio.run(open_and_read())
"""


def check(scripts: Path, source: str, folder: Path) -> None:
    pip = [scripts / "python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", source], check=True)
    subprocess.run([scripts / "python", "-c", EXERCISE], cwd=folder, check=True)
    report = subprocess.check_output(
        [scripts / "turnkeeper", "simulate", "xanth", "--games=2", "--json"], cwd=folder
    )
    if json.loads(report)["finished"] != 2:
        sys.exit(f"The copy installed from {source} did not finish its games.")
    subprocess.run([*pip, "uninstall", "--yes", "turnkeeper"], check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "env", with_pip=True)
        scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
        build = [
            "-m",
            "pip",
            "wheel",
            "--quiet",
            "--disable-pip-version-check",
            "--no-deps",
            "-w",
            name,
            str(ROOT),
        ]
        subprocess.run([scripts / "python", *build], check=True)
        check(scripts, str(next(folder.glob("*.whl"))), folder)
        check(scripts, f"git+{ROOT.as_uri()}", folder)
    print("Turnkeeper runs when installed from a wheel and from git.")


if __name__ == "__main__":
    main()
