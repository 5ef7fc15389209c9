"""The `/gm` commands for a refereed game."""

import discord

from cogs.game.moves import choice_suggestions, offered
from cogs.platform.cog import Choices, Cog, find_seat, started, suggestions
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from engine.contract import SKIP, Adjustment, Choice
from engine.errors import Refusal
from engine.hosting.snapshot import Snapshot
from engine.prose import listing, plain, strong
from services.sessions import gm
from services.sessions.due_work import computer_choice


class Gm(Cog):
    async def _presiding(self, reply: Reply) -> Snapshot:
        snapshot = started(await self.here(reply))
        gm.require_gm(snapshot.session, reply.person)
        return snapshot

    @slash(
        "gm act",
        "In a refereed game, make a move for an absent player",
        seat=("Whose move, if several are awaited", Cog.seat_suggestions),
        choice="The move, if not the computer's pick",
    )
    async def act(self, reply: Reply, seat: str | None = None, choice: str | None = None) -> None:
        snapshot = await self._presiding(reply)
        session = snapshot.session
        asking = snapshot.questions if seat is None else snapshot.questions_for(find_seat(session, seat))
        if not asking:
            raise Refusal("The game is not waiting for that.")
        if choice is None:
            number, question = next(iter(asking.items()))
            picked = await computer_choice(snapshot, question)
        else:
            public = [(n, c) for n, c in _public_choices(snapshot) if n in asking]
            number, picked = _find_choice(snapshot, public, choice)
        await self.change(reply, session.id, lambda draft, person: gm.act_for(draft, person, number, picked))

    @slash(
        "gm adjust",
        "In a refereed game, move a pawn, give a card...",
        what="The adjustment",
        seat=("For whom", Cog.seat_suggestions),
        value="The space, card or amount",
    )
    async def adjust(self, reply: Reply, what: str, seat: str, value: str = "") -> None:
        snapshot = await self._presiding(reply)
        known, wanted = _adjustments_of(snapshot), what.strip().casefold()
        found = next((one for one in known if wanted in (one.id, one.label.casefold())), None)
        if found is None:
            ids = listing((one.id for one in known), "or") or "none"
            raise Refusal(f"{snapshot.info.title} has no adjustment called {strong(what)}. It has {ids}.")
        if found.value and not value:
            raise Refusal(f"Give a value too: {found.value}.")
        number = find_seat(snapshot.session, seat)
        await self.change(reply, snapshot.session.id, lambda d, p: gm.adjust(d, p, found.id, number, value))

    @act.autocomplete("choice")
    async def _choices(self, interaction: discord.Interaction, typed: str) -> Choices:
        snapshot = await self.peek(interaction)
        return choice_suggestions(snapshot, _public_choices(snapshot), typed) if snapshot else []

    @adjust.autocomplete("what")
    async def _adjustments(self, interaction: discord.Interaction, typed: str) -> Choices:
        snapshot = await self.peek(interaction)
        known = _adjustments_of(snapshot)
        return suggestions(typed, ((f"{a.label} ({a.value})" if a.value else a.label, a.id) for a in known))

    @adjust.autocomplete("value")
    async def _values(self, interaction: discord.Interaction, typed: str) -> Choices:
        snapshot = await self.peek(interaction)
        values = (
            snapshot.rules.suggest(snapshot.view(None), interaction.namespace.what or "") if snapshot else ()
        )
        return suggestions(typed, ((value, value) for value in values))


def _adjustments_of(snapshot: Snapshot | None) -> tuple[Adjustment, ...]:
    return snapshot.rules.adjustments if snapshot else ()


def _public_choices(snapshot: Snapshot) -> list[tuple[int, Choice]]:
    """A GM may be playing too, and so sees nobody's secret choices."""
    seats = dict.fromkeys(question.seat for question in snapshot.asking)
    return [
        (number, choice) for seat in seats for number, choice in offered(snapshot, seat) if not choice.private
    ]


def _find_choice(snapshot: Snapshot, choices: list[tuple[int, Choice]], typed: str) -> tuple[int, str]:
    wanted, names = typed.strip().casefold(), snapshot.session.names
    for number, choice in choices:
        if wanted in (f"{number}:{choice.id}".casefold(), plain(choice.label, names).casefold()):
            return number, choice.id
    raise Refusal(
        f"{strong(typed[:100])} is not one of the public choices now. Leave it out, and the computer picks."
    )


async def skip_turn(cog: Cog, reply: Reply) -> None:
    snapshot = started(await cog.here(reply))
    gm.require_gm(snapshot.session, reply.person)
    if SKIP not in _adjustments_of(snapshot) or not snapshot.asking:
        raise Refusal("There is no turn to skip here.")
    seat = snapshot.asking[0].seat
    await cog.change(reply, snapshot.session.id, lambda d, p: gm.adjust(d, p, SKIP.id, seat, ""))
