"""A yes-or-no oracle, which stands in for a GM. Anybody at the table may ask it."""

from typing import Annotated, Literal

from msgspec import Meta

from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.values import Name
from engine.contract import Event
from engine.errors import Refusal
from engine.prose import aside, strong, who

Percent = Annotated[int, Meta(ge=1, le=99)]
Twisting = Literal["sometimes", "always", "never"]
Shade = Literal["", "and", "but"]

_GLOSSES = {
    (True, "and"): "It goes even further.",
    (True, "but"): "There is a catch.",
    (False, "but"): "Something softens it.",
    (False, "and"): "It is further off than you thought.",
}


def shade_of(roll: int, chance: int) -> Shade:
    """Of an answer's rolls, the fifth furthest from the line add to it, and the nearest fifth temper it."""
    span, depth = (chance, chance + 1 - roll) if roll <= chance else (100 - chance, roll - chance)
    return "but" if depth <= span // 5 else "and" if depth > span - span // 5 else ""


class Foretold(Event, frozen=True, tag="oracle-answered"):
    in_recap = True
    seat: int
    question: Name
    chance: int
    roll: int
    shade: Shade = ""

    def tell(self, content: TableContent) -> str:
        yes = self.roll <= self.chance
        answer = ("Yes" if yes else "No") + (f", {self.shade}…" if self.shade else ".")
        gloss = f" {aside(_GLOSSES[yes, self.shade])}" if self.shade else ""
        return (
            f"🔮 {who(self.seat)} asks the oracle: {self.question}\n"
            f"🎲 1d100 ({self.roll}) against {self.chance}% · {strong(answer)}{gloss}"
        )


class Twisted(Event, frozen=True, tag="oracle-twisted"):
    in_recap = True
    rows: tuple[str, ...]

    def tell(self, content: TableContent) -> str:
        return f"🌀 {strong('A twist.')} {' '.join(self.rows)}"


class AskOracle(TableOrder, frozen=True, tag="ask-oracle"):
    """A d100 at or under the chance is a yes. `sometimes` adds a twist on 11, 22 and so on, and on 100."""

    newcomers = "play"
    words = "said"
    question: Name
    chance: Percent
    twist: Twisting
    tables: tuple[str, ...]
    """The keys of the tables from which a twist takes a line each."""

    def carry_out(self, at: OrderContext) -> None:
        if not all(key in at.content.tables for key in self.tables):
            raise Refusal("There is no such table.")
        roll = at.chance.die(100)
        at.tell(Foretold(at.seat, self.question, self.chance, roll, shade_of(roll, self.chance)))
        if self.twist == "always" or (self.twist == "sometimes" and (roll % 11 == 0 or roll == 100)):
            at.tell(Twisted(tuple(at.chance.pick(at.content.tables[key].rows).text for key in self.tables)))
