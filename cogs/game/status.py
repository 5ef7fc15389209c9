"""What anybody may look up about a game: its status, its log and its rules."""

from collections.abc import Container, Sequence

from cogs.game.moves import game_meant
from cogs.messages import footer, markup
from cogs.messages.buttons import button
from cogs.messages.lobby_message import lobby_message, pace_name
from cogs.messages.outgoing import OutgoingMessage, card
from cogs.messages.private_messages import choices_message
from cogs.messages.table_message import board
from cogs.platform.cog import Cog, started
from cogs.platform.reply import Reply
from cogs.platform.visibility import as_seen, entries_for
from engine.chance import seed_hash
from engine.contract import GameInfo
from engine.hosting.notices import NO_GM
from engine.hosting.snapshot import Snapshot
from engine.hosting.wait_notices import deadline_words
from engine.prose import code, listing, strong, who

LOG_PAGE = 20
"""Revisions to a page of the log."""


class Status(Cog):
    async def click_status(self, reply: Reply, snapshot: Snapshot) -> None:
        await _send_status(reply, snapshot)

    async def click_log(self, reply: Reply, snapshot: Snapshot, place: int) -> None:
        await reply.show(await log_message(snapshot, reply, place))

    async def click_rules(self, reply: Reply, page: int, game: str) -> None:
        await reply.show(rules_message(await info_of(self, reply, game), page))


async def info_of(cog: Cog, reply: Reply, name: str) -> GameInfo:
    """The channel's own game comes first, as it keeps the rules that it began with."""
    here = await cog.host.readable_in(reply.channel, reply.parent)
    return (
        here.info
        if here and here.info.id == name
        else (await cog.app.games.find(reply.place.guild, name)).info
    )


async def show_status(cog: Cog, reply: Reply) -> None:
    await _send_status(reply, await game_meant(cog, reply, watching=True))


async def _send_status(reply: Reply, snapshot: Snapshot) -> None:
    session = await as_seen(reply, snapshot)
    channels = {reply.channel, *(asked.channel for asked in session.asked if asked.channel)}
    await reply.send(await status_message(snapshot, reply.person.id, session.awaited_seats, channels))


async def status_message(
    snapshot: Snapshot, user: int, awaited: Sequence[int] = (), channels: Container[int] = ()
) -> OutgoingMessage:
    """The board in words and as a picture, with the reader's own choices.

    Of an open table it tells what goes on in `channels`, and that these seats are `awaited`.
    """
    session = snapshot.session
    if not snapshot.saved:
        return lobby_message(snapshot)
    seat = session.seat_of(user)
    lines, refereed = list(snapshot.summary(seat, channels).lines), snapshot.rules.refereed
    if not refereed:
        gms = listing(who(session.require_seat(gm)) for gm in session.gms)
        lines.insert(0, f"🎩 GM: {gms}" if gms else f"🎩 {NO_GM}")
    elif computers := [who(number) for number, held in enumerate(session.seats) if held.user is None]:
        lines.append(f"The computer plays {listing(computers)}.")
    if options := [option.label for option in snapshot.info.options if option.id in session.options]:
        lines.append(f"Options: {listing(options)}.")
    if snapshot.info.deck:
        lines.append(f"Deck: {strong(snapshot.info.deck)}.")
    if refereed:
        lines += [f"Pace: {pace_name(session.pace).lower()}.", *footer.remarks(session)]
    elif session.status == "playing":
        lines += ["⏸️ The table is paused."] * bool(session.pause)
        lines += [f"⏳ {deadline_words(session.pace.limit, session.pace.lapse)}"] * bool(session.pace.limit)
        if awaited:
            lines.append(f"Waiting for {listing(map(who, awaited))}. /games says where.")
    lines.append(f"Hash of the seed: {code(seed_hash(session.dice_seed))}")
    if session.status == "over" and refereed:
        lines.append(f"Seed: {code(session.seed)}")
    first, *more = markup.pages(lines, session.names, markup.CONTENT)
    message = choices_message(snapshot, seat)
    message.content, message.picture = first, await board(snapshot, seat)
    if not refereed:
        message.embed = card(None, more[0]) if more else None
    elif message.embed:
        text = "\n\n".join([*more[:1], message.embed.description or ""])
        message.embed.description = (
            text if markup.length(text) <= markup.DESCRIPTION else message.embed.description
        )
        message.embed.set_footer(text=f"{snapshot.info.title} · round {snapshot.round}")
    return message


async def log_message(snapshot: Snapshot, reply: Reply, place: int = 0) -> OutgoingMessage:
    """A page of what the reader saw happen.

    `place` is 0 for the latest page. Otherwise it is 100 times the last revision of a run of
    entries, plus how many pages back from the end of that run to read.
    """
    session = started(snapshot).session
    last, back = divmod(place, 100)
    last = min(last, session.revision) or session.revision
    first = max(1, last - LOG_PAGE + 1)
    # A seat that changed hands left a quote, and in the earliest sessions, no other trace but the log's.
    passed_on = snapshot.rules.refereed and session.quotes
    entries = await entries_for(reply, snapshot, first, session.revision if passed_on else last)
    seat = session.seat_of(reply.person.id)
    lines = snapshot.story((e for e in entries if e.revision <= last), seat, later=entries)
    while not lines and not place and first > 1:
        # Steps through a menu tell nothing, so the latest page reaches back to what does.
        first = max(1, first - LOG_PAGE)
        earlier = await entries_for(reply, snapshot, first, first + LOG_PAGE - 1)
        lines = snapshot.story(earlier, seat, later=entries)
        last = first + LOG_PAGE - 1 if lines else last
    pages = markup.pages(lines or ["Nothing happened here."], session.names, markup.DESCRIPTION)
    back = min(back, len(pages) - 1)
    row = []
    if back + 1 < len(pages) or first > 1:
        older = last * 100 + back + 1 if back + 1 < len(pages) else (first - 1) * 100
        row.append(button("Older", "log", session.id, older))
    if back or (place and last < session.revision):
        row.append(
            button("Newer", "log", session.id, last * 100 + back - 1 if back else (last + LOG_PAGE) * 100)
        )
    return OutgoingMessage(
        embed=card(f"{snapshot.info.title}: log", pages[-1 - back]), rows=[row] if row else []
    )


def rules_message(game: GameInfo, page: int = 0) -> OutgoingMessage:
    options = [f"Option: {option.label}. {option.about}" for option in game.options]
    paragraphs = (f"{paragraph}\n" for paragraph in (*game.manual.split("\n\n"), *options))
    pages = markup.pages(paragraphs, (), markup.DESCRIPTION)
    page %= len(pages)
    turn = button(f"Next page ({page + 1} of {len(pages)})", "rules", page + 1, game.id)
    return OutgoingMessage(
        embed=card(game.title, pages[page].rstrip()), rows=[[turn]] if len(pages) > 1 else []
    )
