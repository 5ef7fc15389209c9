"""What anybody may look up about a game: its status, its log and its rules."""

from cogs import markup, standing
from cogs.base import Cog, started
from cogs.clicks import button
from cogs.lobby_card import lobby_note, pace_name
from cogs.note import Note, card
from cogs.private import choices_note
from cogs.reply import Reply
from cogs.table import board
from engine.chance import seed_hash
from engine.contract import AnyRules
from engine.prose import code, listing, who
from engine.shelf import find_game
from engine.snapshot import Snapshot

LOG_PAGE = 20
"""Revisions to a page of the log."""


class Reading(Cog):
    async def cog_load(self) -> None:
        self.parts.router.add(status=self.status, log=self.log, rules=self.rules)

    async def status(self, reply: Reply, session: int) -> None:
        await reply.send(await status_note(await self.named(reply, session), reply.person.id))

    async def log(self, reply: Reply, session: int, place: int) -> None:
        await reply.show(await log_note(self, await self.named(reply, session), reply.person.id, place))

    async def rules(self, reply: Reply, page: int, game: str) -> None:
        await reply.show(rules_note(find_game(self.host.shelf.catalogue, game), page))


async def status_note(snapshot: Snapshot, user: int) -> Note:
    """The board in words and as a picture, with the reader's own choices."""
    session = snapshot.session
    if not snapshot.saved:
        return lobby_note(snapshot)
    seat = session.seat_of(user)
    lines = list(snapshot.summary(seat).lines)
    if computers := [who(number) for number, held in enumerate(session.seats) if held.user is None]:
        lines.append(f"The computer plays {listing(computers)}.")
    if options := [option.label for option in snapshot.rules.options if option.id in session.options]:
        lines.append(f"Options: {listing(options)}.")
    if snapshot.rules.refereed:
        lines += [f"Pace: {pace_name(session.pace).lower()}.", *standing.remarks(session)]
    lines.append(f"Hash of the seed: {code(seed_hash(session.seed))}")
    if session.status == "over":
        lines.append(f"Seed: {code(session.seed)}")
    first, *more = markup.pages(lines, session.names, markup.CONTENT)
    note = choices_note(snapshot, seat)
    note.content, note.picture = first, await board(snapshot, seat)
    if not (snapshot.rules.refereed or snapshot.questions_for(seat)):
        note.embed = card(None, more[0]) if more else None
    elif note.embed:
        text = "\n\n".join([*more[:1], note.embed.description or ""])
        note.embed.description = text if markup.length(text) <= markup.DESCRIPTION else note.embed.description
        note.embed.set_footer(text=f"{snapshot.rules.title} · round {snapshot.round}")
    return note


async def log_note(cog: Cog, snapshot: Snapshot, user: int, place: int = 0) -> Note:
    """A page of what the reader saw happen.

    `place` is 0 for the latest page. Otherwise it is 100 times the last revision of a run of
    entries, plus how many pages back from the end of that run to read.
    """
    session = started(snapshot).session
    last, back = divmod(place, 100)
    last = min(last, session.revision) or session.revision
    first = max(1, last - LOG_PAGE + 1)
    lines = snapshot.story(await cog.host.store.entries(session.id, first, last), session.seat_of(user))
    pages = markup.pages(lines or ["Nothing happened here."], session.names, markup.DESCRIPTION)
    back = min(back, len(pages) - 1)
    row = []
    if back + 1 < len(pages) or first > 1:
        older = last * 100 + back + 1 if back + 1 < len(pages) else (first - 1) * 100
        row.append(button("Older", "log", session.id, older))
    if back or last < session.revision:
        row.append(
            button("Newer", "log", session.id, last * 100 + back - 1 if back else (last + LOG_PAGE) * 100)
        )
    return Note(embed=card(f"{snapshot.rules.title}: log", pages[-1 - back]), rows=[row] if row else [])


def rules_note(game: type[AnyRules], page: int = 0) -> Note:
    options = [f"Option: {option.label}. {option.about}" for option in game.options]
    paragraphs = (f"{paragraph}\n" for paragraph in (*game.manual.split("\n\n"), *options))
    pages = markup.pages(paragraphs, (), markup.DESCRIPTION)
    page %= len(pages)
    turn = button(f"Next page ({page + 1} of {len(pages)})", "rules", page + 1, game.id)
    return Note(embed=card(game.title, pages[page].rstrip()), rows=[[turn]] if len(pages) > 1 else [])
