"""Reading decks, shops and roles."""

import re
from typing import Any, NamedTuple

from msgspec.structs import replace

from decks import names
from games.file.effects.cards import Keep, Leave, Visit
from games.file.parts import NOBODY, Card
from games.file.reading.compiler import Compiler
from games.file.reading.fields import RULE_FIELDS, rule_from, rule_of
from games.file.reading.phrases import key_of
from games.file.reading.scope import Rule, Scope, sentence
from games.file.reading.source import Mistake, Node, near, quote

_SHARED = ("text", "power", *RULE_FIELDS, "keep", "hand", "leave")
TYPE_FIELDS = ("limit", *_SHARED)
CARD_FIELDS = ("name", "count", "type", *_SHARED)
ITEM_FIELDS = ("name", "price", "stock", "type", *_SHARED)
ROLE_FIELDS = ("text", "do", "keep")
MOST_CARDS = 500
"""Different cards in a file."""
LARGEST_DECK = 500
LONGEST_RULE = 700


class CardEntry(NamedTuple):
    """A card whose name is known, and whose rules are still to be read."""

    card: Card
    fields: dict[str, Node]
    node: Node


class CardReader:
    def __init__(self, scope: Scope, top: dict[str, Node]) -> None:
        self.scope, self.entries = scope, list[CardEntry]()
        self.types: dict[str, dict[str, Node]] = {}
        self.limits: dict[str, int] = {}
        for key, declare, most in (
            ("types", self._type, 30), ("decks", self._deck, 12),
            ("shops", self._shop, 12), ("roles", self._role, 10),
        ):  # fmt: skip
            for name, node in top[key].named(most).items() if key in top else ():
                with scope.mistakes.noted():
                    declare(name, node)
        if len(self.entries) > MOST_CARDS:
            raise self.entries[MOST_CARDS].node.wrong(
                f"a game can have {MOST_CARDS} different cards at most."
            )

    def _type(self, name: str, node: Node) -> None:
        self.scope.declare("KIND", name, node)
        self.types[name] = fields = node.fields(TYPE_FIELDS, self.scope.mistakes)
        if "limit" in fields:
            if "hand" in fields:
                raise node.wrong("a type's limit is for cards that are kept face up. Use “hand limit”.")
            self.limits[name] = fields.pop("limit").number(1, 20)

    def _deck(self, name: str, node: Node) -> None:
        self.scope.declare("DECK", name, node)
        self._source(name, node, CARD_FIELDS, len(self.scope.declared["DECK"]) - 1, MOST_CARDS)
        if sum(entry.card.count for entry in self.entries if entry.card.source == name) > LARGEST_DECK:
            raise node.wrong(f"a deck can hold {LARGEST_DECK} cards at most.")

    def _shop(self, name: str, node: Node) -> None:
        if name in self.scope.declared["DECK"]:
            raise node.wrong(f"{quote(name)} is also the name of a deck. Give the shop another.")
        self.scope.declare("SHOP", name, node)
        self._source(name, node, ITEM_FIELDS, NOBODY, 24)

    def _source(self, source: str, node: Node, known: tuple[str, ...], deck: int, most: int) -> None:
        self.scope.declare("KIND", source, node)
        if not node.items(most):
            raise node.wrong(f"{quote(source)} has no cards.")
        for item in node.items(most):
            with self.scope.mistakes.noted():
                fields = item.fields(known, self.scope.mistakes)
                if "name" not in fields:
                    raise item.wrong("this card needs a name, as in {name: Storm, do: miss a turn}.")
                name, kind = fields["name"].text(), self._type_of(fields.get("type"))
                copies = fields.get("count") or fields.get("stock")
                card = Card(
                    name,
                    type=kind,
                    source=source,
                    deck=deck,
                    count=copies.number(1, 99) if copies else int(deck >= 0),
                )
                for label in filter(None, (name, kind, source)):
                    self.scope.declare("KIND", label, item)
                    self.scope.decks_of.setdefault(label, []).extend([deck] * (deck >= 0))
                self.entries.append(CardEntry(card, {**self.types.get(kind, {}), **fields}, item))

    def _type_of(self, node: Node | None) -> str:
        """A type need not be declared, but one that is nearly a declared one is taken for a slip."""
        if node is None:
            return ""
        known = [*self.types, *(entry.card.type for entry in self.entries)]
        if same := next((kind for kind in dict.fromkeys(known) if key_of(kind) == key_of(node.text())), None):
            return same
        if advice := near(node.text(), names.near(node.text(), self.types, slips_only=True)):
            raise node.wrong(
                f"there is no type called {quote(node.text())}.{advice} If not, list it in “types”."
            )
        return node.text()

    def _role(self, name: str, node: Node) -> None:
        self.scope.declare("KIND", name, node)
        fields = (
            node.fields(ROLE_FIELDS, self.scope.mistakes) if isinstance(node.value, dict) else {"do": node}
        )
        self.entries.append(CardEntry(Card(name), fields, node))

    def cards(self) -> tuple[Card, ...]:
        cards = []
        for entry in self.entries:
            with self.scope.mistakes.noted():
                cards.append(self._card(entry))
        return tuple(cards)

    def _card(self, entry: CardEntry) -> Card:
        card, fields, node = entry
        power = fields["power"].number(0, 99) if "power" in fields else None
        fields = {
            key: each if key == "text" else _with_power(each, power, node) for key, each in fields.items()
        }
        places = [key for key in ("keep", "hand", "leave") if key in fields]
        if len(places) > 1 or (places == ["hand"] and fields.keys() & set(RULE_FIELDS)):
            raise node.wrong(
                "use only one of “keep”, “hand” and “leave”. A card for the hand has no “do” or “test”."
            )
        prize = Rule()
        if places == ["leave"]:
            if not self.scope.length:
                raise node.wrong("a card can be left on a space only in a game with a board.")
            visit = rule_of(self.scope, fields["leave"])
            card = replace(card, visit=self.scope.add(Visit(visit.effect), node))
            prize = Rule(
                self.scope.add(Leave(), node), f"Stays on this space, for all who land here. {visit.text}"
            )
        elif places:
            card, prize = self._held(card, places[0], fields[places[0]])
        rule = rule_from(self.scope, fields, node, prize)
        if len(rule.text) > LONGEST_RULE:
            raise node.wrong(
                f"this card's rule is over {LONGEST_RULE} characters. Make part of it an action."
            )
        card = replace(
            card,
            effect=rule.effect,
            rule=rule.text,
            text=fields["text"].text(200) if "text" in fields else "",
        )
        return self._priced(card, fields.get("price"), node) if card.source and card.deck == NOBODY else card

    def _held(self, card: Card, place: Any, node: Node) -> tuple[Card, Rule]:
        card, wording = replace(card, held=place if card.source else ""), []
        for item in node.items(5):
            try:
                abilities: list[Any] = self.scope.parse(item, "abilities").children
            except Mistake:
                if re.match(r"(?i)[-+]|(spend|play|discard) (for|to)|each turn|cancel", item.text()):
                    raise
                # In a hand, a bare effect can only mean playing the card.
                played = rule_of(self.scope, item)
                if place == "keep" and played.text:
                    raise item.wrong(
                        "say when this happens: begin with “spend to” or “each turn,”."
                    ) from None
                card, abilities = replace(card, play=played.effect), []
            for ability in abilities:
                card = self._ability(card, ability, item)
            wording += [] if item.text().casefold() == "nothing" else [sentence(item.text())]
        if not card.source:
            return card, Rule(text=" ".join(wording))
        kept = ["Keep it."] * (place == "keep")
        return card, Rule(self.scope.add(Keep(), node), " ".join(kept + wording))

    def _ability(self, card: Card, tree: Any, node: Node) -> Card:
        compiler = Compiler(self.scope, node)
        if card.held == "hand" and tree.data in ("lasting", "each_turn"):
            raise node.wrong("a secret card cannot work all the time. Use “keep”, or begin with “spend for”.")
        if not card.source and tree.data in ("one_use", "playable", "cancels"):
            raise node.wrong("a role cannot be spent. Give it a lasting bonus, or begin with “each turn,”.")
        if tree.data in ("lasting", "one_use"):
            bonus = compiler.bonus(tree.children[0], spent=tree.data == "one_use")
            return replace(card, bonuses=(*card.bonuses, bonus))
        if tree.data == "playable":
            if card.play is not None:
                raise node.wrong("a card can be played in one way only. Join the ways with “or”.")
            return replace(card, play=compiler.effect(tree.children[0]))
        if tree.data == "each_turn":
            return replace(
                card, each_turn=self.scope.in_order([card.each_turn, compiler.effect(tree.children[0])], node)
            )
        return replace(card, cancels=card.cancels or tree.data == "cancels")

    def _priced(self, card: Card, node: Node | None, item: Node) -> Card:
        price = re.fullmatch("([0-9]{1,4}) (.+)", node.text()) if node else None
        if not node or not price:
            raise (node or item).wrong("an item needs a price with its counter, such as “price: 2 gold”.")
        coins = self.scope.declared["COUNTER"]
        if (coin := next((name for name in coins if key_of(name) == key_of(price[2])), None)) is None:
            raise node.wrong(f"there is no counter called {quote(price[2])}.{near(price[2], coins)}")
        return replace(card, price=int(price[1]), currency=self.scope.number_of("COUNTER", coin))


def _with_power(node: Node, power: int | None, card: Node) -> Node:
    if isinstance(node.value, list):
        return Node(node.place, [_with_power(item, power, card) for item in node.value])
    if isinstance(node.value, dict):
        return Node(node.place, {key: _with_power(item, power, card) for key, item in node.value.items()})
    if "its power" in node.value and power is None:
        raise card.wrong(f"this card needs a “power”, because the rule on {node.place} says “its power”.")
    return Node(node.place, node.value.replace("its power", str(power)))
