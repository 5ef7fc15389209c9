"""Records as a deck."""

import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from decks.content import LONGEST_NAME, LONGEST_TEXT, MOST_ROWS, Card, Deck
from decks.names import near
from engine.prose import aside, shorten, strong
from formats import decklists
from formats.grid import skipped
from formats.headings import plain
from formats.kind import NAME, TEXT, Kind, find_names, note_columns, note_long_text, unbulleted
from formats.sheet import LONG_TEXT, MOST_COLUMNS, Fault, Layout, Line, Record, Sheet, quote, whole_number

_MARKED = (
    re.compile(r"(?P<count>[0-9]+(?:\.0)?) ?(?:[xX] |× ?)(?P<name>.+)"),
    re.compile(r"[xX×](?P<count>[0-9]+) (?P<name>.+)"),
    re.compile(r"(?P<name>.+?),? \(?[xX×] ?(?P<count>[0-9]+)\)?"),
)
_UNMARKED = (
    re.compile(r"(?P<count>0|[1-9][0-9]*(?:\.0)?) (?!(?i:of) )(?:[-–] )?(?P<name>.+)"),
    re.compile(r"(?P<name>.+) \((?P<count>[0-9]+)\)"),
    re.compile(r"(?P<name>.+?)(?:[:,;]| [-–]) (?P<count>[0-9]+)"),
)
_LINK = re.compile(r"https?://[\w-]+(?:\.[\w-]+)+(?::[0-9]{1,5})?(?:[/?][^\s<>\"]*)?", re.ASCII)


def _counted(text: str, patterns: Sequence[re.Pattern[str]]) -> dict[str, str]:
    found = next(filter(None, (pattern.fullmatch(text) for pattern in patterns)), None)
    return found.groupdict() if found else {"name": text}


def _from_list(lines: Sequence[Line]) -> Sheet:
    sections = [line for line in lines if line.cells[0].endswith(":")]
    texts = {line.place: unbulleted(line.cells[0]) for line in lines if not line.cells[0].endswith(":")}
    notes = skipped(sections, "ending in a colon")
    texts = dict(zip(texts, decklists.without_printings(list(texts.values()), notes), strict=True))
    records = [
        Record(place, _counted(re.sub(r"^[0-9]+[.)] ", "", text), _MARKED + _UNMARKED))
        for place, text in texts.items()
    ]
    starts = [text.partition(" ")[0] for text in texts.values()]
    if len(starts) > 4 and starts in ([str(n + first) for n in range(len(starts))] for first in (0, 1)):
        raise records[1].fault(
            "the numbers could count copies, or only number the lines."
            ' Write "2x" for two copies, or "2." for the second line.'
        )
    return Sheet(records, notes=notes)


def _guess(columns: Sequence[Sequence[str]]) -> Sequence[str] | None:
    numeric = [all(not cell or whole_number(cell) is not None for cell in column) for column in columns]
    if numeric in ([False, True], [False, True, False]):
        return ("name", "count", "text")[: len(columns)]
    return ("count", "name") if numeric == [True, False] and not _rising(columns[0]) else None


def _rising(cells: Sequence[str]) -> bool:
    numbers = [whole_number(cell) or 0 for cell in cells]
    return len(numbers) > 2 and numbers == sorted(set(numbers))


def _may_count(heading: str) -> bool:
    misspelt = bool(near(heading, ("quantity", "copies"), slips_only=True))
    return misspelt or heading in ("number", "num", "no", "nr", "n", "#", "x")


def _find_counts(sheet: Sheet) -> None:
    """A column called Number or # counts copies, unless it runs upwards as card numbers do.

    Beside a y, an x is a position.
    """
    others = {plain(heading): heading for heading in sheet.other_headings}
    if "y" in others:
        others.pop("x", None)
    vague = [heading for word, heading in others.items() if _may_count(word)]
    if "count" in sheet.headings or not vague:
        return
    heading = vague[0]
    cells = [record.others.get(heading, "") for record in sheet.records]
    numbering = _rising(cells) or len(cells) == 1 or len(set(cells)) == len(cells) > 9
    if len(plain(heading)) > len("number") or not numbering:
        sheet.notes.append(f"I took {quote(heading)} to count copies. If it does not, head it Card number.")
        sheet.adopt(heading, "count")


