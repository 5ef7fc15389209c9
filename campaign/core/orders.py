"""What an order works on, and the helpers that several topics share."""

from typing import ClassVar, Literal

from campaign.core.content import TableContent
from campaign.core.state import Campaign, Player
from campaign.core.values import LARGEST, Dice, Money, Name
from campaign.creatures.state import Character
from decks import money
from decks.money import Currency
from engine import dice
from engine.contract import Order, Play
from engine.errors import Refusal
from engine.prose import who

LONGEST_ROLL = 400
"""Characters, in the telling of one roll."""
MOST_KINDS = 200
"""Of item, in one inventory."""


class TableOrder(Order, frozen=True):
    """Each order holds its own checks and its effect. One that is refused may leave a mess behind."""

    gm_only: ClassVar[bool] = False
    words: ClassVar[Literal["named", "said", "sheet", "given", "known"]] = "named"
    """Whose its words are, for erasure.

    What a GM has `named` is the table's, and what a player has is their own. What is `said` is its speaker's,
    and what is written on a `sheet` its player's. What is `given` away is the table's. Names that are `known`
    only point at what is there already.
    """

    def carry_out(self, at: "OrderContext", /) -> None:
        raise NotImplementedError


class OrderContext:
    """The table while one seat gives one order."""

    def __init__(self, content: TableContent, campaign: Campaign, seat: int, play: Play) -> None:
        self.content = content
        self.campaign = campaign
        self.seat = seat
        self.play = play
        self.chance = play.chance
        self.tell = play.tell
        self.me = self.player(seat)

    def player(self, seat: int) -> Player:
        return self.campaign.players.setdefault(seat, Player())

    def require_gm(self) -> None:
        if not self.me.gm:
            raise Refusal("Only the GM can do that.")

    def next_id(self) -> int:
        self.campaign.serial += 1
        return self.campaign.serial

    def roll(self, wanted: Dice) -> tuple[int, str]:
        """The total, and the dice as prose."""
        rolled, text = self.judge(wanted)
        return rolled.total, text

    def judge(self, wanted: Dice, target: int | None = None) -> tuple[dice.Roll, str]:
        """The roll, whose `verdict` has its outcome if it is a system's, and its prose. A system that takes a
        target is given `target`, which the prose keeps secret."""
        if check := wanted.check:
            aim = {check.system.target: target} if check.system.target and target is not None else {}
            arguments = check.arguments | aim
            rolled = dice.roll_system(
                check.system, self.chance, arguments, check.modifier, secret_target=bool(aim)
            )
        else:
            rolled = dice.roll_stored(wanted.expression, self.chance)
        if abs(rolled.total) > LARGEST:
            raise Refusal(f"That roll came to more than {LARGEST:,}. Use smaller dice.")
        return rolled, rolled.fitted(lambda text: len(text) <= LONGEST_ROLL)

    def character(self, number: int) -> Character:
        if number not in self.campaign.characters:
            raise Refusal("That character is no longer at this table.")
        return self.campaign.characters[number]

    def own(self, number: int) -> Character:
        """A character that the seat may act for. The GM may act for any."""
        character = self.character(number)
        if character.seat != self.seat and not self.me.gm:
            raise Refusal(f"{character.name} is played by {who(character.seat)}.")
        return character

    def money(self, amount: int) -> Money:
        return Money(amount, self.campaign.currency)

    def use_currency(self, currency: Currency) -> None:
        """A table has one currency, which can change only while nobody has any money."""
        campaign = self.campaign
        if currency.name and not currency.matches(campaign.currency):
            if campaign.wealth:
                ours, theirs = (each.show(5 * money.UNIT) for each in (campaign.currency, currency))
                raise Refusal(
                    f"This table counts its money like {ours}, and not like {theirs}."
                    " To change that, first empty every purse and every shop's till."
                )
            campaign.currency = currency

    def mint(self, amount: int) -> int:
        """Money that the GM brings into the game. Bounding the whole bounds every purse."""
        if self.campaign.wealth + amount > money.MOST:
            raise Refusal(f"A table can hold {self.money(money.MOST)} at most.")
        return amount

    def charge(self, character: Character, amount: int) -> None:
        if character.purse < amount:
            has, needs = self.money(character.purse), self.money(amount)
            raise Refusal(f"{character.name} has {has}, and that takes {needs}.")
        character.purse -= amount

    def stow(self, character: Character, item: Name, number: int) -> None:
        """Add to an inventory or, with a negative number, take from it."""
        held = character.items.get(item, 0)
        if held + number < 0:
            raise Refusal(f"{character.name} has {f'only {held} ×' if held else 'no'} {item}.")
        if held + number > LARGEST or (not held and len(character.items) >= MOST_KINDS):
            raise Refusal(f"{character.name} cannot carry that. Make room with /character drop.")
        character.items[item] = held + number
        if not character.items[item]:
            del character.items[item]


def several(number: int, item: Name) -> str:
    return item if number == 1 else f"{number} × {item}"
