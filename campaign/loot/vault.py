"""Moves magic items between the rarity decks and their owners, keeping every limit."""

from collections.abc import Iterable

from campaign.core.content import pack_of
from campaign.core.orders import OrderContext
from campaign.creatures.state import Character
from campaign.loot import events
from campaign.loot.ledger import Ledger
from engine.errors import Refusal
from engine.piles import Pile
from engine.prose import strong


class Vault(Ledger):
    """The decks are first shuffled when an order needs them, so a table with no magic pays nothing."""

    def __init__(self, at: OrderContext) -> None:
        super().__init__(at.content, at.campaign.loot.terms)
        self.at = at
        self.loot = at.campaign.loot
        if not self.loot.decks:
            self.terms.item_set, self.terms.table = self.set_key, self.table_key
            self.fill(self.items)

    def fill(self, items: Iterable[str]) -> None:
        self.loot.decks = {rarity: Pile([]) for rarity in self.rarities}
        self.put_back(items)

    def put_back(self, items: Iterable[str]) -> None:
        touched = {}
        for item in items:
            rarity = self.content.item(item).rarity
            touched[rarity] = self.loot.decks[rarity]
            touched[rarity].cards.append(item)
        for pile in touched.values():
            self.at.chance.shuffle(pile.cards)

    def draw(self, rarity: str) -> str | None:
        pile = self.loot.decks.get(rarity)
        return pile.draw(self.at.play) if pile else None

    def fetch(self, wanted: str) -> str:
        """The top card of the rarity with this name, or else a copy of the item with it."""
        if wanted in self.loot.decks:
            if drawn := self.draw(wanted):
                return drawn
            raise Refusal(f"The {wanted} deck is empty. Items go back to it with /loot remove.")
        for face in self.item_set.items:
            if face.name == wanted:
                pile = self.loot.decks[face.rarity]
                if found := pile.search(lambda item: self.content.item(item).name == wanted, self.at.play):
                    return found
                raise Refusal(f"No {strong(wanted)} is left in its deck. /loot show says who has it.")
        raise Refusal(f"This campaign has no item or rarity called {strong(wanted)}.")

    def receive(self, number: int, item: str) -> None:
        """The item takes a slot if one is free. If not, it is carried, or waits for a swap."""
        character = self.at.character(number)
        if reason := self.why_not_own(character, item):
            raise Refusal(events.explained(self.content, character.name, item, reason))
        if self.fits(character, item):
            character.kept.append(item)
        else:
            self.set_aside(number, item)

    def receive_outright(self, number: int, item: str) -> None:
        """For what is paid for, which must not end in a forced return."""
        character = self.at.character(number)
        if not (self.table.carry or self.fits(character, item) or self.why_not_own(character, item)):
            raise Refusal(
                f"{character.name} has no free slot for {self.content.named([item])}."
                " Make room with /loot remove."
            )
        self.receive(number, item)

    def set_aside(self, number: int, item: str) -> None:
        character = self.at.character(number)
        character.spare.append(item)
        if self.table.carry:
            self.at.tell(events.Carried(character.name, item))
        else:
            self.at.tell(events.Waiting(number, character.name, character.seat, item))

    def release(self, number: int, item: str) -> None:
        """Take an item from its owner, and out of their game. The caller finds it a new place."""
        character = self.at.character(number)
        self.require_owned(character, item)
        (character.kept if item in character.kept else character.spare).remove(item)
        self.withdraw(number, item)
        character.depleted = [other for other in character.depleted if other != item]
        if character.game:
            character.game.brought = [other for other in character.game.brought if other != item]
        self.loot.offers = {t: o for t, o in self.loot.offers.items() if item not in (o.item, o.wanted)}

    def withdraw(self, number: int, item: str) -> None:
        """Take the item's card from wherever the game has put it."""
        campaign, card = self.at.campaign, f"{pack_of(number)}.{item}"
        for place in campaign.places:
            if card in place:
                place.remove(card)
        for player in campaign.players.values():
            if card in player.glimpse:
                player.glimpse = []

    def give_up(self, number: int, item: str, why: events.Obstacle | None = None) -> None:
        self.release(number, item)
        self.put_back([item])
        self.at.tell(events.Returned(self.at.character(number).name, item, why))

    def require_owned(self, character: Character, item: str) -> None:
        if item not in character.owned:
            raise Refusal(
                f"{character.name} does not have that item now. /character show lists what they do."
            )

    def refit(self, number: int) -> None:
        """After slots have come or gone: the newest items over a limit leave it, and waiting ones move in."""
        character = self.at.character(number)
        held, character.kept, over = character.kept, [], list[str]()
        for item in held:
            (character.kept if self.fits(character, item) else over).append(item)
        if character.game and {*over} & {*character.game.brought}:
            raise Refusal(f"That would take a slot that {character.name} is using. Use /loot end first.")
        waiting, character.spare = character.spare, []
        for item in (*over, *waiting):
            slot = self.slot_for(character, item)
            if slot is None or (self.fits(character, item) and not self.table.carry):
                character.kept.append(item)
                self.at.tell(events.Attuned(character.name, item))
            elif not self.slots(character)[slot] and not self.table.carry:
                character.spare.append(item)
                self.give_up(number, item, ("slot lost", self.level(character)))
            elif item in over:
                self.set_aside(number, item)
            else:
                character.spare.append(item)

    def set_xp(self, number: int, xp: int) -> None:
        character = self.at.character(number)
        before, character.xp = self.level(character), xp
        if self.level(character) != before:
            self.at.tell(events.Levelled(character.name, self.level(character)))
            self.refit(number)