def _card(record: Record) -> Card:
    if record.values.keys() == {"name"} and not record.others:
        record = Record(record.place, _counted(record.name(), _MARKED))
    fields = {
        record.within(" ".join(heading.split()), "heading", LONGEST_NAME): record.within(
            cell, heading, LONGEST_TEXT
        )
        for heading, cell in record.others.items()
    }
    picture = record.text("picture").replace(" ", "%20")
    link = picture if _LINK.fullmatch(picture) and len(picture) <= LONG_TEXT else ""
    return Card(record.name(), record.number("count", 1), record.text(), fields, link)


def _build(name: str, sheet: Sheet) -> Deck:
    _find_counts(sheet)
    find_names(sheet)
    if len(sheet.other_headings) > MOST_COLUMNS - 4:
        raise Fault("", f"its cards have more than {MOST_COLUMNS - 4} free fields, which is the limit.")
    cards: dict[object, Card] = {}
    size, none, unlinked = 0, [], []
    for record, card in sheet.each(_card):
        size += card.count
        if size > MOST_ROWS:
            raise record.fault(f"this takes the deck over the limit of {MOST_ROWS:,} cards.")
        if record["picture"] and not card.picture:
            unlinked.append(record.place)
        if not card.count:
            none.append(record.place)
            continue
        same = (card.name, card.text, card.picture, frozenset(card.fields.items()))
        cards[same] = replace(card, count=card.count + (cards[same].count if same in cards else 0))
    if not cards:
        raise Fault("", "every count is 0, so the deck would be empty.")
    note_long_text(sheet, (card.text for card in cards.values()))
    note_columns(sheet, "Kept as free fields")
    if none:
        sheet.notes.append(f"Left out the cards whose count is 0, from {none[0]}.")
    if unlinked:
        sheet.notes.append(f"Left out the pictures that are not http or https links, from {unlinked[0]}.")
    return Deck(name, tuple(cards.values()))


def _rows(deck: Deck) -> Iterator[Sequence[str]]:
    fields = list(dict.fromkeys(heading for card in deck.cards for heading in card.fields))
    yield "Name", "Count", "Text", "Picture", *fields
    for card in deck.cards:
        yield card.name, str(card.count), card.text, card.picture, *(card.fields.get(h, "") for h in fields)


def _lines(deck: Deck) -> Iterator[str]:
    for card in deck.cards:
        facts = [f"{heading}: {cell}" for heading, cell in card.fields.items()] + ["🖼️"] * bool(card.picture)
        about = " · ".join(filter(None, [*facts, card.text]))
        yield f"{card.count} × {strong(card.name)} {aside(shorten(' '.join(about.split()), 80))}"


def _data(deck: Deck) -> dict[str, object]:
    return {"cards": [msgspec.structs.asdict(card) for card in deck.cards]}


_COPIES = "(count|copies|qty|quantity|amount)"
_LAYOUT = Layout(
    columns={
        "name": NAME,
        "count": f"count (card|total)?{_COPIES}(in|per)?(deck)? (number|num|no|#)(of)?(copies|cards|indeck)"
        " counts|copy|cnt|qnty|quant|quantities|howmany|frequency"
        " anzahl|menge|quantite|cantidad|quantita|aantal",
        "text": TEXT,
        "picture": "picture (card|front|face)?(picture|image|img|art)(url|link)? faceurl|url",
    },
    main="name",
    pair=("name", "count"),
    example="Name, Count and Text",
    from_list=_from_list,
    guess=_guess,
    split=decklists.split,
)
DECK = Kind(
    content=Deck,
    layout=_LAYOUT,
    build=_build,
    rows=_rows,
    lines=_lines,
    data=_data,
    sample="3x Goblin\nDragon\nHealing draught x2",
    next_step="Put it on the table with /deck add.",
)
