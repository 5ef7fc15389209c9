"""What the buttons and the menu of a tray do."""

import re

from cogs.dice import trays
from cogs.dice.rolling import RollingCog
from cogs.platform.reply import Reply
from decks.dice import presets
from engine.errors import Refusal
from engine.prose import code
from services.people.macros import Holder


class TrayButtons(RollingCog):
    async def click_dice_tray(self, reply: Reply, dice: str) -> None:
        """Nobody's macros apply, so that a button means the same to everybody."""
        await self.roll_typed(reply, dice, presets(), "everyone")

    async def click_dice_tray_plus(self, reply: Reply, name: str, modifier: str) -> None:
        if not re.fullmatch(r"-?[0-9]{1,2}", modifier):
            raise Refusal("Pick a modifier from the list.")
        system = None if name == "-" else (await self.systems(reply.interaction))[name]
        await reply.show(trays.system_tray(system, int(modifier)))

    async def click_dice_tray_macro(self, reply: Reply, scope: str, holder: int, name: str) -> None:
        """It rolls its holder's macro as that now stands."""
        user, guild = holder if scope == "user" else None, reply.place.guild
        held = await self.macros.store.of(Holder("user", user) if user else Holder("guild", guild or 0))
        if name not in held:
            raise Refusal(f"The macro {code(name)} has been deleted. Post a new tray with /roll tray.")
        await self.roll_typed(reply, name, await self.macros.in_reach(user, guild), "everyone")
