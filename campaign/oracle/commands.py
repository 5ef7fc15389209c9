"""From a question and its odds, in words or as a percentage, to an order for the oracle."""

import re

from campaign.commands import naming
from campaign.commands.builder import OrderBuilder
from campaign.core.orders import TableOrder
from campaign.oracle.orders import AskOracle, Twisting
from decks.oracle import oracle
from engine.errors import Refusal
from engine.prose import listing, one_line, strong

EVEN = 50


def odds_offered() -> list[tuple[str, str]]:
    """Each label, with the words that it stands for."""
    return [(f"{words[0]} ({chance}%)", words[0]) for chance, words in oracle().odds.items()]


def chance_of(typed: str) -> int:
    """In percent. Discord sends a suggestion's label in place of its value if the command was pasted."""
    known = {word: word for words in oracle().odds.values() for word in words}
    if word := dict(odds_offered()).get(one_line(typed)) or naming.same(typed, known):
        return next(chance for chance, words in oracle().odds.items() if word in words)
    found = re.fullmatch(r"([0-9]{1,2}) ?(%|percent|per cent)?", one_line(typed).lower())
    if found is None or not int(found[1]):
        words = listing((word for _, word in odds_offered()), "or")
        raise Refusal(
            f"I cannot read {strong(one_line(typed))} as odds."
            f" Give a whole percentage from 1% to 99%, or {words}."
        )
    return int(found[1])


def ask(table: OrderBuilder, question: str, odds: str | None, twist: Twisting) -> TableOrder:
    chance = EVEN if odds is None else chance_of(odds)
    tables = () if twist == "never" else table.keys(*oracle().twist_tables)
    return AskOracle(table.quote(question), chance, twist, tables)
