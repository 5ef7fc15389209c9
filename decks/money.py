"""Exact money. An amount is a whole number of hundredths: of a gold piece, or of a plain currency's unit."""

import re
from fractions import Fraction

from msgspec import Struct

from engine.errors import Refusal
from engine.prose import code, shorten

UNIT = 100
"""One gp, or one of a plain currency."""
MOST = 10**12 * UNIT
LONGEST_NAME = 20

_COPPER = {"cp": 1, "sp": 10, "ep": 50, "gp": 100, "pp": 1000}
_METALS = {"copper": "cp", "silver": "sp", "electrum": "ep", "gold": "gp", "platinum": "pp"}
_SYMBOLS = "$€£¥₹₽₩¤"
_NUMBER = r"[0-9]+(?:[.,'’][0-9]+| [0-9]{3}(?![0-9]))*|\.[0-9]+"
_TERM = re.compile(rf"([{_SYMBOLS}])? ?({_NUMBER}) ?([{_SYMBOLS}]|[^\W\d_]+(?: (?!and\b)[^\W\d_]+)*)?\.?")
_JOINT = re.compile(r" ?(?:[,+&]|and\b)? ?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,'’ ])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,]([0-9]+))?")


class Currency(Struct, frozen=True):
    name: str = "gp"
    """'gp' for cp, sp, gp and pp. Anything else is a plain currency: a word, a symbol, or nothing."""

    def show(self, amount: int) -> str:
        """'1 gp 5 sp', '12 credits' or '$4.50'. `parse` reads it back. Platinum is shown as gold."""
        if amount < 0:
            return f"-{self.show(-amount)}"
        whole, part = divmod(amount, UNIT)
        if self == COINS:
            coins = zip((whole, *divmod(part, 10)), ("gp", "sp", "cp"), strict=True)
            return " ".join(f"{number} {coin}" for number, coin in coins if number) or "0 gp"
        number = f"{whole}.{part:02}" if part else str(whole)
        return f"{self.name}{number}" if self.name in tuple(_SYMBOLS) else f"{number} {self.name}".strip()

    def parse(self, text: str) -> int:
        """The amount that `text` names. A bare number counts gp, or the plain unit."""
        amount, named = read_money(text)
        if named is not None and not self.matches(named):
            raise Refusal(
                f"{_shown(text)} is in another currency. Write it like {code(self.show(5 * UNIT))}."
            )
        return amount

    def matches(self, other: "Currency") -> bool:
        """'1 Credit' and '2 credits' are the same money, and so are 'gold' and 'gp'."""
        return _stem(self.name) == _stem(other.name)


COINS = Currency()


def read_money(text: str) -> tuple[int, Currency | None]:
    """An amount such as '1,500 GP' or '2 gp 5 sp', and its currency if the text names one."""
    words, at = " ".join(text.split()), 0
    total, currencies = Fraction(0), list[Currency | None]()
    if words.casefold() == "free":
        return 0, None
    while at < len(words) or not currencies:
        term = _TERM.match(words, at) if len(words) <= 80 else None
        if term is None or (term[1] and term[3]) or len(term[3] or "") > LONGEST_NAME:
            raise Refusal(f"{_shown(text)} is not an amount of money. Write it like 5, 2.50 or 1 gp 5 sp.")
        unit = term[1] or term[3] or ""
        coin = _coin(unit)
        if not coin and unit.casefold().partition(" ")[0] in _COPPER:
            raise Refusal(f"{_shown(text)} has words after its coin. Write it like 5 gp.")
        currencies.append(COINS if coin else Currency(unit) if unit else None)
        total += _number(term[2], text) * _COPPER.get(coin, UNIT)
        joint = _JOINT.match(words, term.end())
        at = joint.end() if joint else term.end()
    if len(currencies) > 1 and set(currencies) != {COINS}:
        raise Refusal(f"{_shown(text)} is more than one amount. Only cp, sp, gp and pp can be added up.")
    if total.denominator != 1:
        raise Refusal(f"{_shown(text)} is finer than the smallest coin. Round it to 1 cp, or to 0.01.")
    if total > MOST:
        raise Refusal(f"{_shown(text)} is too much. The most is {MOST // UNIT:,}.")
    return int(total), currencies[0]


def _number(digits: str, text: str) -> Fraction:
    if grouped := _GROUPED.fullmatch(digits):
        if grouped[1] == "." and digits.count(".") == 1 and not grouped[2]:
            either = f"{digits.replace('.', '')} or {float(digits):g}"
            raise Refusal(f"{_shown(text)} could mean {either}. Write the one that you mean.")
        return Fraction(digits.replace(grouped[1], "").replace(",", "."))
    if not re.fullmatch("[0-9]*[.,]?[0-9]+", digits):
        raise Refusal(f"{_shown(text)} is not an amount of money. Write it like 5, 2.50 or 1 gp 5 sp.")
    return Fraction(digits.replace(",", "."))


def _coin(unit: str) -> str:
    word = re.sub(" (piece|coin)s?$", "", unit.casefold()).removesuffix("s")
    return word if word in _COPPER else _METALS.get(word, "")


def _stem(name: str) -> str:
    return _coin(name) or name.casefold().removesuffix("s")


def _shown(text: str) -> str:
    return f'"{shorten(" ".join(text.split()), 40)}"'
