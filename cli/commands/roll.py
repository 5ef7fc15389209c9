"""`turnkeeper roll`: rolls dice."""

from cli.arguments import AsJson
from cli.dice import SIGNED, Answer, Words, answer
from engine.prose import aside, plain

SETTINGS = SIGNED


def roll(dice: Words, as_json: AsJson = False) -> None:
    """Roll dice, such as 4d6kh3 or '1d20+5 adv'."""
    import engine.dice
    from decks.dice import presets
    from engine.dice.free import FreeChance

    def work(expression: str) -> Answer:
        result = engine.dice.roll(expression, FreeChance(), presets())
        text = f"{result.text}\n{aside(result.reading)}" if result.reading else result.text
        return {"total": result.total, "totals": result.totals, "text": plain(text)}, text

    answer(dice, as_json, work)
