"""What an import shows: the preview with its menus and buttons, and its forms."""

from collections.abc import Sequence

import discord

from cogs.library.entries import ANY, turners
from cogs.messages.buttons import button, select
from cogs.messages.forms import Box, Form
from cogs.messages.markup import CONTENT, DESCRIPTION, OPTION_TEXT, OPTIONS, label, pages
from cogs.messages.outgoing import OutgoingMessage, Widget, card
from cogs.platform.attached import cancel_button
from decks.content import LONGEST_NAME
from engine.errors import Refusal
from engine.prose import count, strong
from formats.reading import source_name
from services.content.entries import is_secret
from services.content.kinds import library_kinds
from services.content.library import Review
from services.content.previews import ImportRequest, Preview

LONGEST_PASTE = 4000
_MENU = OPTIONS - 2
"""Leaves room for the ways to the options before and after."""


def preview_message(
    token: int, request: ImportRequest, found: Preview, review: Review | Refusal, page: int, lead: str
) -> OutgoingMessage:
    """`review` is a refusal if nothing can be saved as it stands."""
    first, *more = pages(_remarks(request, found, review, lead), (), CONTENT)
    texts = [*more, *("".join(pages(lines, (), DESCRIPTION)[:1]) for lines in found.pages if lines)]
    last = len(texts) - 1
    page = min(page, last)
    footer = f"Page {page + 1} of {last + 1} · " * (last > 0) + "Not saved yet"
    rows = [
        turners(page, last, "import_page", token),
        *_menus(token, request, found),
        _actions(token, request, found, review),
    ]
    return OutgoingMessage(
        first, card(None, texts[page], footer) if texts else None, [row for row in rows if row]
    )


def _what(found: Preview) -> str:
    if len(found.contents) > 1:
        return strong(count(len(found.contents), found.kind))
    return f"{strong(found.contents[0].name)} ({found.contents[0].summary()})"


def _remarks(request: ImportRequest, found: Preview, review: Review | Refusal, lead: str) -> list[str]:
    if found.refusal:
        return [found.refusal]
    remarks = [f"I read {f'the {found.kind} ' * (len(found.contents) == 1)}{_what(found)}.", lead]
    remarks += (f"⚠️ {warning}" for warning in (review.warnings if isinstance(review, Review) else [review]))
    if found.faults:
        others = f" {count(len(found.faults) - 1, 'more fault')} below." * (len(found.faults) > 1)
        remarks.append(f"⚠️ {source_name(request.file)}, {found.faults[0]}{others}")
        remarks.append("Mend that and import it again, or save the rest without it.")
    return [*filter(None, remarks), *(f"ℹ️ {note}" for note in found.notes)]


def saved(found: Preview) -> str:
    without = ", without what could not be read" * bool(found.faults)
    secret = [is_secret(found.kind, each.name) for each in found.contents]
    steps = [library_kinds()[found.kind].next_step] * (not all(secret))
    steps += ["Only you and the moderators can see or roll on what is marked (secret)."] * any(secret)
    return f"Saved {_what(found)}{without}. {' '.join(steps)}"


def _actions(token: int, request: ImportRequest, found: Preview, review: Review | Refusal) -> list[Widget]:
    row, main = list[Widget](), discord.ButtonStyle.primary
    if isinstance(review, Review):
        verb = "Replace" if review.replaced else "Save"
        words = f"{verb}{' with' * bool(review.replaced)} the rest" if found.faults else verb
        row.append(button(words, "import_save", token, style=discord.ButtonStyle.success))
    if len(found.labels) > 1 and not request.everything:
        row.append(button(f"Import all {len(found.labels)}", "import_all", token, style=main))
    if not request.file:
        row.append(button("Edit the text", "import_edit", token))
    elif found.contents:
        row.append(button("Rename", "import_rename", token))
    return [*row, cancel_button(token)]


def _menus(token: int, request: ImportRequest, found: Preview) -> list[list[Widget]]:
    menus = []
    if len(found.labels) > 1:
        options = _options(found.labels, None if request.everything else found.part, "")
        menus.append(select("Choose one to import", options, "import_part", token))
    if len(found.name_columns) > 1:
        columns = found.name_columns
        chosen = columns.index(found.names_from) if found.names_from in columns else None
        menus.append(
            select("Take the names from…", _options(columns, chosen, "Names from: "), "import_names", token)
        )
    if found.kind:
        options = [
            discord.SelectOption(label=f"Read as: {noun}", value=noun, default=noun == found.kind)
            for noun in library_kinds()
        ]
        menus.append(select("Read it as…", options, "import_kind", token))
    return menus


def _options(labels: Sequence[str], chosen: int | None, lead: str) -> list[discord.SelectOption]:
    """Those around the chosen one. The first and last lead on to their neighbours."""
    start = (chosen or 0) // _MENU * _MENU
    shown = {
        at: f"{lead}{labels[at]}" for at in range(max(start - 1, 0), min(start + _MENU + 1, len(labels)))
    }
    for at, way in ((start - 1, "◀ Earlier"), (start + _MENU, "Later ▶")):
        if at in shown:
            shown[at] = f"{way}, from {labels[at]}"
    return [
        discord.SelectOption(label=label(words, (), OPTION_TEXT), value=str(at), default=at == chosen)
        for at, words in shown.items()
    ]


def name_form(token: int, request: ImportRequest) -> discord.ui.Modal:
    box = Box("name", "Name", LONGEST_NAME, "It goes before the name of each." * request.everything, False)
    return Form.of("Rename", [box], "import_renamed", token).filled(label(request.name, (), LONGEST_NAME))


def paste_form(noun: str, name: str, pasted: str = "") -> discord.ui.Modal:
    title = "Import" if noun == ANY else f"Import {'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    about = "A list, cells from a spreadsheet, or a page of a book. If it is long, attach a file instead."
    example = library_kinds()["table" if noun == ANY else noun].sample
    boxes = (
        Box("name", "Name", LONGEST_NAME, required=False),
        Box("text", "Paste it here", LONGEST_PASTE, about, example=example),
    )
    return Form.of(title, boxes, "import_pasted", noun).filled(label(name, (), LONGEST_NAME), pasted)
