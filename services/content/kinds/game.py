"""A game file as a kind of library content, which gives it `/library` and `inspect`."""

import re

from formats.kind import DocumentKind, Reading
from games.file import FileRules
from services.content.game_files import GameFile, checked


def _parse(text: str, name: str) -> Reading[GameFile]:
    loaded = checked(text.encode(errors="replace"))
    return Reading(GameFile.of(loaded), loaded.warnings)


def _data(file: GameFile) -> dict[str, object]:
    design = file.design
    return {
        "name": file.name,
        "id": design.id,
        "players": [design.fewest, design.most],
        "decks": list(design.decks),
    }


KIND = DocumentKind(
    content=GameFile,
    parse=_parse,
    recognise=lambda text: all(re.search(f"(?im)^{key}:", text) for key in ("title", "turn")),
    write=lambda file: file.source,
    lines=lambda file: FileRules(file.design).info.manual.replace("\n\n", "\n").splitlines(),
    data=_data,
    sample="title: Dash\nboard: 20\nturn: roll 1d6 and move\nwin: first to reach the end",
    next_step="Play it with /game new.",
)
