"""Hiding monsters from the players, and revealing them."""

from campaign.core.orders import OrderContext
from campaign.core.values import Ids
from campaign.fights import events
from campaign.fights.add_fighters import assign_label
from campaign.fights.turns import FightOrder
from engine.errors import Refusal


class SetHidden(FightOrder, frozen=True, tag="veil"):
    """One that has never been seen takes the next number as it appears."""

    gm_only = True
    ids: Ids
    hidden: bool

    def carry_out(self, at: OrderContext) -> None:
        fighters = [fighter for fighter in self.fighters(at, self.ids) if fighter.seat is None]
        changing = [fighter for fighter in fighters if fighter.hidden != self.hidden]
        if not changing:
            raise Refusal(f"None of those is a {'visible' if self.hidden else 'hidden'} monster.")
        self.reveal_fight(at)
        for fighter in changing:
            fighter.hidden = self.hidden
            if not (self.hidden or fighter.label.isdecimal()):
                kin = sum(each.kind == fighter.kind for each in changing)
                assign_label(self.fight(at), fighter, alone=kin == 1)
            at.tell(events.HiddenSet(self.room, at.play.uncover(fighter.name), self.hidden))
