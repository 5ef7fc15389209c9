"""A seat holds its player's secrets, and a game is its players': who may take the one, and end the other."""

import pytest

from db.backend import Statement
from tests.cogs.campaign.club import Club
from tests.cogs.campaign.journal.steps import erase
from tests.cogs.game.test_seats import confirmed, session
from tests.support.world import whispered

DAY = 86400
REFUSED, OWN = "only if its player offers it", "cannot give yourself"


async def replace(world, member, seat, player=None):
    options = {"player": player} if player else {}
    return whispered(await member.slash(world.channel, "game replace", seat=seat, **options))


async def holders(world):
    return [seat.user for seat in (await session(world)).seats]


@pytest.fixture(params=["gm", "moderator"])
async def boss(request, world):
    """Has authority over a game in which bob has made a secret pick."""
    boss = world.member("boss", **({"manage_messages": True} if request.param == "moderator" else {}))
    await world.open("picks", world.alice, world.bob, gm=boss if request.param == "gm" else None)
    await world.bob.slash(world.channel, "choose", choice="paper")
    return boss


async def test_a_seat_is_not_taken_from_its_player_in_one_step_or_in_two(world, boss):
    assert OWN in await replace(world, boss, "bob", boss)
    assert REFUSED in await replace(world, boss, "bob", world.carol)
    assert "can take it back" in await replace(world, boss, "bob")
    assert world.pings()[-1] == world.bob.id
    await world.skip(2 * DAY)
    await world.restart()
    assert OWN in await replace(world, boss, "bob", boss)
    assert REFUSED in await replace(world, boss, "bob", world.carol)
    assert "Only its player" in await replace(world, world.alice, "bob", world.carol)
    assert "already plays" in await replace(world, boss, "bob")
    assert await holders(world) == [world.alice.id, world.bob.id]

    await world.bob.click(world.table(), label="Take my seat back")
    assert (await session(world)).present == (0, 1)
    assert "You picked **paper**" in whispered(await world.bob.slash(world.channel, "hand"))


async def test_the_computer_plays_a_seat_that_it_keeps(world, boss):
    await replace(world, boss, "alice")
    assert (await session(world)).moves == 3


async def test_a_kept_seat_passes_on_after_three_days_that_are_no_pause_or_absence(world, boss):
    await replace(world, boss, "bob")
    await world.alice.slash(world.channel, "game pause")
    await world.skip(4 * DAY)
    assert REFUSED in await replace(world, boss, "bob", world.carol)
    await world.alice.slash(world.channel, "game resume")
    await world.bob.slash(world.channel, "notify", away=5)
    await world.skip(7 * DAY)
    assert REFUSED in await replace(world, boss, "bob", world.carol)
    await world.skip(DAY + 60)
    assert OWN in await replace(world, boss, "bob", boss)
    assert "on the table" in await replace(world, boss, "bob", world.carol)


async def test_an_offer_of_a_silent_seat_lapses_when_its_player_returns(world, boss):
    await replace(world, boss, "bob")
    await world.skip(3 * DAY + 60)
    assert "on the table" in await replace(world, boss, "bob", world.carol)
    await world.bob.slash(world.channel, "game resume")
    [late] = await world.clicks(world.table(), [(world.carol, f"tk:take:{(await session(world)).id}")])
    assert "No seat" in whispered(late)


async def test_the_seat_of_one_who_has_left_the_server_passes_at_once(world, boss):
    world.guild.remove_member(world.bob)
    assert "The seat is yours" in await replace(world, boss, "bob", boss)


async def test_keeping_every_seat_opens_the_game_to_no_stranger(world, boss):
    for seat in ("bob", "alice"):
        await replace(world, boss, seat)
    assert "Only its player" in await replace(world, world.carol, "bob", world.carol)
    assert "Only the player who opened" in whispered(await world.carol.slash(world.channel, "game end"))
    await world.skip(3 * DAY + 60)
    assert OWN in await replace(world, boss, "bob", boss)
    assert "on the table" in await replace(world, boss, "bob", world.carol)


async def test_nobody_gets_to_see_two_hands(world):
    await world.open("xanth", world.alice, world.bob, computers=1, gm=world.alice)
    await confirmed(world, world.alice, "game resign")
    for member in (world.alice, world.bob):
        assert "has played seat 1" in await replace(world, member, "3", world.alice)
    await replace(world, world.bob, "1", world.carol)
    await world.clicks(world.table(), [(world.carol, f"tk:take:{(await session(world)).id}")])
    assert "has played seat 1" in await replace(world, world.alice, "3", world.alice)
    await confirmed(world, world.carol, "game resign")
    assert "The seat is yours" in await replace(world, world.alice, "1", world.alice)


async def test_an_opener_who_left_cannot_end_the_game_of_whoever_sat_down_later(world):
    await world.open("xanth", world.alice, computers=2)
    await confirmed(world, world.alice, "game resign")
    await replace(world, world.bob, "2", world.bob)
    assert "Only the player who opened" in whispered(await world.alice.slash(world.channel, "game end"))
    assert "End this game" in whispered(await world.bob.slash(world.channel, "game end"))


@pytest.mark.parametrize(
    ("command", "options", "days"), [("game pause", {}, 90), ("notify", {"away": 14}, 21)]
)
async def test_a_pause_or_an_absence_keeps_a_stranger_from_ending_a_game(world, command, options, days):
    await world.open("solo", world.alice)
    await world.alice.slash(world.channel, command, **options)
    await world.skip((days - 1) * DAY)
    assert "Only the player who opened" in whispered(await world.bob.slash(world.channel, "game end"))
    assert "anybody may" not in whispered(await world.bob.slash(world.channel, "game new", game="xanth"))
    await world.skip(DAY + 60)
    assert "End this game" in whispered(await world.bob.slash(world.channel, "game end"))


@pytest.mark.parametrize("damaged", [False, True])
async def test_an_open_table_is_ended_by_its_present_gms_and_not_by_its_opener(world, damaged):
    club = await Club(world).open()
    await club.slash(club.gm, "gm co-gm", player=club.bob)
    await club.slash(club.gm, "gm co-gm", player=club.gm, remove=True)
    table = await session(world)
    assert (table.opener, table.gms) == (club.gm.id, (club.bob.id,))
    if damaged:
        await world.as_the_bot(
            world.bot.database.write([(Statement("UPDATE states SET state = ?"), (b"{",))])
        )
        await world.restart()
    assert "present GMs" in await club.ask(club.gm, "game end")
    [forged] = await world.clicks(world.table(), [(club.gm, f"tk:end:{table.id}")])
    assert "present GMs" in whispered(forged)
    assert "has been ended" in whispered(await confirmed(world, club.bob, "game end"))
    world.take_errors()


async def test_a_gms_erasure_does_not_give_the_table_to_its_first_player(world):
    club = await Club(world).open()
    await erase(club, club.gm)
    assert "has no GM, so only a moderator" in await club.ask(club.bob, "game end")
    assert "has been ended" in whispered(
        await confirmed(world, world.member("mod", manage_messages=True), "game end")
    )


async def test_a_seat_does_not_pass_on_within_its_deadline(world):
    await world.open("picks", world.alice, world.bob, gm=world.carol, pace="7d")
    await world.skip(4 * DAY)
    assert REFUSED in await replace(world, world.carol, "bob", world.member("dave"))
