"""Speaking as a character, narrating, whispering, and the free rolls that are made at a table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from campaign.commands import naming
from campaign.commands.builder import OrderBuilder
from campaign.commands.reader import TableReader
from campaign.core.orders import TableOrder
from campaign.creatures.creature import Creature
from campaign.creatures.state import CreatureState
from campaign.journal.writing import Read, Text
from campaign.rolls import sheet_rolls
from campaign.scenes import commands as posts
from decks.content import key_of
from engine import dice
from engine.dice.reading.cursor import NoDice
from engine.errors import Refusal, Stale
from engine.hosting.journal import FIRST_PART, JournalStore, Passage, Reader
from engine.hosting.notices import Corrected
from engine.prose import one_line, strong, who
from services.people.rolls import Audience

LONGEST_NAME = 80
LATELY = 300
"""How many posts back an NPC is remembered by having spoken."""


def bodiless(name: str) -> Creature:
    """An NPC. With no name, it is somebody who speaks as themselves."""
    return Creature(0, name, None, CreatureState())


def cast(table: TableReader, *, hidden: bool = True) -> list[Creature]:
    """The characters, and then the monsters and pets of this channel's fight."""
    characters = [Creature.of(number, each) for number, each in table.view.characters.items()]
    return characters + [
        each for each in table.fighters if not each.character and (hidden or not each.hidden)
    ]


class Npcs(NamedTuple):
    names: Sequence[str] = ()
    """Those that the GMs have lately spoken in, given a portrait or written a note on."""
    pictured: Sequence[str] = ()


async def npcs(journal: JournalStore, table: TableReader, reader: Reader, pictured: Sequence[str]) -> Npcs:
    session, people = table.session, set(table.players().values())
    lately = await journal.latest(session.id, reader, ["speech"], LATELY)
    found = [*reversed(lately), *filter(reader.may_read, await journal.labelled(session.id, ["note:person"]))]
    gms = {session.seat_of(user) for user in session.gms}
    names = dict.fromkeys((*(table.text(each.title) for each in found if each.author in gms), *pictured))
    return Npcs([name for name in names if name not in people], pictured)


def voices(table: TableReader, npcs: Npcs) -> list[str]:
    """Whom the person may speak as. A hidden monster is not offered, as a slip would give it away."""
    own = (each for each in cast(table, hidden=False) if table.view.me.gm or each.seat == table.view.seat)
    return [*(table.text(each.name) for each in own), *npcs.names]


def speaker(table: TableReader, typed: str | None, npcs: Npcs) -> Creature:
    """By default, the character being played. Only a GM can make up a name."""
    known = cast(table)
    if not (typed := one_line(typed or "")):
        playing = (each for each in known if each.id == table.view.me.character)
        return next(playing, bodiless(""))
    if not table.view.me.gm:
        names = {number: table.text(each.name) for number, each in enumerate(known)}
        found = known[naming.pick(typed, names, "Only the GM speaks as an NPC, and you have no character")]
        if found.seat is None or found.seat != table.view.seat:
            raise Refusal(table.spelt_out(f"{found.name} is not yours to speak for."))
        return found
    # An NPC with a portrait stays the GM's, whatever a player goes on to call a character.
    theirs = set(map(key_of, npcs.pictured))
    names = {
        number: table.text(each.name)
        for number, each in enumerate(known)
        if each.seat in (None, table.view.seat) or key_of(table.text(each.name)) not in theirs
    }
    if (number := naming.same(naming.unquoted(typed)[0], names)) is not None:
        return known[number]
    name = naming.meant(typed, voices(table, npcs), "NPC")
    if len(name) > LONGEST_NAME or not name.strip():
        raise Refusal(f"A name needs from 1 to {LONGEST_NAME} characters.")
    number = naming.same(name, names)
    return bodiless(strong(name)) if number is None else known[number]


def narrator() -> Creature:
    return bodiless("")


def dice_of(table: TableReader, speaker: Creature, saved: Mapping[str, str], systems: dice.Systems) -> Read:
    """Reads a roll as `/roll` would for whoever plays the speaker."""
    if speaker.character is None:
        macros = {**saved, **sheet_rolls.figures(table, speaker)}
    else:
        macros = table.macros(saved, speaker.id)

    def read(typed: str) -> dice.Command:
        try:
            return dice.check(sheet_rolls.read(table, typed, macros, speaker), macros, systems)
        except NoDice:
            if speaker.id == table.view.me.character:
                sheet_rolls.explain_unknown(table, typed)
            raise

    return read


