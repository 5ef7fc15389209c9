"""One game: what a character brings, their Equipment Pack, and using items up.

A pack is a deck on the table like any other. An item stays on its owner's sheet while its card is in play.
"""

from campaign.cards.dealing import box
from campaign.core import hooks
from campaign.core.content import deck_of, face_of, owner_of, pack_of
from campaign.core.orders import OrderContext, TableOrder
from campaign.creatures.state import Loadout
from campaign.loot import events
from campaign.loot.vault import Vault
from engine.errors import Refusal
from engine.piles import Pile


class Equip(TableOrder, frozen=True, tag="loot-equip"):
    newcomers = "own"
    character: int
    items: tuple[str, ...] = ()

    def carry_out(self, at: OrderContext) -> None:
        vault, character, items = Vault(at), at.own(self.character), list(dict.fromkeys(self.items))
        if character.game:
            raise Refusal(f"{character.name} is in a game already. Finish it with /loot end.")
        for item in items:
            vault.require_owned(character, item)
        if objection := next(vault.objections(character, items), None):
            raise Refusal(objection)
        character.game = Loadout(items, vault.profile(character.race, character.calling).pack)
        laid_out = tuple(item for item in items if at.content.item(item).starts_in_play)
        cards = at.content.pack_cards(self.character, character.game.base, items)
        at.campaign.decks[pack_of(self.character)] = Pile.shuffled(cards, at.chance)
        shuffled = tuple(item for item in items if item not in laid_out)
        at.tell(events.Equipped(character.name, shuffled, laid_out, len(cards)))


class UseItem(TableOrder, frozen=True, tag="loot-use"):
    """A group that shuffles real cards never draws here, so until a first draw any brought item will do."""

    newcomers = "own"
    character: int
    item: str

    def carry_out(self, at: OrderContext) -> None:
        vault, character, item = Vault(at), at.own(self.character), self.item
        vault.require_owned(character, item)
        name, pack = at.content.named([item]), pack_of(self.character)
        if character.game and item not in character.game.brought:
            raise Refusal(f"{character.name} did not bring {name} to this game.")
        if reason := vault.why_not_use(character, item):
            raise Refusal(f"{name} cannot be used. {reason}")
        if character.game and not at.content.item(item).starts_in_play and at.campaign.decks[pack].looks:
            card, face_up = f"{pack}.{item}", at.campaign.face_up
            if card in at.me.hand:
                at.me.hand.remove(card)
                face_up.append(at.play.uncover(card))
            if card not in face_up:
                raise Refusal(f"{name} is neither in your hand nor on the table. /draw until it comes.")
        _spend(vault, self.character, item)


def _spend(vault: Vault, number: int, item: str) -> None:
    character, use = vault.at.character(number), vault.content.item(item).use
    vault.at.tell(events.Used(character.name, item))
    if use == "Deplete":
        vault.withdraw(number, item)
        character.depleted.append(item)
    elif use == "Consume":
        vault.release(number, item)
        vault.put_back([item])
        vault.refit(number)


@hooks.card_played
def played(at: OrderContext, card: str) -> None:
    """To play a magic item's card face up is to use it."""
    owner, item = owner_of(deck_of(card)), face_of(card)
    if owner is not None and item in at.character(owner).kept and at.content.item(item).use:
        _spend(Vault(at), owner, item)


def end_game(at: OrderContext, number: int) -> bool:
    """Put the pack away and restore what was depleted. False if there was nothing to do."""
    character = at.character(number)
    if not (character.game or character.depleted):
        return False
    if character.game:
        box(at, pack_of(number))
    at.tell(events.GameEnded(character.name, tuple(character.depleted)))
    character.game, character.depleted = None, []
    return True


class EndGame(TableOrder, frozen=True, tag="loot-end-game"):
    newcomers = "own"
    characters: tuple[int, ...]

    def carry_out(self, at: OrderContext) -> None:
        for number in self.characters:
            at.own(number)
        if not [number for number in self.characters if end_game(at, number)]:
            raise Refusal("There is no game to end, and nothing is depleted. /loot equip begins a game.")


def give_up_everything(at: OrderContext, number: int) -> None:
    """For a character who is leaving the story."""
    end_game(at, number)
    for item in at.character(number).owned:
        Vault(at).give_up(number, item)
    loot = at.campaign.loot
    loot.offers = {ticket: offer for ticket, offer in loot.offers.items() if offer.taker != number}
