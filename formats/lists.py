"""Finds where one roll table ends and the next begins, among plain lines or the rows of a grid."""

import re
from collections.abc import Sequence

from formats import book
from formats.kind import BULLET, unbulleted
from formats.ranges import DICE
from formats.sheet import Line, Section

_TITLE = re.compile(r"#+ (.*)|\*\*([^*]+)\*\*:?")
_FIRST = re.compile(r"0{0,2}1(?![0-9dDxX])")


def split(lines: Sequence[Line]) -> list[Section]:
    """Nothing if they are all one table."""
    return _stacked(lines) if any(len(line.cells) > 1 for line in lines) else _listed(lines)


def _stacked(lines: Sequence[Line]) -> list[Section]:
    """Each table is headed by its dice, starts again from its first total, and may have a title above."""
    filled = [[cell for cell in line.cells if cell] for line in lines]
    starts: list[tuple[int, str]] = []
    for at, cells in enumerate(filled[:-1]):
        if len(cells) > 1 and DICE.fullmatch(cells[0]):
            count = re.match("[0-9]*", cells[0])
            if re.match(rf"0*{(count and count[0]) or 1}(?![0-9dD])", filled[at + 1][0]):
                titled = at > 0 and len(filled[at - 1]) == 1
                starts.append((at - titled, filled[at - 1][0] if titled else cells[1]))
    if len(starts) < 2:
        return []
    ends = [at for at, _ in starts[1:]] + [len(lines)]
    return [
        Section(label, lines[at if number else 0 : end])
        for number, ((at, label), end) in enumerate(zip(starts, ends, strict=True))
    ]


def _listed(lines: Sequence[Line]) -> list[Section]:
    groups: list[tuple[list[Line], list[Line]]] = [([], [])]
    for at, line in enumerate(lines):
        heads, body = groups[-1]
        if not _is_heading(lines, at):
            if body and _starts_again(lines, at):
                groups.append(([], body := []))
            body.append(line)
        elif not body:
            heads.append(line)
        elif not (heads and heads[-1].cells == line.cells and _carries_on(lines, at + 1)):
            groups.append(([line], []))
    preface = groups[0][1] if len(groups) > 1 and not groups[0][0] and _is_preface(groups) else []
    groups = [group for group in groups[bool(preface) :] if group[1]]
    titled = (
        len(groups) == 1 and len(groups[0][0]) > 1 and _fills_its_die(groups[0][0][-1], len(groups[0][1]))
    )
    # Results such as 'd4 wolves' look like headings, but have no rows of their own under them.
    if not all(_is_table(*group) for group in groups) or len(groups) + (bool(preface) or titled) < 2:
        return []
    sections = [_section(heads, body) for heads, body in groups]
    if preface:
        sections[0] = sections[0]._replace(left_out=[*preface, *sections[0].left_out])
    return sections


def _is_preface(groups: Sequence[tuple[list[Line], list[Line]]]) -> bool:
    """What stands above the first heading, unless it is a list itself."""
    above, (heads, body) = groups[0][1], groups[1]
    if any(_is_row(line) for line in above):
        return False
    return (bool(heads) and _fills_its_die(heads[-1], len(body))) or (len(above) == 1 and len(groups) > 2)


def _sides(line: Line) -> int:
    die = re.match("[dD]([0-9]{1,4})", line.cells[0])
    return int(die[1]) if die else 0


def _fills_its_die(heading: Line, rows: int) -> bool:
    return _sides(heading) == rows


def _is_table(heads: Sequence[Line], body: Sequence[Line]) -> bool:
    titled = bool(heads) and _TITLE.fullmatch(heads[-1].cells[0]) is not None
    results = sum(book.starts_with_die(line) for line in heads) > 1
    return not results and (titled or len(body) > 1 or _is_row(body[0]))


def _is_row(line: Line) -> bool:
    return bool(BULLET.match(line.cells[0]) or book.ROW.fullmatch(line.cells[0]))


def _is_first(line: Line) -> bool:
    return bool(_FIRST.match(text := unbulleted(line.cells[0])) and book.ROW.fullmatch(text))


def _carries_on(lines: Sequence[Line], at: int) -> bool:
    """A book repeats the heading at the top of the next column."""
    return at < len(lines) and _is_row(lines[at]) and not _is_first(lines[at])


def _after_a_gap(lines: Sequence[Line], at: int) -> bool:
    return at == 0 or lines[at].number > lines[at - 1].number + 1


def _is_heading(lines: Sequence[Line], at: int) -> bool:
    line, below = lines[at], lines[at + 1 : at + 3]
    if _TITLE.fullmatch(line.cells[0]):
        return line.cells[0].startswith("#") or not (below and _TITLE.fullmatch(below[0].cells[0]))
    if _is_row(line) or not below:
        return False
    gap = _after_a_gap(lines, at)
    if book.starts_with_die(line):
        end = at + 1 + _sides(line)
        filled = end == len(lines) or (at + 1 < end < len(lines) and book.starts_with_die(lines[end]))
        return gap or filled or _is_row(below[0]) or bool(_TITLE.fullmatch(lines[at - 1].cells[0]))
    if _is_first(below[0]) and (gap or _is_row(lines[at - 1])):
        return len(below) > 1 and _is_row(below[1])
    colon = line.cells[0].endswith(":")
    if BULLET.match(below[0].cells[0]):
        return gap or colon
    # Where every line has a gap after it, a gap says nothing.
    spaced = at > 0 and _after_a_gap(lines, at + 1)
    return gap and not spaced and (colon or book.starts_with_die(below[0]))


def _starts_again(lines: Sequence[Line], at: int) -> bool:
    before = lines[at - 1]
    return _after_a_gap(lines, at) and _is_first(lines[at]) and _is_row(before) and not _is_first(before)


def _section(heads: Sequence[Line], body: Sequence[Line]) -> Section:
    """The last heading that names dice stays with the rows. A title is a better label than 'd6 Result'."""
    texts = [head.cells[0].strip("#*: ") for head in heads]
    dice = [
        Line(head.number, (found[0],))
        for head, text in zip(heads, texts, strict=True)
        if (found := DICE.search(text))
    ]
    titles = [head for head in heads[:-1] if _TITLE.fullmatch(head.cells[0])]
    own = book.title_of(texts[-1]) if texts else ""
    column_heading = not own or (bool(titles) and book.starts_with_die(heads[-1]) and len(own.split()) == 1)
    label = book.title_of(texts[-2]) if column_heading and len(texts) > 1 else own
    return Section(label, [*dice[-1:], *body], likely=len(body) > 1 or _is_row(body[0]))
