"""Making moves: the table's buttons, the verbs' choices and `/choose`."""

from collections.abc import Sequence

import discord
from discord import app_commands

from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.daily_results import DailyMessages
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.private_messages import awaited_line, choices_message, hand_message, play_message
from cogs.messages.table_message import board
from cogs.platform.cog import Choices, Cog, let_in, seat_in, suggestions
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from engine.contract import Choice, Verb
from engine.errors import Refusal, Stale
from engine.hosting.snapshot import Snapshot
from engine.prose import named, plain, strong, who

_NOTHING_TO: dict[Verb, str] = {
    "roll": "You have nothing to roll for now. For a free roll, give /roll some dice, such as 2d6+3.",
    "draw": "You have no card to draw now.",
    "duel": "You have no duel to fight now.",
    "shop": "There is nothing that you can buy now.",
}


def offered(snapshot: Snapshot, seat: int | None) -> list[tuple[int, Choice]]:
    """Each of the seat's choices, with the id of its question."""
    return [
        (n, choice) for n, question in snapshot.questions_for(seat).items() for choice in question.choices
    ]


def choice_suggestions(snapshot: Snapshot, choices: list[tuple[int, Choice]], typed: str) -> Choices:
    """Each value names its question, so a stale suggestion cannot answer a later one."""
    names = snapshot.session.names
    options = ((plain(" · ".join(filter(None, (c.label, c.hint))), names), f"{n}:{c.id}") for n, c in choices)
    return suggestions(typed, options)


async def play_panel(
    cog: Cog,
    snapshot: Snapshot,
    seat: int | None,
    lead: Sequence[str] = (),
    *,
    verb: str = "all",
    page: int = 0,
) -> OutgoingMessage:
    """The message in which a player goes on in private. A daily puzzle's has its rules, or its result."""
    message = await play_message(snapshot, seat, lead, verb=verb, page=page)
    if snapshot.session.private and not snapshot.rules.damaged:
        await DailyMessages(cog.app.dailies).add_to(message, snapshot)
    return message


async def game_meant(cog: Cog, reply: Reply, *, watching: bool = False) -> Snapshot:
    """The channel's running game, if the caller plays or is `watching` it. Next, their daily puzzle."""
    return let_in(await _in_play(cog, reply, watching=watching) or await cog.here(reply), reply)


async def _in_play(cog: Cog, reply: Reply, *, watching: bool = False) -> Snapshot | None:
    main = await cog.running(reply.channel, reply.parent)
    if main and (watching or main.session.seat_of(reply.person.id) is not None):
        return main
    daily = await cog.app.dailies.resume(reply.person, reply.place)
    return daily[1] if daily else main


async def use_verb(cog: Cog, reply: Reply, verb: Verb, opponent: discord.User | None = None) -> None:
    """Make the caller's one choice with this verb, or show them the several that they have."""
    snapshot = (
        await _in_play(cog, reply) if verb == "shop" else await cog.running(reply.channel, reply.parent)
    )
    if snapshot is None:
        await cog.host.in_channel(reply.channel, reply.parent)  # Says so if the game here is damaged.
        raise Refusal(f"{_NOTHING_TO[verb]} No game is running here: start one with /game new.")
    seat = seat_in(let_in(snapshot, reply), reply)
    choices = [(number, choice) for number, choice in offered(snapshot, seat) if choice.verb == verb]
    if opponent:
        target = _target(snapshot, reply, opponent)
        aimed = [(number, choice) for number, choice in choices if choice.target == target]
        if choices and not aimed:
            await reply.send(choices_message(snapshot, seat, [f"You cannot duel {who(target)} now."]))
            return
        choices = aimed
    if not choices:
        await reply.send(choices_message(snapshot, seat, [_NOTHING_TO[verb]]))
    elif len(choices) > 1 or verb == "shop":
        # A shop is shown before anything is bought, even if it has one thing to sell.
        await reply.send(choices_message(snapshot, seat, verb=verb))
    else:
        await make_move(cog, reply, snapshot, choices[0][0], choices[0][1].id)


def _target(snapshot: Snapshot, reply: Reply, opponent: discord.User) -> int:
    if opponent.id == reply.person.id:
        raise Refusal("You cannot duel yourself.")
    if opponent.bot:
        raise Refusal("A bot account cannot duel. To face a computer player, use /duel with no name.")
    seat = snapshot.session.seat_of(opponent.id)
    if seat is None:
        raise Refusal(f"{strong(opponent.display_name)} is not playing in this game.")
    return seat


