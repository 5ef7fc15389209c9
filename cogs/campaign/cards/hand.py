"""A player's hand, in private: every card in a menu, and each with the buttons that play it."""

from collections.abc import Sequence
from typing import get_args

import discord

from campaign.cards.commands import in_order, put_held
from campaign.cards.events import Spot, card_line
from campaign.commands.reader import TableReader
from cogs.campaign.base import TableCog
from cogs.campaign.characters.dashboard import dashboard
from cogs.campaign.menus import Option, menus
from cogs.campaign.panels import GO, boxed, overflow
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.reply import Reply
from engine.prose import aside, count, strong

SPOTS: tuple[Spot, ...] = get_args(Spot)
_LABELS: dict[Spot, str] = {
    "table": "Play",
    "face down": "Face down",
    "discards": "Discard",
    "top": "Top of deck",
    "bottom": "Bottom",
}


def lead_of(table: TableReader, lines: Sequence[str]) -> str:
    return "".join(markup.pages(lines, table.session.names, markup.CONTENT)[:1])


def hand_message(table: TableReader, page: int = 0, lead: Sequence[str] = ()) -> OutgoingMessage:
    me, content, session = table.view.me, table.content, table.session.id
    cards = in_order(me.hand) + me.face_down
    pages = -(-len(cards) // markup.OPTIONS) or 1
    page %= pages
    part = cards[page * markup.OPTIONS :][: markup.OPTIONS]
    lines = [
        ("🂠 " if card in me.face_down else "") + card_line(content, card, min(300, 1000 // len(part)))
        for card in part
    ]
    above, own_rows = dashboard(table)
    if not lines and not (above and table.view.system):
        lines = ["You hold no cards. /draw takes one, if you choose to: hand."]
    if me.glimpse:
        lines.append(f"👁️ From the top of the deck: {content.named(me.glimpse[:10])}")
    faces = {card: content.card(card) for card in part}
    options = [Option(face.name, card, " ".join(face.text.split())) for card, face in faces.items()]
    rows = menus(table, "Choose a card", options, "open_card", session, page)
    if pages > 1:
        rows.append([button(f"More cards ({page + 1} of {pages})", "open_hand", session, page + 1)])
    title = f"Your hand: {count(len(me.hand), 'card')}" if lines else None
    return OutgoingMessage(lead_of(table, lead), boxed(table, title, [*above, *lines]), rows + own_rows)


def card_messages(table: TableReader, card: str) -> list[OutgoingMessage]:
    """More than one if its text is long."""
    face = table.content.card(card)
    fields = (f"{aside(heading)}: {value}" for heading, value in face.fields.items())
    lines = [strong(face.name), *face.text.splitlines(), *fields]
    embed = boxed(table, None, lines).set_image(url=face.picture or None)
    return [OutgoingMessage(embed=embed), *overflow(table, lines)]


class Hand(TableCog):
    async def click_open_hand(self, reply: Reply, table: TableReader, page: int) -> None:
        await reply.show(hand_message(table, page))

    async def click_open_card(self, reply: Reply, table: TableReader, page: int, card: str) -> None:
        me = table.view.me
        if card not in me.hand + me.face_down:
            await reply.show(hand_message(table, page, ["You no longer hold that card."]))
            return
        spots = [spot for spot in SPOTS if spot != "face down" or card in me.hand]
        row = [
            button(_LABELS[spot], "open_put", table.session.id, page, SPOTS.index(spot), card)
            for spot in spots
        ]
        if isinstance(row[0], discord.ui.Button):
            row[0].style = GO
        message, *rest = card_messages(table, card)
        message.rows = [row, [button("Back", "open_hand", table.session.id, page)]]
        await reply.show(message)
        for more in rest:
            await reply.send(more)

    async def click_open_put(self, reply: Reply, table: TableReader, page: int, spot: int, card: str) -> None:
        done = await self.submit(reply, table, put_held, card, SPOTS[spot % len(SPOTS)])
        await reply.show(hand_message(done.table, page, done.story))
