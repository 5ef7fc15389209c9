"""Posts, chapters and notes as messages."""

import discord

from campaign.commands.reader import TableReader
from campaign.creatures.creature import Creature
from campaign.journal import portraits
from campaign.journal.writing import Text
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.outgoing import OutgoingMessage, Picture, Widget, card
from engine.errors import Refusal
from engine.hosting.journal import JournalStore, Passage
from engine.prose import aside, who
from services.sessions.journal_log import audience_of, heading

NARRATION, WHISPER = 0x8E6FD8, 0x5C6370
FIELD, TITLE = 190, 120
"""With the longest text and the most rolls, these keep a post within an embed's 6,000 characters."""


def require_fit(text: Text) -> Text:
    if (over := markup.length(markup.markdown(text.prose)) - markup.DESCRIPTION) > 0:
        raise Refusal(
            f"With its symbols, that is {over:,} characters too long for one message. Split it in two."
        )
    return text


def is_posted(passage: Passage) -> bool:
    """Whether a channel is shown the whole of it."""
    return passage.only is None and (passage.kind != "note" or passage.topic == "handout")


async def message_for(journal: JournalStore, table: TableReader, passage: Passage) -> OutgoingMessage:
    """All of it, for somebody who may read it."""
    if passage.kind == "chapter":
        text = f"{markup.markdown(heading(passage), table.session.names)}\n-# <t:{passage.at:.0f}:D>"
        return OutgoingMessage(text, rows=[_changing(table, passage, "Rename")])
    if passage.kind == "note":
        return await _note(journal, table, passage)
    return await _post(journal, table, passage)


def sealed(table: TableReader, passage: Passage, calls: tuple[int, ...] = ()) -> OutgoingMessage:
    """What the channel is shown of a whisper, or of a handout for some. It names only who it is between."""
    session = table.session
    sender = "The GM" if passage.author is None else who(passage.author)
    deed = "📜 {} has a handout for {}." if passage.kind == "note" else "🤫 {} whispers to {}."
    text = markup.markdown(deed.format(sender, audience_of(passage)), session.names)
    pings = tuple(user for seat in calls if (user := session.seats[seat].user))
    row = [button("Read", "journal_open", session.id, *passage.key, emoji="🔒")]
    return OutgoingMessage(" ".join((text, *map(markup.mention, pings))), rows=[row], pings=pings)


async def add_portrait(
    message: OutgoingMessage, journal: JournalStore, table: TableReader, speaker: Creature | None
) -> None:
    if message.embed and speaker and (portrait := await portraits.portrait_of(journal, table, speaker)):
        if isinstance(portrait, bytes):
            alt = markup.label(f"A portrait of {speaker.name}", table.session.names, TITLE)
            message.picture, portrait = Picture("portrait.webp", portrait, alt), "attachment://portrait.webp"
        message.embed.set_thumbnail(url=portrait)


def _changing(table: TableReader, passage: Passage, label: str) -> list[Widget]:
    which = table.session.id, *passage.key
    return [button(label, "journal_edit", *which), button("Remove", "journal_remove", *which)]


def _card(table: TableReader, passage: Passage, remarks: list[str]) -> discord.Embed:
    names, prose = table.session.names, aside("(removed)") if passage.removed else passage.text
    remarks = [*remarks, "edited" * (passage.edited and not passage.removed)]
    footer = markup.label(" · ".join(filter(None, remarks)), names, TITLE)
    return card(None, markup.fitted(prose, names, markup.DESCRIPTION), footer or None)


async def _post(journal: JournalStore, table: TableReader, post: Passage) -> OutgoingMessage:
    names, narrated = table.session.names, post.kind == "narration"
    player = "" if post.author is None or post.title == who(post.author) else who(post.author)
    whisper = "" if post.only is None else f"whispered to {audience_of(post)}"
    whisper += "; the GMs can read it" * bool(whisper and post.gms)
    embed = _card(table, post, [player, whisper])
    message = OutgoingMessage(embed=embed, rows=[] if post.removed else [_changing(table, post, "Correct")])
    name = markup.label(f"{'🎩 ' * narrated}{post.title}", names, TITLE)
    embed.set_author(name=name or "?")
    if narrated or whisper:
        embed.colour = discord.Colour(NARRATION if narrated else WHISPER)
    if not (narrated or post.removed):
        await add_portrait(message, journal, table, portraits.speaker_of(table, post))
    # A field cannot be typed, so what stands in one was rolled.
    told = [markup.fitted(roll.told, names, FIELD) for roll in post.rolls[:8]]
    for start in range(0, len(told), 4):
        embed.add_field(name="🎲 Rolled", value="\n".join(told[start : start + 4]), inline=False)
    return message


async def _note(journal: JournalStore, table: TableReader, note: Passage) -> OutgoingMessage:
    names = table.session.names
    author = "" if note.author is None else f"by {who(note.author)}"
    embed = _card(table, note, [f"For {audience_of(note)}", author])
    embed.set_author(name=(name := markup.label(heading(note), names, TITLE)))
    row = [*_changing(table, note, "Edit"), button("Readers", "note_readers", table.session.id, *note.key)]
    message = OutgoingMessage(embed=embed, rows=[row] if table.session.status == "playing" else [])
    if note.pictured and (whole := await journal.get(table.session.id, note.key, picture=True)):
        message.picture = Picture("handout.webp", whole.picture, name)
        embed.set_image(url="attachment://handout.webp")
    return message
