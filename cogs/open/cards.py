"""The `/deck` commands that handle single cards."""

from collections.abc import Iterable
from typing import Literal

import discord
from discord import app_commands

from cogs import markup
from cogs.loader import under
from cogs.note import Note
from cogs.open import naming
from cogs.open.base import TableCog
from cogs.open.desk import Desk, Seen
from cogs.open.hand import card_note, in_order
from cogs.open.naming import Choices, Typed
from cogs.open.panels import boxed
from cogs.reply import Reply, replying
from decks.content import key_of
from engine.errors import Refusal
from games.open import hands, words
from games.open.card_events import Spot

EVERYTHING = "Everything on the table"


def _held(seen: Seen) -> list[str]:
    return in_order(seen.view.me.hand) + seen.view.me.face_down


def _movable(seen: Seen) -> list[str]:
    return [*_held(seen), *reversed(seen.view.face_up)]


def _lying(seen: Seen) -> list[str]:
    discards = (card for deck in seen.view.decks.values() for card in reversed(deck.discards))
    return [*reversed(seen.view.face_up), *discards]


def _card(seen: Seen, typed: str, cards: list[str], missing: str = "You hold no card") -> str:
    """Autocomplete gives an id, since two cards can share a name."""
    if typed in cards:
        return typed
    return naming.pick(typed, {card: seen.kit.card(card).name for card in cards}, missing)


def _offer(seen: Seen, cards: Iterable[str], typed: str) -> Choices:
    faces = ((card, seen.kit.card(card)) for card in cards)
    named = ((card, face) for card, face in faces if key_of(typed) in key_of(face.name))
    found: dict[str, str] = {}
    for card, face in named:
        label = " · ".join(filter(None, (face.name, " ".join(face.text.split()))))
        found.setdefault(markup.label(label, (), markup.OPTION_TEXT), card)
        if len(found) == markup.OPTIONS:
            break
    return [app_commands.Choice(name=label, value=card) for label, card in found.items()]


class Cards(TableCog):
    async def cog_load(self) -> None:
        self.parts.router.add(open_reveal=self.revealing)

    async def revealing(self, reply: Reply, session: int) -> None:
        await self.order(reply, await self.clicked(reply, session), lambda desk: hands.Reveal())

    async def _in_hand(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction, quick=True)
        return _offer(seen, _held(seen), typed) if seen else []

    async def _to_move(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction, quick=True)
        return _offer(seen, _movable(seen), typed) if seen else []

    async def _to_discard(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction, quick=True)
        everything = naming.offer([EVERYTHING], typed) if seen and seen.view.face_up else []
        return [*everything, *await self._to_move(interaction, typed)][: markup.OPTIONS]

    async def _face_up(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction, quick=True)
        return _offer(seen, _lying(seen), typed) if seen else []

    async def _known(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction, quick=True)
        return _offer(seen, _held(seen) + _lying(seen), typed) if seen else []

    async def _put(self, reply: Reply, typed: str, spot: Spot) -> None:
        def put(desk: Desk) -> hands.Put:
            if spot in ("table", "face down"):
                return hands.Put(_card(desk, typed, _held(desk)), spot)
            return hands.Put(_card(desk, typed, _movable(desk), "Your hand and the table have no card"), spot)

        await self.order(reply, await self.table(reply, quick=True), put)

    @app_commands.command(description="Play a card from your hand onto the table", extras=under("deck"))
    @app_commands.describe(card="One that you hold", face_down="Keep it hidden until /deck reveal")
    @app_commands.autocomplete(card=_in_hand)
    async def play(self, interaction: discord.Interaction, card: Typed, face_down: bool = False) -> None:
        async with replying(interaction) as reply:
            await self._put(reply, card, "face down" if face_down else "table")

    @app_commands.command(description="Discard a card, or everything on the table", extras=under("deck"))
    @app_commands.describe(card="One that you hold, or that is on the table")
    @app_commands.autocomplete(card=_to_discard)
    async def discard(self, interaction: discord.Interaction, card: Typed) -> None:
        async with replying(interaction) as reply:
            if key_of(card) == key_of(EVERYTHING):
                await self.order(reply, await self.table(reply, quick=True), lambda desk: hands.ClearTable())
            else:
                await self._put(reply, card, "discards")

    @app_commands.command(name="return", description="Put a card back in its deck", extras=under("deck"))
    @app_commands.describe(card="One that you hold, or that is on the table", to="Which end of the deck")
    @app_commands.autocomplete(card=_to_move)
    async def put_back(
        self, interaction: discord.Interaction, card: Typed, to: Literal["top", "bottom"] = "top"
    ) -> None:
        async with replying(interaction) as reply:
            await self._put(reply, card, to)

    @app_commands.command(
        name="give", description="Give a card to another player, unseen", extras=under("deck")
    )
    @app_commands.describe(card="One that you hold", player="Who is to have it")
    @app_commands.autocomplete(card=_in_hand)
    async def give_card(self, interaction: discord.Interaction, card: Typed, player: discord.User) -> None:
        def give(desk: Desk) -> hands.GiveCard:
            return hands.GiveCard(
                _card(desk, card, desk.view.me.hand), desk.player(player.id, player.display_name)
            )

        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply, quick=True), give)

    @app_commands.command(
        description="Take a card from a player at random, or one that is face up", extras=under("deck")
    )
    @app_commands.describe(player="Whose hand to take from", card="One on the table or among the discards")
    @app_commands.autocomplete(card=_face_up)
    async def take(
        self, interaction: discord.Interaction, player: discord.User | None = None, card: Typed | None = None
    ) -> None:
        def take(desk: Desk) -> hands.TakeCard | hands.PickUp:
            if player and not card:
                return hands.TakeCard(desk.player(player.id, player.display_name))
            if card and not player:
                return hands.PickUp(
                    _card(desk, card, _lying(desk), "The table and the discards have no card")
                )
            raise Refusal("Name either a player to take from at random, or a card that lies face up.")

        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply, quick=True), take)

    @app_commands.command(
        description="Turn up your face-down cards. The GM turns up everybody's", extras=under("deck")
    )
    async def reveal(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply, quick=True), lambda desk: hands.Reveal())

    @app_commands.command(description="See the decks and the table, or read one card", extras=under("deck"))
    @app_commands.describe(card="One that you hold, or that lies face up")
    @app_commands.autocomplete(card=_known)
    async def show(self, interaction: discord.Interaction, card: Typed | None = None) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply, quick=True)
            if card:
                await reply.send(
                    card_note(seen, _card(seen, card, _held(seen) + _lying(seen), "You see no card"))
                )
            else:
                await reply.send(Note(embed=boxed(seen, "Cards", words.deck_lines(seen.kit, seen.view))))
