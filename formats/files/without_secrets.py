"""Players are shown the whole of a card, a result or an item, so what is for the GM is left out of them."""

import re
from collections.abc import Iterator

from engine.prose import count, listing
from formats.files import secret_html
from formats.files.trees import Branch, Tree, words
from formats.programs.unidentified import disguised
from formats.secret_labels import COMMENT, SPOILER, cut_at_label, is_for_gm
from formats.sheet import Record, Sheet, quote

ALL_SECRET = "(a secret of the GM's)"
"""Stands for a result that has no other words, so that the table keeps its odds."""

_UNSEEN = re.compile(f" ?(?:{COMMENT}|{SPOILER})", re.DOTALL)
_OF_AN_ENTRY = {"name", "text", "value", "description", "result"}


def _note(places: list[str]) -> list[str]:
    if not places:
        return []
    where = f", from {places[0]}" if places[0] else ""
    return [f"Left out {count(len(places), 'secret')} that players would have been shown{where}."]


def strip_tree(tree: Tree) -> list[str]:
    """Changes the tree in place, where it keeps its line numbers. Returns the notes for the user."""
    return _note([name and quote(name) for name in _emptied(tree, "")])


def _emptied(tree: Tree, above: str) -> Iterator[str]:
    """For each secret that it takes out, the name of what held it."""
    if isinstance(tree, list):
        for at, child in enumerate(tree):
            if isinstance(child, str):
                tree[at], secrets = secret_html.parted(child)
                yield from [above] * len(secrets)
            else:
                yield from _emptied(child, above)
    elif isinstance(tree, dict):
        yield from _emptied_branch(tree, words(tree, "name") or above)


def _emptied_branch(tree: Branch, name: str) -> Iterator[str]:
    if known := disguised(tree):
        tree.update(known)
        yield name
    for key, value in tree.items():
        if value and _is_gms(tree, key):
            tree[key] = ""
            yield name
        elif isinstance(value, str):
            public, secrets = secret_html.parted(value)
            is_result = secrets and "range" in tree and not words(tree, "name")
            tree[key] = ALL_SECRET if is_result and not public.strip() else public
            yield from [name] * len(secrets)
        else:
            yield from _emptied(value, name)


def _is_gms(tree: Branch, key: str) -> bool:
    """Elsewhere than in an entry, such a key may be the name of a table or a card."""
    if key == "gm-notes" or (key == "gm" and "value" in tree):
        return True
    return isinstance(tree[key], str) and not _OF_AN_ENTRY.isdisjoint(tree) and is_for_gm(key)


def strip_sheet(sheet: Sheet, main: str) -> None:
    """A GM's column stays if the entries are nothing else."""
    known = {heading: column for column, heading in sheet.headings.items() if column != main}
    others = sheet.other_headings
    gms = {heading: known.get(heading) for heading in (*known, *others) if is_for_gm(heading)}
    if main not in sheet.headings and gms.keys() >= set(others):
        gms = {}
    filled = [
        heading
        for heading, column in gms.items()
        if column is None or any(record[column] for record in sheet.records)
    ]
    if filled:
        sheet.notes.append(f"Left out {listing(map(quote, filled))}, which players would have been shown.")
    columns, places = set(gms.values()), list[str]()

    lead = main if main in sheet.headings else next((each for each in others if each not in gms), "")

    def public(key: str, cell: str, place: str) -> str:
        rest, secrets = secret_html.parted(cell)
        rest, unseen = _UNSEEN.subn("", rest)
        rest, aside, _ = cut_at_label(rest, read_out=True)
        places.extend(found := [place] * (len(secrets) + unseen + bool(aside)))
        return rest.strip() or ALL_SECRET * (key == lead) if found else cell

    for at, record in enumerate(sheet.records):
        place, cells = record.place, record.values.items()
        values = {key: public(key, cell, place) for key, cell in cells if key not in columns}
        rest = {key: public(key, cell, place) for key, cell in record.others.items() if key not in gms}
        sheet.records[at] = Record(place, values, rest)
    sheet.headings = {column: heading for column, heading in sheet.headings.items() if heading not in gms}
    sheet.order = [heading for heading in sheet.order if heading not in gms]
    sheet.notes += _note(places)
