"""Files of any size, as messages that Discord will take. Nothing is left out."""

import json
import zipfile
from collections.abc import Collection, Iterator, Mapping
from io import BytesIO
from pathlib import PurePosixPath
from typing import Any

from cogs.messages.outgoing import OutgoingMessage

LARGEST_UPLOAD = 8 * 2**20

Part = tuple[str, bytes, str]
"""An attachment's name and bytes, and how to open it if that needs saying."""


def as_messages(
    text: str, name: str, files: Mapping[str, bytes], *, whole: Collection[str] = ()
) -> list[OutgoingMessage]:
    """The files as they are, or else in a zip called `name`, or else in several. Slow for large ones.

    The files named in `whole` are of no use in parts, so theirs must be joined again.
    """
    if sum(map(len, files.values())) <= LARGEST_UPLOAD:
        return [OutgoingMessage(text, files=dict(files))]
    if len(archive := _zipped(files)) <= LARGEST_UPLOAD:
        return [OutgoingMessage(text, files={f"{name}.zip": archive})]
    parts = [part for file, data in files.items() for part in _parts(file, data, whole=file in whole)]
    lead = f"{text}\nIt is too large for one message, so it comes in {len(parts)}. Save them all.\n"
    return [
        OutgoingMessage(f"{lead * (number == 1)}File {number} of {len(parts)}.{advice}", files={file: data})
        for number, (file, data, advice) in enumerate(parts, 1)
    ]


def _zipped(files: Mapping[str, bytes]) -> bytes:
    archive = BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for member, data in files.items():
            zipped.writestr(member, data)
    return archive.getvalue()


def _parts(file: str, data: bytes, *, whole: bool) -> Iterator[Part]:
    path = PurePosixPath(file)
    pieces = [data] if whole else list(_pieces(file, data))
    for number, piece in enumerate(pieces, 1):
        member = file if len(pieces) == 1 else f"{path.stem}-{number}{path.suffix}"
        archive = _zipped({member: piece})
        if len(archive) <= LARGEST_UPLOAD:
            yield f"{member}.zip", archive, ""
            continue
        advice = f" Open the first with 7-Zip, or join them: `cat {member}.zip.0* > {member}.zip`"
        for volume, start in enumerate(range(0, len(archive), LARGEST_UPLOAD), 1):
            yield f"{member}.zip.{volume:03}", archive[start : start + LARGEST_UPLOAD], advice


def _pieces(file: str, data: bytes) -> Iterator[bytes]:
    """Each can be read by itself, and fits once zipped unless it cannot be divided."""
    # The margin is for the number that a piece's name gains.
    fits = len(_zipped({file: data})) <= LARGEST_UPLOAD - 64
    if fits or not (halves := _json_halves(data) if file.endswith(".json") else _text_halves(data)):
        yield data
        return
    for half in halves:
        yield from _pieces(file, half)


def _text_halves(data: bytes) -> list[bytes]:
    lines = data.splitlines(keepends=True)
    middle = len(lines) // 2
    return [b"".join(lines[:middle]), b"".join(lines[middle:])] if middle else []


def _json_halves(data: bytes) -> list[bytes]:
    return [json.dumps(half, indent=2, ensure_ascii=False).encode() for half in _halves(json.loads(data))]


def _halves(value: Any) -> list[Any]:
    """Lists are divided. An object's other fields say what its lists belong to, so both halves have them."""
    if isinstance(value, list) and len(value) > 1:
        return [value[: len(value) // 2], value[len(value) // 2 :]]
    if isinstance(value, list) and value:
        return [[half] for half in _halves(value[0])]
    if not isinstance(value, dict):
        return []
    lists = {key: held for key, held in value.items() if isinstance(held, list) and held}
    rest = {key: held for key, held in value.items() if key not in lists}
    if not lists or len(json.dumps(rest)) > LARGEST_UPLOAD // 2:
        return []
    longest = max(lists, key=lambda key: len(json.dumps(lists[key])))
    if halves := _halves(lists[longest]):
        return [value | {longest: halves[0]}, rest | {longest: halves[1]}]
    others = {key: held for key, held in value.items() if key != longest}
    return [others, rest | {longest: lists[longest]}] if len(lists) > 1 else []
