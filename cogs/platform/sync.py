"""Sends the slash commands to Discord, but only when they have changed."""

import json
import logging
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands

from db.stores.settings import Settings

log = logging.getLogger(__name__)


async def sync_commands(tree: app_commands.CommandTree[Any], settings: Settings) -> None:
    """Declares user install only if the application has it. If Discord refuses, the old commands stay."""
    application: discord.AppInfo = tree.client.application
    if application.user_integration_config and not application.guild_integration_config:
        log.warning("Nobody can invite the bot until Guild Install is ticked on its Installation page")
    if application.guild_integration_config and not application.user_integration_config:
        _for_servers_only(tree)
    while True:
        try:
            return await sync_if_changed(tree, settings)
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            if error.status != 400 or not _for_servers_only(tree):
                log.error("Discord refused the slash commands, so they may be missing or old: %s", error)
                return None
            log.warning("Discord refused the slash commands, so they are sent without user install")


def _for_servers_only(tree: app_commands.CommandTree[Any]) -> bool:
    """False if they were so already."""
    anywhere = [each for each in tree.get_commands() if each.allowed_installs and each.allowed_installs.user]
    for command in anywhere:
        command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
        command.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=False
        )
    return bool(anywhere)


async def sync_if_changed(tree: app_commands.CommandTree[Any], settings: Settings) -> None:
    commands = sorted(tree.get_commands(), key=lambda command: command.name)
    digest = sha256(
        json.dumps([command.to_dict(tree) for command in commands], sort_keys=True).encode()
    ).hexdigest()
    key = f"commands.{tree.client.application_id}"
    if await settings.get(key) == digest:
        # Another program may have used the same token since.
        registered = sorted(command.name for command in await tree.fetch_commands())
        if registered == [command.name for command in commands]:
            return
    await tree.sync()
    await settings.set(key, digest)
    log.info("Sent %d slash commands to Discord", len(commands))