async def make_move(
    cog: Cog, reply: Reply, snapshot: Snapshot, question: int, choice: str, *, confirmed: bool = False
) -> None:
    session = snapshot.session
    seat = session.seat_of(reply.person.id)
    picked = next((c for number, c in offered(snapshot, seat) if (number, c.id) == (question, choice)), None)
    if picked and picked.confirm and not confirmed:
        message = _confirmation(snapshot, question, picked)
        message.picture = await board(snapshot, seat)
        await reply.show(message)
        return
    try:
        after, entry = await cog.host.act(session.id, reply.person.id, question, choice, reply.id)
    except Stale as stale:
        await reply.show(await play_panel(cog, await cog.host.get(session.id), seat, [str(stale)]))
        return
    secrets = after.secrets(entry, seat)
    if reply.clicked and not reply.clicked_in_private:
        # The table message is about to show the rest.
        if secrets:
            await reply.send(OutgoingMessage(markup.pages(secrets, session.names, markup.CONTENT)[0]))
        return
    story = after.story([entry], seat, brief=True) or [f"You chose: {picked.label if picked else choice}."]
    if session.private or (reply.clicked and after.questions_for(seat)):
        await reply.show(await play_panel(cog, after, seat, story))
    else:
        await reply.show(OutgoingMessage(markup.pages(story, session.names, markup.CONTENT)[0]))


def _confirmation(snapshot: Snapshot, question: int, choice: Choice) -> OutgoingMessage:
    session = snapshot.session
    row = [
        button("Confirm", "sure", session.id, question, choice.id, style=discord.ButtonStyle.success),
        button("Choose again", "menu", session.id, 0, "all"),
    ]
    return OutgoingMessage(markup.fitted(choice.confirm, session.names, markup.CONTENT), rows=[row])


class Moves(Cog):
    async def click_act(self, reply: Reply, snapshot: Snapshot, question: int, choice: str) -> None:
        await make_move(self, reply, snapshot, question, choice)

    async def click_sure(self, reply: Reply, snapshot: Snapshot, question: int, choice: str) -> None:
        await make_move(self, reply, snapshot, question, choice, confirmed=True)

    async def click_hand(self, reply: Reply, snapshot: Snapshot) -> None:
        await reply.show(hand_message(snapshot, seat_in(snapshot, reply)))

    async def click_menu(self, reply: Reply, snapshot: Snapshot, page: int, verb: str) -> None:
        await reply.show(await play_panel(self, snapshot, seat_in(snapshot, reply), verb=verb, page=page))

    @slash("choose", "Make any of your choices by name", choice="One of the choices that the game offers you")
    async def choose(self, reply: Reply, choice: app_commands.Range[str, 1, 100]) -> None:
        snapshot = await game_meant(self, reply)
        seat, names = seat_in(snapshot, reply), snapshot.session.names
        number, _, picked = choice.partition(":")
        if picked and number.isascii() and number.isdecimal():
            await make_move(self, reply, snapshot, int(number), picked)
            return
        choices, wanted = offered(snapshot, seat), choice.strip().casefold()
        if not choices:
            raise Refusal(named(f"You have no choice to make now. {awaited_line(snapshot)}", names))
        exact = [(n, c) for n, c in choices if wanted in (c.id.casefold(), plain(c.label, names).casefold())]
        matches = exact or [(n, c) for n, c in choices if wanted in plain(c.label, names).casefold()]
        if len(matches) == 1:
            await make_move(self, reply, snapshot, matches[0][0], matches[0][1].id)
        else:
            fault = "fits more than one" if matches else "is not one"
            await reply.send(choices_message(snapshot, seat, [f"{strong(choice)} {fault} of your choices."]))

    @choose.autocomplete("choice")
    async def _choices(self, interaction: discord.Interaction, typed: str) -> Choices:
        snapshot = await self.peek(interaction)
        user = interaction.user.id
        if not (snapshot and snapshot.session.status == "playing" and user in snapshot.session.users):
            daily = await self.app.dailies.unfinished(user, interaction.guild_id or user)
            snapshot = daily[1] if daily else snapshot
        seat = snapshot.session.seat_of(user) if snapshot else None
        return choice_suggestions(snapshot, offered(snapshot, seat), typed) if snapshot else []
