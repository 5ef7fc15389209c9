"""A player's hand, in private: every card in a menu, and each with the buttons that play it."""

from collections.abc import Sequence
from typing import get_args

import discord

from cogs import markup
from cogs.clicks import button, custom_id
from cogs.note import Note, Widget
from cogs.open.base import TableCog
from cogs.open.desk import Seen
from cogs.open.panels import GO, boxed
from cogs.reply import Reply
from engine.errors import Refusal
from engine.prose import aside, count, strong
from engine.snapshot import Snapshot
from games.open.card_events import Spot, card_line
from games.open.hands import Put
from games.open.rules import OpenTable, QuickDeck

SPOTS: tuple[Spot, ...] = get_args(Spot)
_LABELS: dict[Spot, str] = {
    "table": "Play",
    "face down": "Face down",
    "discards": "Discard",
    "top": "Top of deck",
    "bottom": "Bottom",
}


def in_order(cards: Sequence[str]) -> list[str]:
    """As their decks list them, which sorts playing cards by suit and rank."""
    return sorted(cards, key=lambda card: (card.rpartition(".")[0], int(card.rpartition(".")[2])))


def lead_of(seen: Seen, lines: Sequence[str]) -> str:
    return "".join(markup.pages(lines, seen.session.names, markup.CONTENT)[:1])


def hand_note(seen: Seen, page: int = 0, lead: Sequence[str] = ()) -> Note:
    me, kit, session = seen.view.me, seen.kit, seen.session.id
    cards = in_order(me.hand) + me.face_down
    pages = -(-len(cards) // markup.OPTIONS) or 1
    page %= pages
    part = cards[page * markup.OPTIONS :][: markup.OPTIONS]
    lines = [
        ("🂠 " if card in me.face_down else "") + card_line(kit, card, min(300, 1000 // len(part)))
        for card in part
    ]
    lines = lines or ["You hold no cards. /draw takes one, if you choose to: hand."]
    if me.glimpse:
        lines.append(f"👁️ From the top of the deck: {kit.named(me.glimpse[:10])}")
    rows: list[list[Widget]] = []
    if part:
        options = [
            discord.SelectOption(
                label=markup.label(kit.card(card).name, (), markup.OPTION_TEXT),
                value=card,
                description=markup.label(" ".join(kit.card(card).text.split()), (), markup.OPTION_TEXT)
                or None,
            )
            for card in part
        ]
        menu = custom_id("open_card", session, page, 0)
        rows.append([discord.ui.Select(custom_id=menu, placeholder="Choose a card", options=options)])
    if pages > 1:
        rows.append([button(f"More cards ({page + 1} of {pages})", "open_hand", session, page + 1)])
    return Note(lead_of(seen, lead), boxed(seen, f"Your hand: {count(len(me.hand), 'card')}", lines), rows)


def card_note(seen: Seen, card: str) -> Note:
    face = seen.kit.card(card)
    fields = (f"{aside(heading)}: {value}" for heading, value in face.fields.items())
    embed = boxed(seen, None, [strong(face.name), *face.text.splitlines(), *fields])
    return Note(embed=embed.set_image(url=face.picture or None))


class Hand(TableCog):
    async def cog_load(self) -> None:
        self.parts.router.add(open_hand=self.looking, open_card=self.choosing, open_put=self.putting)
        self.parts.handlers[OpenTable.id, "hand"] = self.parts.handlers[QuickDeck.id, "hand"] = self.asking

    async def asking(self, reply: Reply, snapshot: Snapshot) -> None:
        await reply.send(hand_note(Seen(snapshot, reply.person.id, reply.channel)))

    async def looking(self, reply: Reply, session: int, page: int) -> None:
        await reply.show(hand_note(await self.clicked(reply, session), page))

    async def choosing(self, reply: Reply, session: int, page: int, card: str) -> None:
        seen = await self.clicked(reply, session)
        me = seen.view.me
        if card not in me.hand + me.face_down:
            await reply.show(hand_note(seen, page, ["You no longer hold that card."]))
            return
        spots = [spot for spot in SPOTS if spot != "face down" or card in me.hand]
        row = [button(_LABELS[spot], "open_put", session, page, SPOTS.index(spot), card) for spot in spots]
        if isinstance(row[0], discord.ui.Button):
            row[0].style = GO
        note = card_note(seen, card)
        note.rows = [row, [button("Back", "open_hand", session, page)]]
        await reply.show(note)

    async def putting(self, reply: Reply, session: int, page: int, spot: int, card: str) -> None:
        def put(desk: Seen) -> Put:
            # An order can move a card that lies face up too, which a second click must not.
            if card not in desk.view.me.hand + desk.view.me.face_down:
                raise Refusal("You no longer hold that card.")
            return Put(card, SPOTS[spot % len(SPOTS)])

        done = await self.give(reply, await self.clicked(reply, session), put)
        await reply.show(hand_note(done.seen, page, done.story))
