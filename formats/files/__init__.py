"""Any file as sheets of records. Its content says what it is, and its name only settles a doubt."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from formats.files import delimited, documents, encoding, markdown, trees, without_secrets, workbook
from formats.files.part import Part, told_apart
from formats.programs import datasworn, five_tools, foundry, obsidian, perchance, tabletop, tracery, xml_decks
from formats.sheet import Fault, Layout

LARGEST_FILE = 2 * 2**20

_YAML = re.compile(
    r"^(?:(?:cards|rows|items|results|entries|oracles) ?: *(?:[\[{#&].*)?$"
    r"| {0,8}- +\{?(?:name|text|result|roll) ?: )",
    re.MULTILINE | re.IGNORECASE,
)
_FENCE = re.compile(r"^```[a-z]*[ \t]*$", re.MULTILINE)
_COLOUR = re.compile("\x1b\\[[0-9;]*m")
"""Fences come with text that is copied from a chat, and colour codes with text from a terminal."""
_JSON = re.compile(r"\s*(?:\{\s*\"|\[\s*[{\"]|\[\s*\[\s*\")")
_ZIP = b"PK\x03\x04"
_UNREADABLE = {
    _ZIP: "it is a workbook or an archive, and this kind of content is written as text.",
    b"\xd0\xcf\x11\xe0": "it is an old Office file, or has a password. Save it as xlsx or CSV, with none.",
    b"%PDF": "it is a PDF. Copy the text from it, and paste that.",
    b"{\\rtf": "it is rich text. Save it as plain text.",
    b"\x89PNG": "it is a picture, and I read only text and spreadsheets.",
    b"\xff\xd8\xff": "it is a picture, and I read only text and spreadsheets.",
    b"\x1f\x8b": "it is compressed. Unpack it first.",
}
_TREE_READERS = (tabletop, foundry, datasworn, five_tools, tracery, documents)
"""Each gives no parts for a tree that is not its own."""


@dataclass(frozen=True)
class Source:
    """A file that has been parsed once, and can be read as any kind."""

    find: Callable[[Layout], list[Part]]
    notes: Sequence[str] = ()
    """On the file as a whole."""

    def parts(self, layout: Layout) -> list[Part]:
        """Each sheet, table or deck, under a label that no other has."""
        parts = self.find(layout)
        labels = told_apart([[part.label] for part in parts])
        return [part._replace(label=label) for part, label in zip(parts, labels, strict=True)]


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Fault("", f"it is over the limit of {LARGEST_FILE >> 20} MiB for a file. Split it up.")


def source_of(data: bytes, suffix: str) -> Source:
    """`suffix` is like '.csv'."""
    check_size(len(data))
    if data.startswith(_ZIP):
        return Source(partial(workbook.parts, workbook.sheets(data)))
    text, notes = text_of(data)
    if re.match(r"\s*<(?:!doctype|html|table|\?xml|cockatrice|deck\b)", text, re.IGNORECASE):
        return Source(partial(xml_decks.parts, xml_decks.zones(text)), notes)
    is_yaml = suffix in (".yaml", ".yml")
    if not is_yaml and (suffix in (".json", ".jsonl") or _JSON.match(text)):
        return _source_of_tree(trees.from_json(text), notes)
    if suffix not in (".csv", ".tsv"):
        if is_yaml or (_YAML.search(text) and not markdown.has_table(text)):
            return _source_of_tree(trees.from_yaml(text), notes)
        text = obsidian.without_marks(text, notes)
    if tables := markdown.tables_in(text):
        return Source(partial(markdown.parts, tables), notes)
    return Source(partial(_parts_of_text, text, suffix), notes)


def text_of(data: bytes) -> tuple[str, list[str]]:
    """A file's text, and notes on how it was decoded."""
    check_size(len(data))
    for start, cause in _UNREADABLE.items():
        if data.startswith(start):
            raise Fault("", cause)
    text, saved_as = encoding.decode(data)
    text = re.sub("\r\r\n|\r\n?", "\n", text.replace("\ufeff", "").rstrip("\x00\x1a"))
    if "\x00" in text:
        raise Fault("", "it is not text or a spreadsheet. Save it as CSV or xlsx.")
    notes = []
    if not saved_as.startswith(("utf", "ascii")):
        notes.append(
            f"It is not UTF-8, so I read it as {saved_as}. If letters look wrong, save it as CSV UTF-8."
        )
    elif "\ufffd" in text:
        notes.append("Some of its letters are damaged, and show as \ufffd. Save it again as UTF-8.")
    text = _COLOUR.sub("", _FENCE.sub("", text))
    if not text.strip():
        raise Fault("", "it is empty.")
    return text, notes


def _source_of_tree(tree: trees.Tree, notes: list[str]) -> Source:
    return Source(partial(_parts_of_tree, tree), [*notes, *without_secrets.strip_tree(tree)])


def _parts_of_tree(tree: trees.Tree, layout: Layout) -> list[Part]:
    return next(filter(None, (reader.parts(tree, layout) for reader in _TREE_READERS)), [])


def _parts_of_text(text: str, suffix: str, layout: Layout) -> list[Part]:
    return (suffix not in (".csv", ".tsv") and perchance.parts(text, layout)) or delimited.parts(
        text, suffix, layout
    )
