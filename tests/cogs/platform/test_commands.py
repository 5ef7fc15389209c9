import re

from discord import app_commands

from cogs.platform.permissions import invite_link
from cogs.platform.sync import sync_if_changed
from db.stores.settings import Settings
from tests.support.world import whispered


def syncs(world):
    return sum(
        request.method == "PUT" and request.path.endswith("/commands") for request in world.env.http_requests
    )


def size(node):
    """Checks one level of the tree, and counts its characters as Discord does."""
    assert re.fullmatch(r"[-_a-z0-9]{1,32}", node["name"])
    assert 1 <= len(node["description"]) <= 100
    assert node["description"] != "…", f"{node['name']} has no description"
    choices, options = node.get("choices", ()), node.get("options", ())
    assert len(choices) <= 25
    assert len(options) <= 25
    own = len(node["name"]) + len(node["description"]) + sum(len(f"{c['name']}{c['value']}") for c in choices)
    return own + sum(map(size, options))


async def test_the_command_tree_fits_discord_and_the_verbs_run_bare(world):
    tree = world.bot.tree
    assert all(size(command.to_dict(tree)) <= 8000 for command in tree.get_commands())
    for verb in ("roll", "draw", "duel", "shop"):
        assert not any(parameter.required for parameter in tree.get_command(verb).parameters)


async def test_no_privileged_intent_is_asked_for(world):
    intents = world.bot.intents
    assert (intents.members, intents.presences, intents.message_content) == (False, False, False)


async def test_commands_are_synced_only_when_they_change(world):
    await world.restart()
    assert syncs(world) == 1

    @app_commands.command(description="New")
    async def extra(interaction): ...

    world.bot.tree.add_command(extra)
    await sync_if_changed(world.bot.tree, Settings(world.bot.database))
    assert syncs(world) == 2


async def test_help_leads_to_the_rules(world):
    shown = await world.alice.slash(world.channel, "help")
    assert "/game new" in whispered(shown)
    assert "Gap Chasm" in whispered(
        await world.alice.click(shown.response.message, label="Rules: Xanth Quest")
    )
    assert "unofficial" in whispered(await world.alice.slash(world.channel, "game rules", game="xanth"))
    assert "Which game" in whispered(await world.alice.slash(world.channel, "game rules"))


def test_the_invite_link_asks_for_the_fewest_permissions():
    assert invite_link(5).endswith("client_id=5&scope=bot+applications.commands&permissions=309237697536")
