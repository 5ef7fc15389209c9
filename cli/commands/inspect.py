"""`turnkeeper inspect`: what an import would read from a file."""

import asyncio
import json
from pathlib import Path
from typing import Annotated

import typer

from cli.arguments import AsJson
from cli.console import say
from engine.errors import Refusal
from engine.prose import count, listing, plain, strong

AUTO = "auto"


def inspect(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A list, spreadsheet, YAML or JSON file.")],
    read_as: Annotated[
        str, typer.Option("--as", help="deck, table, shop or another kind, or auto to have it worked out.")
    ] = "deck",
    name: Annotated[str, typer.Option(help="Which sheet or table to read, if the file has several.")] = "",
    everything: Annotated[bool, typer.Option("--all", help="Read every sheet or table in the file.")] = False,
    names_from: Annotated[str, typer.Option(help="The column of names, if none is headed Name.")] = "",
    skip_bad_rows: Annotated[
        bool, typer.Option("--skip-bad-rows", help="Leave out the rows that cannot be read, and list them.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show what importing a file would read, without saving anything."""
    from formats.reading import bytes_of
    from services.content.entries import OPERATOR
    from services.content.kinds import all_kinds
    from services.content.library import Library
    from services.content.previews import ImportRequest, preview

    nouns = {kind.short or noun: noun for noun, kind in all_kinds().items()} | {AUTO: ""}
    if read_as.lower() not in nouns:
        raise Refusal(f"--as must be {listing(nouns, 'or')}, not '{read_as}'.")
    request = ImportRequest(
        file.name, name, nouns[read_as.lower()], everything=everything, names_from=names_from
    )
    found = preview(bytes_of(file), request)
    if found.refusal:
        raise Refusal(found.refusal)
    if found.faults and not skip_bad_rows:
        faults = "\n".join(f"{file.name}, {fault}" for fault in found.faults)
        raise Refusal(f"{faults}\nTo read the rest, add --skip-bad-rows.")
    kind = all_kinds()[found.kind]
    notes = [*found.notes, *(f"Left out {fault}" for fault in found.faults)]
    if kind.in_library:
        notes += asyncio.run(Library(None, OPERATOR).review(None, found.contents)).warnings
    if as_json:
        each = [{"name": content.name, **kind.data(content)} for content in found.contents]
        about = {"notes": [plain(note) for note in notes]}
        about |= {"parts": [*found.labels]} if len(found.labels) > 1 else {}
        guessed = {} if request.kind else {"kind": kind.noun}
        print(json.dumps({**guessed, **({"entries": each} if everything else each[0]), **about}))
        return
    if not request.kind:
        say(f"Read as {count(len(found.contents), kind.noun)}.")
    for content in found.contents:
        say(f"{strong(content.name)}: {content.summary()}")
        say("\n".join(f"  {line}" for line in kind.lines(content)))
    for note in notes:
        say(f"Note: {note}")
