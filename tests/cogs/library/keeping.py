"""Steps that the library's tests share."""

from db.stores.library import Libraries
from tests.support.world import answer_to

ELVES = ("elves.csv", b"Name,Count\nElf,3\nTroll,1\n")


async def press(member, result, label):
    return await member.click(answer_to(result), label=label)


async def saved(world, member, kind="deck", file=ELVES, **options):
    return await press(
        member, await member.slash(world.channel, "library import", kind=kind, file=file, **options), "Save"
    )


async def stored(world):
    return [entry.name for entry in await Libraries(world.bot.database).entries(world.guild.id)]


async def make_gm(world, member):
    await world.open("xanth", world.alice, world.bob)
    session = (await world.snapshot()).session.id
    await world.amend(session, lambda draft: setattr(draft.session, "gms", (member.id,)))
