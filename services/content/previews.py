"""What an import would save, given a file and what the user has chosen. The bot runs this in a worker."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from decks.content import Content, RollTable, key_of
from engine.errors import Refusal
from engine.prose import one_line, strong
from formats import reading
from formats.files.part import fit_for_a_name
from formats.kind import AnyKind, DocumentKind
from formats.reading import Parts, Upload
from formats.recognising import kind_of
from services.content.entries import is_secret, with_mark
from services.content.kinds import all_kinds, library_kinds

T = TypeVar("T")

PAGE = 1200
"""Characters on a page: about one screen of a phone."""


class ImportRequest(Struct, frozen=True, omit_defaults=True):
    file: str = ""
    """Empty for pasted text."""
    name: str = ""
    kind: str = ""
    """Empty to have it worked out."""
    part: int | None = None
    """Which of the file's tables or decks. Without it, `name` picks one."""
    everything: bool = False
    """All of them. A `name` that picks none then goes before each of theirs."""
    renamed: bool = False
    """`name` was given in the preview, and picks nothing."""
    names_from: str = ""
    replaces: tuple[str, ...] = ()
    """The entries that the user has been warned will be replaced."""

    def new_name(self, typed: str) -> str:
        """What a name that was typed in the preview becomes. A secret table stays secret."""
        if not is_secret(RollTable.kind, self.name):
            return typed
        return with_mark(typed) if typed.strip() else self.name


@dataclass
class Preview:
    kind: str = ""
    contents: list[Content] = field(default_factory=list)
    """Empty if there is a `refusal`."""
    refusal: str = ""
    notes: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    """Of the rows, or whole parts, that `contents` leaves out. The user must agree to do without them."""
    pages: list[list[str]] = field(default_factory=list)
    labels: Sequence[str] = ()
    """Of each of the file's parts."""
    part: int | None = None
    name_columns: Sequence[str] = ()
    names_from: str = ""


def preview(data: bytes, request: ImportRequest) -> Preview:
    """A file that is refused still gives its kind and its parts, so that the user can choose others."""
    upload, found = Upload(data, request.file), Preview(request.kind)
    try:
        kind = all_kinds()[request.kind] if request.kind else kind_of(upload, library_kinds().values())
        found.kind = kind.noun
        if isinstance(kind, DocumentKind):
            given = data, request.file, one_line(request.name)
            wholes = kind.read_many(*given) if kind.read_many else [reading.read(kind, *given)]
            found.contents = [whole.content for whole in wholes]
            found.notes = [note for whole in wholes for note in whole.notes]
        else:
            parts = Parts(kind, upload)
            found.labels, found.notes = parts.labels, [*upload.source.notes]
            (_read_all if request.everything and len(parts.labels) > 1 else _read_one)(parts, request, found)
    except Refusal as refusal:
        found.refusal = str(refusal)
        return found
    found.pages = paged([*(f"⚠️ {fault}" for fault in found.faults[1:]), *_lines(kind, found.contents)])
    return found


def _read_one(parts: Parts[Any], request: ImportRequest, found: Preview) -> None:
    name, at = one_line(request.name), request.part
    if at is None or at >= len(parts.labels):
        at = parts.choose("" if request.renamed else name)
    found.part = at
    try:
        name = name if request.renamed else parts.name_for(at, name)
        one = parts.read(at, name, names_from=request.names_from, skip_bad=True)
    finally:
        found.name_columns, found.names_from = parts.sheet.name_columns, parts.sheet.names_from
    name = _marked(one.content, one.content.name, f"{request.name} {parts.titles(at)}")
    found.contents, found.faults = [replace(one.content, name=name)], [*one.left_out]
    found.notes += [*parts.note_on_others(at), *one.notes]


def _read_all(parts: Parts[Any], request: ImportRequest, found: Preview) -> None:
    prefix = one_line(request.name) if request.renamed or parts.named(request.name) is None else ""
    names, taken, likely = dict[str, str](), set[str](), set(parts.likely)
    for at, label in enumerate(parts.labels):
        if at not in likely:
            found.notes.append(f"Left out {strong(label)}, which has no headings that I know.")
            continue
        try:
            one = parts.read(at, skip_bad=True)
            name = fit_for_a_name(f"{prefix}: {one.content.name}") if prefix else one.content.name
            name = _marked(one.content, name, f"{request.name} {parts.titles(at)}")
            if key_of(name) in taken:
                raise Refusal(f"its name would be {strong(name)}, as another's is. Give a shorter name.")
        except Refusal as refusal:
            found.faults.append(f"Nothing can be read of {strong(label)}: {refusal}")
            continue
        names[key_of(label)] = name
        taken.add(key_of(name))
        found.contents.append(replace(one.content, name=name))
        found.faults += (f"{strong(name)}, {fault}" for fault in one.left_out)
        found.notes += (f"{strong(name)}: {note}" for note in one.notes)
    if not found.contents:
        raise Refusal(found.faults[0])
    found.contents = [
        _relinked(each, names) if isinstance(each, RollTable) else each for each in found.contents
    ]


def _marked(content: Content, name: str, titles: str) -> str:
    """A table stays secret under any name, if anything else that it has been called says so."""
    return with_mark(name) if is_secret(content.kind, titles) else name


def _relinked(table: RollTable, names: dict[str, str]) -> RollTable:
    """With its links to the file's other tables under the names that those will have."""

    def link(found: re.Match[str]) -> str:
        return f"[[{names.get(key_of(found[1]), found[1])}]]"

    rows = (replace(row, text=re.sub(r"\[\[([^\[\]]+)\]\]", link, row.text)) for row in table.rows)
    return replace(table, rows=tuple(rows))


def _lines(kind: AnyKind, contents: Sequence[Content]) -> Iterable[str]:
    if len(contents) == 1:
        return kind.lines(contents[0])
    return (f"{strong(content.name)} {content.summary()}" for content in contents)


def paged(things: Iterable[T], line_of: Callable[[T], str] = str, most: int = PAGE) -> list[list[T]]:
    """On pages of `most` things, or fewer where their lines fill one."""
    pages, used = [list[T]()], 0
    for thing in things:
        size = len(line_of(thing))
        if used and (used + size > PAGE or len(pages[-1]) == most):
            pages.append([])
            used = 0
        pages[-1].append(thing)
        used += size + 1
    return pages


def exported(content: Content) -> tuple[str, bytes]:
    return reading.export(all_kinds()[content.kind], content)
