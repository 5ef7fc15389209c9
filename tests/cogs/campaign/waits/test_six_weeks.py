"""A campaign by post in two threads. Times are (day, hour) in UTC, in the northern winter.

Everybody sleeps from 23:00 to 07:00 by their own clock, which in UTC is 23 to 7 for alice (the GM) and dave,
7 to 15 for bob, and 12 to 20 for carol. She takes her notices by DM. The deadline is 24 waking hours.
"""

import re

from engine.hosting.timing.hours import DAY, HOUR
from tests.cogs.campaign.evenings import BROM, CORA, Evening
from tests.cogs.campaign.journal.steps import found, recap
from tests.support.bell import Bell
from tests.support.hosting import replays


class Campaign(Evening):
    async def open(self):
        world = self.world
        self.began, self.dave = world.now // DAY * DAY, world.member("dave")
        zones = {self.gm: "London", self.bob: "Los Angeles", self.carol: "Sydney", self.dave: "London"}
        await self.begin("dnd5e")
        for member, sheet in (
            (self.bob, BROM),
            (self.carol, CORA),
            (self.dave, BROM.replace("Brom", "Dorn")),
        ):
            await self.bring(member, sheet)
        for member, zone in zones.items():
            await self.slash(
                member, "notify", zone=zone, quiet_from=23, quiet_until=7, dm=member is self.carol
            )
        await self.tap(
            self.gm, await self.panel(self.gm, "gm pace", deadline="1 day", then="action"), "Block turns"
        )
        self.road, self.crypt = (
            await world.thread(name="road"),
            await world.thread(name="crypt", private=True),
        )
        self.bell = Bell(world, *zones)
        return self

    async def at(self, day, hour, member=None, command="say", where=None, **options):
        await self.world.skip(self.began + day * DAY + hour * HOUR - self.world.now)
        if member:
            await self.slash(member, command, where=where or self.road, **options)

    def pinged(self):
        """Since this was last asked."""
        return [(*divmod(hours, 24), name, where) for hours, name, where in self.bell.take(self.began)]


async def everybody_answers(c):
    await c.at(0, 13, c.gm, "journal chapter", title="The Road")
    await c.at(0, 13, c.gm, "gm narrate", text="Smoke rises over the TOLLHOUSE.")
    await c.at(0, 13, c.gm, "gm ask")
    await c.at(0, 14, c.dave, text="I draw my DAGGER.")
    await c.at(0, 16, c.bob, "roll", dice="1d20 LISTEN")
    await c.at(0, 21, c.carol, text="I light a LANTERN.")
    await c.at(1, 9, c.gm, "gm narrate", text="Nothing stirs.")
    await c.at(7, 0)
    assert c.pinged() == [
        (0, 13, "dave", "road"),
        (0, 15, "bob", "road"),
        (0, 20, "carol", "DM"),
        (0, 21, "alice", "road"),
    ]


async def the_party_splits_and_dave_vanishes(c):
    await c.at(7, 13, c.gm, "gm ask", players="carol, dave")
    await c.at(7, 13, c.gm, "gm ask", c.crypt, players="bob")
    await c.at(7, 16, c.bob, where=c.crypt, text="I pocket the AMULET.")
    await c.at(7, 17, c.gm, "gm grant", c.crypt, to="Brom", item="SKULL")
    await c.at(7, 17, c.gm, "gm narrate", c.crypt, text="The GHOST saw that.")
    await c.at(7, 21, c.carol, text="Where is Brom?")
    await c.world.restart()
    await c.at(8, 22)
    await c.press(c.gm, "Done", c.road)
    await c.at(14, 0)
    assert c.pinged() == [
        (7, 13, "dave", "road"), (7, 15, "bob", "crypt"), (7, 16, "alice", "crypt"), (7, 20, "carol", "DM"),
        (8, 9, "dave", "road"), (8, 17, "dave", "road"), (8, 21, "alice", "road"),
    ]  # fmt: skip


async def a_holiday_and_a_day_of_downtime(c):
    await c.at(14, 12, c.carol, "notify", away=3)
    await c.at(14, 13, c.gm, "gm call", dice="1d20", players="carol, dave", reason="the FORD")
    await c.at(14, 15)
    await c.world.stay_down(DAY)
    await c.at(17, 21, c.carol, "roll")
    await c.at(17, 22, c.gm, "gm narrate", text="You are across.")
    await c.at(21, 0)
    assert c.pinged() == [
        (14, 13, "dave", "road"), (16, 9, "dave", "road"), (16, 17, "dave", "road"),
        (17, 20, "carol", "DM"), (17, 21, "alice", "road"),
    ]  # fmt: skip


