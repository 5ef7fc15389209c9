import asyncio
import re
from pathlib import Path

import pytest

from decks.dice import presets, systems
from engine.dice import check
from engine.dice.free import FreeChance
from engine.errors import Refusal
from engine.prose import plain
from formats.dice_files import read_system
from services.content.kinds.dice_systems import KIND
from tests.cogs.campaign.club import Club
from tests.support.world import answer_to, labels, menus, said, whispered

GRIT = """
name: grit
title: Grit
spellings: ["grit {dice}"]
examples: [grit 3]
arguments: {dice: {least: 1, most: 10, default: 1}}
dice: {pool: "{dice}d1"}
total: count(pool, 1)
outcomes:
  - {name: "@everyone wins", when: total >= 2, success: true}
  - {name: Loss, success: false}
"""


@pytest.fixture
def faces(monkeypatch):
    loaded = []
    monkeypatch.setattr(FreeChance, "below", lambda self, limit: loaded.pop(0) - 1)
    return loaded


@pytest.fixture
def table_faces(monkeypatch):
    loaded = []
    monkeypatch.setattr("engine.chance.Chance.die", lambda self, sides: loaded.pop(0))
    return loaded


async def test_only_its_roller_can_push_a_roll_and_only_once(world, faces):
    faces += [6, 1, 3, 6]
    message = answer_to(await world.alice.slash(world.channel, "roll", dice="3yz")).message
    await world.skip(3 * 86_400)
    await world.restart()
    assert "Only whoever made" in whispered(await world.bob.click(message, label="Push"))
    pushed = answer_to(await world.alice.click(message, label="Push"))
    assert "(6✓, 1, ~~3~~↻6✓) = **2** · **Success** · 1 bane on base dice" in pushed.content
    assert labels(pushed) == ["Roll again"]
    assert "only once" in whispered(await world.alice.click(message, label="Push"))


async def test_trays_last_and_everybody_can_roll_from_them(world, faces):
    alice, bob = world.alice, world.bob
    await alice.slash(world.channel, "macro save", name="axe", dice="1d8+3")
    await bob.slash(world.channel, "macro save", name="axe", dice="99")
    game, own = [
        answer_to(await alice.slash(world.channel, "roll", tray=t)).message for t in ("pbta", "my macros")
    ]
    await world.skip(90 * 86_400)
    await world.restart()
    faces += [3, 3, 5, 2, 3]
    assert "= **7** · **Weak hit**" in said(await bob.click(game, label="pbta+1"))
    assert "**bob** rolls\naxe: 1d8 (5) + 3 = **8**" in said(await bob.click(own, label="axe"))
    modified = answer_to(await bob.select(game, ["5"], custom_id=menus(game)[0].custom_id))
    assert (modified.ephemeral, labels(modified)) == (True, ["pbta+5"])
    rolled = answer_to(await bob.click(modified.message, label="pbta+5"))
    assert (rolled.ephemeral, "Strong hit" in rolled.content) == (False, True)
    await alice.slash(world.channel, "macro delete", name="axe")
    assert "deleted" in whispered(await bob.click(own, label="axe"))
    assert "no dice system" in whispered(await bob.slash(world.channel, "roll", tray="chess"))


async def test_odds_chart_each_outcome(world):
    answer = answer_to(await world.alice.slash(world.channel, "odds", dice="blades2"))
    assert "Critical success: **2.78%**" in answer.content
    assert "each outcome" in answer.attachments[0].description


async def test_another_bots_secret_roll_stays_secret_through_a_question(world):
    club = await Club(world).open()
    asked = answer_to(await club.slash(club.bob, "roll", dice="/gmroll 3d6>4"))
    await club.bob.click(asked.message, label="/gmroll 3d6>=5")
    assert "made a secret roll" in club.seen_by(club.carol)
    assert "3d6" not in club.seen_by(club.carol)


async def test_a_call_is_judged_by_its_system_and_keeps_the_target_secret(world, table_faces):
    club = await Club(world).open()
    await club.run(club.gm, "gm call", dice="coc", target=60)
    await world.restart()
    table_faces += [26, 98]
    await club.press(club.bob, "Roll")
    await club.press(club.carol, "Roll")
    seen = club.seen_by(club.bob)
    assert "= **26** · **Hard success** ✅" in seen
    assert "= **98** · **Failure** ❌" in seen
    assert "against" not in seen
    assert "own outcome" in await club.ask(club.gm, "gm call", dice="pbta", target=7)
    assert "own comparison" in await club.ask(club.gm, "gm call", dice="1d100<=50", target=60)


@pytest.mark.parametrize(("dice", "told"), [("1d100<=spot", "Success"), ("coc spot", "Regular success")])
async def test_a_call_uses_each_players_own_number(world, table_faces, dice, told):
    club = await Club(world).open()
    await club.slash(club.bob, "character macro", name="spot", dice="60")
    await club.run(club.gm, "gm call", dice=dice)
    table_faces += [60]
    await club.press(club.bob, "Roll")
    assert told in club.seen_by(club.bob)
    assert "/character macro" in whispered(await club.press(club.carol, "Roll"))


