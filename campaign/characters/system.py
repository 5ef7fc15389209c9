"""The GM's choice of the game that is played, and of whether results wait for them."""

from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.values import Name
from campaign.creatures.labels import HP
from campaign.creatures.state import start_counters, take_up
from campaign.loot.terms import SetUpLoot
from campaign.rolls.state import TableSystem
from engine.contract import Event, Play
from engine.errors import Stale
from engine.prose import strong


class SystemChosen(Event, frozen=True, tag="system-chosen"):
    title: str

    def tell(self, content: TableContent) -> str:
        return f"📖 This table plays {strong(self.title)}. Bring a sheet with /character import."


class ConfirmingSet(Event, frozen=True, tag="confirming-set"):
    on: bool

    def tell(self, content: TableContent) -> str:
        return f"📖 What players' attacks do now {'waits for the GM' if self.on else 'happens at once'}."


class ChooseSystem(TableOrder, frozen=True, tag="choose-system"):
    gm_only = True
    words = "known"
    system: TableSystem
    levels: str = ""
    """The key of the level table that goes with it."""
    hp_names: tuple[Name, ...] = ()
    """Other names under which characters have counted their HP."""

    def carry_out(self, at: OrderContext) -> None:
        campaign, game = at.campaign, self.system.game
        if campaign.system == self.system:
            raise Stale(f"This table plays {game.title} already.")
        old, campaign.system = campaign.system, self.system
        at.tell(SystemChosen(game.title))
        for character in campaign.characters.values():
            if HP not in character.counters and (
                name := next(filter(character.counters.get, self.hp_names), None)
            ):
                character.counters[HP] = character.counters.pop(name)
            if old:
                start_counters(character, old.game, remove=True)
            start_counters(character, game)
            take_up(character, game)
        if self.levels:
            # The loot's own announcement would tell the table of what its game does not use.
            quiet = Play(at.chance)
            SetUpLoot(table=self.levels).carry_out(OrderContext(at.content, campaign, at.seat, quiet))
            at.play.uncovered |= quiet.uncovered
            for event in quiet.events[1:]:
                at.tell(event)


class SetConfirming(TableOrder, frozen=True, tag="set-confirming"):
    gm_only = True
    on: bool

    def carry_out(self, at: OrderContext) -> None:
        at.campaign.confirming = self.on
        at.tell(ConfirmingSet(self.on))
