"""A 5e table that is played by post. alice is the GM, and bob and carol play Brom and Cora."""

from engine.hosting.timing.hours import DAY, HOUR
from tests.cogs.campaign.evenings import BROM, CORA, Evening
from tests.support.bell import Bell


class ByPost(Evening):
    async def open(self):
        """It is noon, by UTC."""
        await self.until(12)
        await self.begin("dnd5e")
        await self.bring(self.bob, BROM)
        await self.bring(self.carol, CORA)
        self.bell = Bell(self.world, self.gm, self.bob, self.carol)
        return self

    async def until(self, hour):
        await self.world.skip((hour * HOUR - self.world.now) % DAY)

    async def fight(self, order="Brom 20, Ogre 1 15, Cora 12, Ogre 2 5", where=None):
        """Against two ogres, of which each has 100 HP. The first turn has begun."""
        await self.slash(self.gm, "init add", name="Ogre", count=2, hp="100", where=where)
        await self.slash(self.gm, "init start", order=order, where=where)
        await self.press(self.gm, "Begin", where)

    async def later(self, hours):
        """Who is notified in so many hours, and after how many."""
        self.bell.take()
        began = self.world.now
        await self.world.skip(hours * HOUR)
        return self.bell.take(began)