async def test_a_servers_own_system_and_die_are_rolled_called_and_charted(world, request):
    club = await Club(world).open()
    for text in (GRIT, "die: weather\nfaces: [Sun, Sun, Heavy rain, 3]"):
        await club.shelve(KIND.parse(text, "").content)
    await world.restart()
    request.getfixturevalue("faces").extend([3, 1, 2, 4])
    assert "**Heavy rain**" in await club.run(club.bob, "roll", dice="weather")
    assert "(Sun, Sun, 3) = **3** · Sun × 2" in await club.run(club.bob, "roll", dice="3 weather")
    assert "Sun: **50%**" in await club.run(club.bob, "odds", dice="weather")
    await club.run(club.gm, "gm call", dice="grit 2", players="Brom")
    await club.press(club.bob, "Roll")
    assert "@\u200beveryone wins** ✅" in club.seen_by(club.carol)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("count(pool, 1)", "pol", "pol is not known"),
        ("count(pool, 1)", "pool.real", "cannot hold pool.real"),
        ("count(pool, 1)", "9 ** 9", "cannot hold"),
        ("count(pool, 1)", "1 // (pool - 3)", "division by zero"),
        ("count(pool, 1)", "1 +", "cannot read the formula"),
        ("{dice}d1", "{dice}d1!", "never end"),
        ("grit {dice}", "grit {die}", "not one of its arguments"),
        ("grit {dice}", "{dice}d6", "would take over 6d6"),
        ("[grit 3]", "[2d6]", "fits none of the spellings"),
        ("title:", "titel:", "titel"),
    ],
)
def test_a_faulty_system_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(Refusal) as caught:
        read_system(GRIT.replace(old, new))
    assert cause in plain(str(caught.value))


def test_the_manuals_examples_work():
    docs = Path(__file__).parents[3] / "docs"
    files = re.findall(r"(?s)```yaml\n(.*?)```", (docs / "dice-systems.md").read_text(encoding="utf-8"))
    assert [read_system(text).name for text in files] == ["weather", "grit"]
    table = (docs / "dice.md").read_text(encoding="utf-8").split("\n\n")[1]
    for row in table.splitlines()[4:]:
        for dice in re.findall("`(.*?)`", row.split("|")[2]):
            [part] = check(dice, presets(), systems()).parts
            assert part.comment == part.root.rules.system.title


async def test_the_target_of_odds_is_a_games_target_too(world):
    text = said(await world.alice.slash(world.channel, "odds", dice="coc", target=60))
    assert "Rolled against 60:\n• Critical success: **1%**\n• Extreme success: **11%**" in text


async def test_a_tray_that_fits_two_games_names_both(world):
    refusal = whispered(await world.alice.slash(world.channel, "roll", tray="D&D"))
    assert "D&D 5e check or D&D 5e attack" in refusal


async def test_a_saved_call_whose_words_are_in_doubt_can_be_answered(world, table_faces, monkeypatch):
    club = await Club(world).open()
    with monkeypatch.context() as patch:
        patch.setattr("campaign.calls.commands._rollable", lambda *given: None)
        await club.run(club.gm, "gm call", dice="2d6 difficulty 4")
    await world.restart()
    table_faces += [3, 4]
    await club.press(club.bob, "Roll")
    assert "2d6 (3, 4) = **7**" in club.seen_by(club.carol)


async def test_a_slow_roll_for_the_gm_pings_once_and_stays_secret(world, faces, monkeypatch):
    club = await Club(world).open()
    find = world.host.in_channel

    async def dawdle(*where):
        await asyncio.sleep(0.02)
        return await find(*where)

    monkeypatch.setattr("cogs.platform.reply.PATIENCE", 0.001)
    monkeypatch.setattr(world.host, "in_channel", dawdle)
    faces += [17]
    await club.slash(club.bob, "roll", dice="d20 to lie", to="gm")
    *_, first_answer = (r.json for r in world.env.http_requests if r.path.endswith("/callback"))
    assert (first_answer["type"], world.pings()) == (5, [club.gm.id])
    assert "to lie: d20 (17)" in club.seen_by(club.bob)
    assert "to lie" not in club.seen_by(club.carol)
    assert "to lie: d20 (17)" in whispered(await club.press(club.gm, "See the roll"))


async def test_a_characters_bonus_is_offered_rolled_and_put_before_a_saved_macro(world, faces):
    club = await Club(world).open()
    await club.slash(club.bob, "character macro", name="stealth", dice="+5")
    first, *_ = await club.bob.autocomplete(club.channel, "roll", "dice", "stealth")
    assert (first["value"], "✅" in first["name"]) == ("stealth", True)
    faces += [12]
    assert "(12) + 5 = **17**" in await club.run(club.bob, "roll", dice="stealth")
    assert "**Brom**'s own" in await club.ask(club.bob, "macro save", name="stealth", dice="1d4")
