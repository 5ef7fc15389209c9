"""Swapping, attuning and returning. An item can wait for its player for as long as they like."""

from campaign.core.orders import OrderContext, TableOrder
from campaign.creatures.state import Character
from campaign.loot import events
from campaign.loot.vault import Vault
from engine.errors import Refusal, Stale


def _require_spare(character: Character, item: str) -> None:
    if item not in character.spare:
        raise Stale("That item has been dealt with, so nothing was changed.")


def _require_left_behind(vault: Vault, character: Character, item: str) -> None:
    if character.game and item in character.game.brought:
        raise Refusal(
            f"{vault.content.named([item])} is in {character.name}'s game. Swap it after /loot end."
        )


class Attune(TableOrder, frozen=True, tag="loot-attune"):
    """Put a spare item in a slot. The one that it replaces is returned, or carried where that is allowed."""

    newcomers = "own"
    character: int
    item: str
    instead_of: str | None = None

    def carry_out(self, at: OrderContext) -> None:
        vault, character, old = Vault(at), at.own(self.character), self.instead_of
        _require_spare(character, self.item)
        if old is not None:
            if old not in vault.in_slot(character, vault.slot_for(character, self.item)):
                raise Refusal("That item does not hold a slot that this one could take.")
            _require_left_behind(vault, character, old)
            if vault.table.carry:
                character.kept.remove(old)
                vault.set_aside(self.character, old)
            else:
                vault.give_up(self.character, old)
        if not vault.fits(character, self.item):
            raise Refusal(f"{character.name} has no free slot for that. Choose an item to swap it for.")
        character.spare.remove(self.item)
        character.kept.append(self.item)
        at.tell(events.Attuned(character.name, self.item))


class ReturnItem(TableOrder, frozen=True, tag="loot-return"):
    newcomers = "own"
    character: int
    item: str
    only_if_spare: bool = False
    """So that an old Return button cannot take an item that has since been attuned."""

    def carry_out(self, at: OrderContext) -> None:
        vault, character = Vault(at), at.own(self.character)
        if self.only_if_spare:
            _require_spare(character, self.item)
        vault.give_up(self.character, self.item)
        vault.refit(self.character)
