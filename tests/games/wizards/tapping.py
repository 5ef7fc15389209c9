"""Plays the computer's advice as a person would: with the buttons and menus on the screen."""

from engine.chance import Chance, derive_seed
from engine.prose import plain
from tests.support.world import answer_to, labels, menus


async def tap(world, player):
    """Make the player's next move, from the table or else from My hand, and return the choice."""
    snapshot = await world.snapshot()
    [question] = snapshot.asking
    advice = snapshot.rules.advise(snapshot.view(question.seat), question, Chance(derive_seed("taps")))
    choice, message = question.choice(advice), world.table()
    if choice.private or "Choose…" in labels(message):
        message = answer_to(await player.click(message, label="My hand"))
    if choice.group:
        [menu] = [menu for menu in menus(message) if advice in (option.value for option in menu.options)]
        await player.select(message, [advice], custom_id=menu.custom_id)
    else:
        await player.click(message, label=plain(choice.label, snapshot.session.names))
    assert (await world.snapshot()).session.revision > snapshot.session.revision
    return choice