async def a_fight_in_blocks(c):
    await c.at(21, 8, c.gm, "init add", name="Ogre", hp="200")
    await c.at(21, 8, c.gm, "init add", name="LURKER", hp="5", roll="1", hidden=True)
    await c.at(21, 8, c.gm, "init start", order="Ogre 20, Brom 15, Cora 10, Dorn 5")
    await c.at(21, 8, c.gm, "init next")
    await c.at(21, 8, c.carol, "attack", action="Fire Bolt", target="any Ogre", when="on my next turn")
    await c.world.restart()
    for day, hour, member in (
        (21, 9, c.gm),
        (21, 16, c.bob),
        (22, 18, c.gm),
        (22, 19, c.bob),
        (22, 21, c.carol),
    ):
        await c.at(day, hour, member, "init next")
    await c.at(22, 22, c.gm, "init damage", targets="Ogre", amount="200")
    await c.at(22, 22, c.gm, "init end")
    await c.at(22, 22, c.gm, "gm grant", to="Cora", item="RUBY")
    await c.at(28, 0)
    assert c.pinged() == [
        (21, 9, "dave", "road"), (21, 15, "bob", "road"), (21, 21, "dave", "road"), (22, 13, "dave", "road"),
        (22, 17, "alice", "road"), (22, 18, "bob", "road"), (22, 20, "carol", "DM"),
        (22, 21, "alice", "road"),
    ]  # fmt: skip


async def secrets_and_a_slow_gm(c):
    await c.at(28, 22, c.gm, "journal chapter", title="The City")
    await c.at(28, 22, c.gm, to=c.carol, text="You know that CREST.", **{"as": "A beggar"})
    await c.at(28, 22, c.gm, "journal note", title="LETTER", kind="handout", to="bob", text="Come alone.")
    await c.at(28, 22, c.gm, "clock", name="TREASON", segments=4, secret=True)
    await c.at(28, 22, c.bob, "roll", dice="1d6 HUNCH", to="me")
    await c.at(28, 22, c.gm, "gm ask")
    await c.press(c.bob, "Pass", c.road)
    await c.at(29, 0, c.carol, text="To the MARKET.")
    await c.at(34, 9, c.gm, "game pause")
    await c.at(38, 0)
    assert c.pinged() == [
        (28, 22, "carol", "road"), (28, 22, "carol", "DM"), (28, 22, "bob", "road"),
        (29, 7, "alice", "road"), (30, 15, "alice", "road"), (33, 15, "alice", "road"),
    ]  # fmt: skip


async def dave_comes_back(c):
    await c.at(38, 9, c.gm, "game resume")
    await c.at(40, 9, c.dave, text="Sorry, I had MUMPS.")
    await c.at(40, 10, c.gm, "gm ask", players="dave")
    await c.at(40, 11, c.dave, "roll", dice="1d6")
    await c.at(40, 12, c.gm, "gm narrate", text="The END.")
    await c.at(42, 0)
    assert c.pinged() == [(40, 10, "dave", "road"), (40, 11, "alice", "road")]


def marks(text):
    return set(re.findall(r"\b[A-Z]{3,}\b", text))


async def test_six_weeks_ping_each_at_the_right_time_and_tell_each_only_what_they_may_know(world):
    c = await Campaign(world).open()
    await everybody_answers(c)
    await the_party_splits_and_dave_vanishes(c)
    await a_holiday_and_a_day_of_downtime(c)
    await a_fight_in_blocks(c)
    await secrets_and_a_slow_gm(c)
    await dave_comes_back(c)

    lately = {"MARKET", "MUMPS", "END"}
    public = lately | {"TOLLHOUSE", "DAGGER", "LISTEN", "LANTERN", "FORD", "RUBY"}
    crypt = {"AMULET", "SKULL", "GHOST"}
    known = {
        c.gm: public | crypt | {"LURKER", "CREST", "LETTER", "TREASON"},
        c.bob: public | crypt | {"LETTER", "HUNCH"},
        c.carol: public | {"CREST"},
        c.dave: public,
    }
    for member, theirs in known.items():
        assert marks(await recap(c, member, since="start")) == theirs, member.name
        for secret in ("AMULET", "LURKER", "CREST", "TREASON", "HUNCH"):
            assert (secret in await found(c, member, secret.lower())) == (secret in theirs)
    assert marks(await recap(c, c.dave)) == lately
    assert (
        marks("".join(str(dm.embeds[0].description) for dm in c.carol.user.dm_channel.history() if dm.embeds))
        <= known[c.carol]
    )
    session = (await world.snapshot()).session.id
    assert await world.as_the_bot(replays(world.host, session))