def say(
    table: OrderBuilder, speaker: Creature, text: Text, to: int | None, ping: bool = False
) -> TableOrder | None:
    """`to` is the seat that it is whispered to. The GMs can read every whisper."""
    if speaker.character is not None:
        table.own_sheet(speaker.id)
    if to is not None and to not in table.view.players:
        raise Refusal("That player is not at this table.")
    if to == table.seat:
        raise Refusal("Whisper to somebody else. For your own eyes, there is /journal note.")
    post = Passage(
        kind="speech", channel=table.channel, author=table.seat, title=speaker.name or who(table.seat)
    )
    if to is None:
        table.draft.write(text.put_in(post))
        return posts.answered(table)
    awake = table.session.seats[to].hours.is_awake(table.draft.now)
    whisper = replace(post, only=(table.seat, to), gms=True)
    table.draft.write(text.put_in(whisper), calls=(to,) if ping and awake else ())
    return None


def narrate(table: OrderBuilder, text: Text) -> TableOrder | None:
    table.require_gm()
    post = Passage(kind="narration", channel=table.channel, author=table.seat, title=who(table.seat))
    table.draft.write(text.put_in(post))
    return posts.answered(table)


def log_roll(table: OrderBuilder, told: str, audience: Audience) -> TableOrder | None:
    only = None if audience == "everyone" else (table.seat,)
    roll = Passage(kind="roll", channel=table.channel, author=table.seat, text=told)
    table.draft.write(replace(roll, only=only, gms=audience == "gm"))
    return posts.answered(table) if only is None else None


def log_reveal(table: OrderBuilder, told: str, roller: int) -> None:
    if (seat := table.session.seat_of(roller)) is None:
        raise Refusal("An onlooker's roll is no part of the story.")
    text = f"{told} (rolled in secret, and now revealed)"
    table.draft.write(Passage(kind="roll", channel=table.channel, author=seat, text=text))


def is_a_former_gms(table: TableReader, passage: Passage) -> bool:
    """What somebody wrote for the table while they were its GM stays with the table when they step down."""
    if passage.author is None or table.session.seats[passage.author].user in table.session.gms:
        return False
    return bool(passage.by_gm) and passage.outlasts_author("gm")


def is_own(table: TableReader, passage: Passage) -> bool:
    return (
        table.view.seat is not None
        and passage.author == table.view.seat
        and not is_a_former_gms(table, passage)
    )


def require_author(table: TableReader, passage: Passage | None, *, or_gm: bool = False) -> Passage:
    """A post, a chapter or a note that the person may change."""
    if passage is None or passage.removed or passage.kind in ("event", "roll", "portrait"):
        raise Stale("That is no longer in the journal.")
    if passage.part >= FIRST_PART:
        raise Refusal("That was narrated before the table had a journal, and cannot be changed.")
    mine = is_own(table, passage)
    if not mine and passage.author is not None and passage.author == table.view.seat:
        raise Refusal("You wrote that as a GM, so it is the table's. Ask a present GM to remove it.")
    if not (mine or (or_gm and table.view.me.gm)):
        raise Refusal(
            "Only its author or a GM can remove that." if or_gm else "Only its author can correct that."
        )
    first_gm = table.session.seat_of(table.session.gms[0]) if table.session.gms else None
    if not mine and passage.author is not None and passage.author == first_gm:
        raise Refusal("That is the first GM's, and only they can remove it.")
    return passage


class Shown(NamedTuple):
    """Where a channel shows a passage whole."""

    channel: int
    message: int


def change(table: OrderBuilder, passage: Passage, shown: Shown | None) -> None:
    """Save a new version. If it came in a file it is now the table's own, and no undo takes it out."""
    by_gm = True if table.view.me.gm and passage.author == table.seat else passage.by_gm
    table.draft.journal.changed.append(replace(passage, undoable=False, by_gm=by_gm))
    if shown:
        table.draft.add_notice(Corrected(*passage.key, shown.message, shown.channel))


def without_words(post: Passage) -> Passage:
    """A post leaves its rolls behind, so that a bad one cannot be taken back."""
    if post.kind not in ("speech", "narration"):
        return post.gone()
    rolls = tuple(replace(roll, typed="") for roll in post.rolls)
    return replace(post, text="", typed="", rolls=rolls, removed=True)


def remove(table: OrderBuilder, passage: Passage, shown: Shown | None) -> None:
    change(table, without_words(passage), shown)
