"""A GM's own systems and dice, brought in with /library import."""

import pytest

from engine.errors import Refusal
from engine.prose import plain
from formats.dice_files import read_system
from tests.cogs.campaign.club import Club
from tests.support.world import answer_to, said, whispered

GOONS = """
name: goon
title: Tunnel Goons
spellings: ["goon"]
examples: ["goon"]
arguments: {n: {}, m: {}}
dice: {roll: 2d1}
total: roll
outcomes:
  - {name: Through, when: total >= 2, success: yes}
  - {name: Stuck, success: No}
"""


def spelled_as(spelling):
    typed = spelling.format(n=3, m=7)
    return read_system(GOONS.replace('["goon"]', f'["{spelling}"]', 1).replace('["goon"]', f'["{typed}"]'))


@pytest.mark.parametrize(
    "spelling",
    ["1d20+{n}", "{n}d7", "{n}d{m}", "{n}d", "4d6kh{n}", "{n}d6!", "1d20 adv", "({n}d6)", "{n}x 1d20",
     "{n}dF+1", "{n}d10 cs>={m}", "max({n},d6)", "{n}+{m}", "dd{n}{m}"],
)  # fmt: skip
def test_no_spelling_takes_over_plain_dice(spelling):
    with pytest.raises(Refusal, match="would take over"):
        spelled_as(spelling)


@pytest.mark.parametrize(
    ("spelling", "hidden"),
    [
        ("coc", ["Call of Cthulhu"]),
        ("coc 61", ["Call of Cthulhu"]),
        ("stats", ["stats"]),
        ("{n}yz", ["Year Zero"]),
        ("{n}d6 goon", []),
        ("{n} red", []),
        ("dfrpg", []),
    ],
)
def test_what_a_spelling_hides(spelling, hidden):
    assert spelled_as(spelling).hides() == hidden


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GOONS.replace("name: goon", "name: Tunnel Goons"), "at name, it must be one lower-case word"),
        (GOONS.replace("success: No", "success: maybe"), "at outcomes 2, success, it must be true or false"),
        (GOONS.replace("total: roll\n", ""), "the key total is missing"),
        ("die: weather\nfaces: Sun, Rain", "at faces, it must be a list"),
        ("faces: [Sun, Rain]", "the key die is missing"),
        ("die: a\nfaces: [a, b]\n---\ndie: b\nfaces: [a, b]", "holds one dice system"),
    ],
)
def test_a_slip_is_explained_in_plain_words(text, cause):
    with pytest.raises(Refusal) as caught:
        read_system(text)
    assert cause in plain(str(caught.value))


async def test_a_system_and_a_die_of_words_are_imported_and_rolled_days_later(world):
    mod = world.member("mod", manage_guild=True)
    for text in (GOONS, "die: Location\nfaces: [Head, Head]"):
        preview = await mod.slash(world.channel, "library import", file=("mine.yaml", text.encode()))
        assert "Mean **0**" not in whispered(preview)
        saved = await mod.click(answer_to(preview), label="Save")
    assert "(2 faces)" in said(saved)
    await world.skip(3 * 86_400)
    await world.restart()
    assert "= **2** · **Through**" in said(await world.bob.slash(world.channel, "roll", dice="goon"))
    assert "(Head) · **Head**" in said(await world.bob.slash(world.channel, "roll", dice="location"))


@pytest.mark.parametrize(("old", "new"), [('["goon"]', '["coc"]'), ("name: goon", "name: coc")])
async def test_only_a_moderator_can_take_a_built_in_systems_place(world, old, new):
    club, file = await Club(world).open(), ("mine.yaml", GOONS.replace(old, new).encode())
    assert "only a moderator" in await club.ask(club.gm, "library import", file=file)
    assert "Call of Cthulhu" in await club.run(club.bob, "roll", dice="coc")
    mod = world.member("mod", manage_guild=True)
    preview = await club.slash(mod, "library import", file=file)
    assert "takes the place of **Call of Cthulhu**" in said(preview)
    assert "Saved" in said(await mod.click(answer_to(preview), label="Save"))
