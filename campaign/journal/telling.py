"""A recap as the lines of a message and as a Markdown file, and the lines that a search shows."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from zoneinfo import ZoneInfo

from campaign.journal.since import day_name
from engine.hosting.journal import Passage, words_in
from engine.prose import Style, aside, plain, strong
from services.sessions.journal_log import heading, lines_of, title_of

BEFORE, AROUND = 6, 24
"""Words of a search's excerpt: before the first that matches, and in all."""
LONGEST_EXCERPT = 220


def document(
    title: str,
    passages: Sequence[Passage],
    scenes: dict[int, str],
    zone: ZoneInfo,
    style: Style,
    names: Sequence[str],
) -> str:
    """`scenes` names the channels, if there are several. `style` writes Markdown."""
    blocks, scene = [f"# {style.literal(plain(title, names))}"], None
    day: date | None = None
    for passage in passages:
        if passage.kind == "chapter":
            blocks.append(f"## {style.literal(plain(title_of(passage), names))}")
            day = None
        today, there = datetime.fromtimestamp(passage.at, zone).date(), scenes.get(passage.channel, scene)
        if passage.kind != "chapter" and (today, there) != (day, scene):
            day, scene = today, there
            blocks.append(f"### {style.literal(' · '.join(filter(None, (day_name(today), there))))}")
        if passage.kind in ("speech", "narration") and "\n" in passage.text:
            paragraphs = (style.show(line, names) for line in passage.text.split("\n") if line)
            blocks += style.show(heading(passage), names), "> " + "\n>\n> ".join(paragraphs)
            blocks += (style.show(f"↳ 🎲 {roll.told}", names) for roll in passage.rolls)
        elif passage.kind != "chapter":
            blocks.append(style.show("\n".join(lines_of(passage)), names).replace("\n", "  \n"))
    return "\n\n".join(blocks) + "\n"


def latest_first(passages: Sequence[Passage], scenes: dict[int, str]) -> Iterator[list[str]]:
    """Each passage's lines, after the scene's name where that changes."""
    for number in reversed(range(len(passages))):
        passage = passages[number]
        earlier = next((p.channel for p in reversed(passages[max(0, number - 5) : number]) if p.channel), 0)
        moved = passage.channel != earlier and passage.channel in scenes
        yield [*([aside(f"In {scenes[passage.channel]}")] if moved else []), *lines_of(passage)]


def excerpt(passage: Passage, wanted: Sequence[str], names: Sequence[str]) -> str:
    """One line of prose, with the words that were searched for in bold."""
    words = plain(" ".join((passage.text, *(roll.told for roll in passage.rolls))), names).split()
    hits = [any(part.startswith(tuple(wanted)) for part in words_in(word)) for word in words]
    first = max(0, hits.index(True) - BEFORE) if any(hits) and len(words) > AROUND else 0
    shown, room = list[str](), LONGEST_EXCERPT
    for word, hit in zip(words[first : first + AROUND], hits[first:], strict=False):
        if room > 0:
            shown.append(strong(word[:room]) if hit else word[:room])
        room -= len(word) + 1
    text = "… " * bool(first) + " ".join(shown) + " …" * (room < -1 or first + len(shown) < len(words))
    if passage.kind in ("event", "roll"):
        return text + " 🔒" * (passage.only is not None)
    return f"{heading(passage)}{' ·' * bool(passage.kind == 'note' and text)} {text}".strip()
