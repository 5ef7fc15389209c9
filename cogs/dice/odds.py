"""The `/odds` command: what to expect of a roll, and how the caller's own dice have fallen."""

import asyncio
from collections.abc import Sequence

from discord import app_commands

from art import chart
from cogs.dice.base import DiceCog, typed_dice
from cogs.messages import markup
from cogs.messages.outgoing import OutgoingMessage, Picture
from cogs.platform.cog import AppContext
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from engine.dice import check, limits
from engine.dice.fairness import verdict
from engine.errors import Refusal
from engine.prose import aside
from services.people.odds import odds_report

Target = app_commands.Range[int, -limits.LARGEST, limits.LARGEST]


SECONDS = 10
"""Of processor time. The odds' own budget ends the work well before that."""


def luck_message(dice: Sequence[Sequence[int]]) -> OutgoingMessage:
    lines = [
        "🎲 Your free rolls, with dropped and rerolled dice included:",
        *map(verdict, dice),
        aside("A game's own dice are checked apart: /game export, then turnkeeper verify."),
    ]
    counts = (f"d{len(times)}, from 1 up: {', '.join(map(str, times))}." for times in dice)
    alt = markup.label(f"How often each face came up. {' '.join(counts)}", (), markup.ALT_TEXT)
    return OutgoingMessage(
        markup.markdown("\n".join(lines)), picture=Picture(chart.FILE_NAME, chart.luck_chart(dice), alt)
    )


class Odds(DiceCog):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._waiting: set[int] = set()

    @slash(
        "odds",
        "The exact odds of a roll, or with no dice, how your own have fallen",
        dice=("Any roll, such as 4d6kh3", DiceCog.suggest),
        target="Give the chance of this total or more",
        versus=("Another roll to compare it with", DiceCog.suggest),
        harmless="dice target versus",
        public_with="dice",
    )
    async def odds(
        self, reply: Reply, dice: str | None = None, target: Target | None = None, versus: str | None = None
    ) -> None:
        if dice is not None:
            await self._odds(reply, [typed_dice(text) for text in (dice, versus) if text is not None], target)
        elif target is not None or versus is not None:
            raise Refusal("Give /odds some dice too, such as 1d20+5.")
        elif luck := await self.rolls.luck(reply.person.id):
            await reply.send(await asyncio.to_thread(luck_message, luck))
        else:
            raise Refusal(
                "You have not rolled a d20 or d6 with /roll yet, so there is no luck to show."
                " For the odds of a roll, give /odds some dice, such as 4d6kh3."
            )

    async def _odds(self, reply: Reply, expressions: list[str], target: int | None) -> None:
        user = reply.person.id
        macros, systems = await self.reach(reply.interaction), await self.systems(reply.interaction)
        for dice in expressions:
            check(dice, macros, systems)
        if user in self._waiting:
            raise Refusal("I am still working out your last odds. Ask again when they arrive.")
        self._waiting.add(user)
        try:
            text, png, each = await self.app.workers.run(
                odds_report, expressions, macros, systems, target, seconds=SECONDS
            )
        finally:
            self._waiting.remove(user)
        alt = markup.label(f"A bar chart of the chance of each {each}. {text}", (), markup.ALT_TEXT)
        picture = Picture(chart.FILE_NAME, png, alt)
        await reply.send(
            OutgoingMessage(markup.fitted(text, (), markup.CONTENT), picture=picture), public=True
        )
