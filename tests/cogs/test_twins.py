"""Two campaigns that differ only in their secrets must look the same from outside."""

import pytest

from tests.support.twins import ONE, OTHER, received


async def first_difference(folder, outsiders, only=None):
    """erin is a GM, so for her the twins differ only in what a GM may not know."""
    gms = ONE if "erin" in outsiders else OTHER
    one = await received(folder / "one", outsiders, ONE, ONE, only)
    other = await received(folder / "other", outsiders, gms, OTHER, only)
    assert len(one) > (20 if only else 1000)
    for number, pair in enumerate(zip(one, other, strict=False)):
        if pair[0] != pair[1]:
            return "\n".join((*one[max(0, number - 2) : number], *pair))
    return None if len(one) == len(other) else "One had more than the other."


@pytest.mark.parametrize("outsider", ["carol", "dave", "erin"], ids=["player", "passer-by", "other GM"])
async def test_an_outsider_receives_the_same_of_both(tmp_path, outsider):
    difference = await first_difference(tmp_path, [outsider])
    assert difference is None, difference


async def _sees_all(*_):
    return True


@pytest.mark.parametrize(
    ("mend", "without", "outsider", "command", "leak"),
    [
        ("cogs.platform.reply.are_harmless", lambda _: True, "dave", "help", "'hp': '93'"),
        ("cogs.messages.visibility._sees", _sees_all, "carol", "games", "Banshee"),
        ("cogs.messages.visibility._sees", _sees_all, "erin", "game undo", "Banshee"),
        (
            "campaign.core.view.characters_view",
            lambda all_, *_, **__: all_,
            "carol",
            "character show",
            "Banshee",
        ),
    ],
)
async def test_the_twins_differ_once_a_mend_is_taken_out(
    tmp_path, monkeypatch, mend, without, outsider, command, leak
):
    monkeypatch.setattr(mend, without)
    assert leak in await first_difference(tmp_path, [outsider], {command})


async def test_what_is_called_harmless_is_an_option_of_its_command(world):
    commands = [each for each in world.bot.tree.walk_commands() if "harmless" in each.extras]
    assert len(commands) > 100
    for command in commands:
        named = f"{command.extras['harmless']} {command.extras['harmless_from_players']}".split()
        assert set(named) <= {each.display_name for each in command.parameters}, command.name
