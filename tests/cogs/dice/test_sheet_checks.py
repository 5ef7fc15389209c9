from tests.cogs.campaign.club import Club
from tests.support.world import answer_to, menus

SHEET = b"Name: Brom\nHP: 12\nAC: 14\nDEX: 16\nSkills: Stealth +5\n"


async def test_a_check_is_rolled_by_name_and_from_the_menu(world, monkeypatch):
    club = await Club(world).open()
    preview = answer_to(await club.slash(club.bob, "character import", file=("brom.txt", SHEET)))
    await club.bob.click(preview.message, label="Save")
    await world.restart()
    monkeypatch.setattr("engine.dice.free.FreeChance.below", lambda self, limit: 11)
    typed = await club.run(club.bob, "roll", dice="stealth adv")
    assert ("**Brom** rolls" in typed, "+ 5 = **17**" in typed, "2d20kh1" in typed) == (True, True, True)
    checks = answer_to(await club.bob.click(await club.panel(club.bob, "hand"), label="Checks")).message
    await club.bob.select(checks, ["stealth"], custom_id=menus(checks)[0].custom_id)
    assert "1d20 (12) + 5 = **17**" in club.last()
