"""What a round of a fight costs a table that plays by post, on virtual time through the real cogs."""

import asyncio
import random
import tempfile
from collections import Counter
from pathlib import Path

from engine.hosting.timing.hours import HOUR
from tests.cogs.campaign.evenings import BROM, Evening
from tests.support.bell import Bell
from tests.support.world import World

ZONES = ("London", "Los Angeles", "New York", "Berlin", "Sydney")
"""The GM's, then the four players'. Each sleeps from 23:00 to 07:00."""
ANSWERS_IN = 3 * HOUR
"""On average, of waking time, after a ping."""
FIGHTS, ROUNDS = 8, 6


async def _fight(world: World, seed: int, blocks: bool, queuing: bool) -> Counter[str]:
    luck, table = random.Random(seed), await Evening(world).begin("dnd5e")
    people = [world.alice, *map(world.member, ("ann", "ben", "cy", "di"))]
    for person, zone in zip(people, ZONES, strict=True):
        await table.slash(person, "notify", zone=zone, quiet_from=23, quiet_until=7)
    for person in people[1:]:
        await table.bring(person, BROM.replace("Brom", f"Sir {person.name}"))
    await table.slash(table.gm, "init add", name="Ogre", count=4, hp="500")
    names = [*(f"Sir {person.name}" for person in people[1:]), *(f"Ogre {n}" for n in range(1, 5))]
    order = ", ".join(f"{name} {luck.randint(1, 20)}" for name in names)
    await table.slash(table.gm, "init start", order=order)
    if blocks:
        await table.tap(table.gm, await table.panel(table.gm, "gm pace"), "Block turns")
    bell, began = Bell(world, *people), world.now
    visits, links, chain, cost = {table.gm: world.now}, {table.gm: 0}, 0, Counter[str]()
    while True:
        snapshot = await world.snapshot()
        session = snapshot.session
        if snapshot.round > ROUNDS:
            return cost + Counter(waits=chain, hours=round((world.now - began) / HOUR))
        for name, _ in bell.take():
            person = next(each for each in people if each.name == name)
            hours = session.seats[session.require_seat(person.id)].hours
            if person not in visits:
                visits[person] = hours.after(world.now, luck.expovariate(1 / ANSWERS_IN))
                links[person], cost["pings"] = chain + 1, cost["pings"] + 1
        person = min(visits, key=visits.__getitem__, default=None)
        if person is None or visits[person] > world.now:
            soonest = min(filter(None, (session.due, person and visits[person])))
            await world.skip(max(1, soonest - world.now))
        elif person.id not in session.awaited:
            del visits[person]
        else:
            chain = max(chain, links[person])
            if person is not table.gm:
                await table.slash(person, "attack", action="Longsword", target="Ogre 1")
            if person is not table.gm and queuing:
                await table.slash(person, "attack", action="Longsword", when="on my next turn")
            await table.slash(person, "init next")
            if person.id not in (await world.snapshot()).session.awaited:
                del visits[person]


async def _measure(blocks: bool, queuing: bool) -> Counter[str]:
    cost = Counter[str]()
    for seed in range(FIGHTS):
        with tempfile.TemporaryDirectory() as folder:
            async with World(Path(folder)) as world:
                cost += await _fight(world, seed, blocks, queuing)
    return cost


def run() -> None:
    for blocks in (False, True):
        for queuing in (False, True):
            cost = asyncio.run(_measure(blocks, queuing))
            each = ", ".join(
                f"{cost[what] / FIGHTS / ROUNDS:.1f} {what}" for what in ("waits", "pings", "hours")
            )
            print(f"  {'block' if blocks else 'single'} turns{', queuing' * queuing}: a round takes {each}")
