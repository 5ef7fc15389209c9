"""Every kind of session, and what its players press next, for the load and crash runs."""

from typing import NamedTuple

from catalogue import GAMES
from engine.contract import Rules
from games.file import FileRules, shipped

KINDS = [game.id for game in GAMES.values() if game.listed] + [FileRules.id]


class Press(NamedTuple):
    seat: int
    question: int
    choice: str

    async def make(self, discord, session):
        """As the Confirm button does, which every choice accepts."""
        custom_id = f"tk:sure:{session.id}:{self.question}:{self.choice}"
        return await discord.click(session.place, session.seats[self.seat].user, custom_id)


def content_for(game):
    return shipped("salt-road").design if game == FileRules.id else None


def is_refereed(game):
    return issubclass(GAMES[game], Rules)


def next_press(snapshot, picks):
    """Any choice of somebody who is awaited, or None."""
    for number, question in snapshot.questions.items():
        if question.seat in snapshot.session.awaited_seats:
            return Press(question.seat, number, picks.choice(question.choices).id)
    return None


async def run_the_table(discord, session, step):
    """The GM's next act at an open table: a command, or the button of the fight."""
    place, gm, table = session.place, session.seats[0].user, discord.table(session.place.channel)
    turn = next((button for button in table.buttons if ":open_turn:" in button), None) if table else None
    if turn and step % 2:
        return await discord.click(place, gm, turn)
    if not turn:
        return await discord.slash(place, gm, "init add", name=f"Goblin {step}", count=2)
    if step % 4:
        return await discord.slash(place, gm, "gm ask", players="everyone", prompt=f"Scene {step}?")
    return await discord.slash(place, gm, "draw")
