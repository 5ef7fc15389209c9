"""Turning block turns on and off, which leaves everybody one turn in the round."""

from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.fights.state import Fight
from campaign.fights.turns import FightOrder
from engine.contract import Event
from engine.errors import Stale


class BlocksSet(Event, frozen=True, tag="blocks-set"):
    on: bool

    def tell(self, content: TableContent) -> str:
        if self.on:
            return "🧱 Block turns are on: in a fight, everybody on a side acts in any order."
        return "🧱 Block turns are off: in a fight, each acts in turn."


class SetBlocks(TableOrder, frozen=True, tag="set-blocks"):
    gm_only = True
    on: bool

    def carry_out(self, at: OrderContext) -> None:
        if at.campaign.blocks == self.on:
            raise Stale(f"Block turns are {'on' if self.on else 'off'} already.")
        at.campaign.blocks = self.on
        at.tell(BlocksSet(self.on))
        for room, fight in at.campaign.fights.items():
            if not self.on:
                _queue_up(fight)
            elif fight.acting:
                there = FightOrder(room)
                for fighter in there.call_up_side(at, fight.acting):
                    there.on_turn_start(at, fighter)


def _queue_up(fight: Fight) -> None:
    """Those who were up keep their turn, which has begun once already."""
    for fighter in fight.up:
        fighter.delayed = fighter is not fight.acting
    if fight.block:
        fight.acted, fight.block = [each for each in fight.acted or () if each not in fight.block], []
