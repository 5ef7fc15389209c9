"""The permissions that the bot needs."""

import discord

_TO_POST = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}

INVITED_WITH = discord.Permissions(create_public_threads=True, **dict.fromkeys(_TO_POST, True))


def invite_link(application: int) -> str:
    return (
        f"https://discord.com/oauth2/authorize?client_id={application}"
        f"&scope=bot+applications.commands&permissions={INVITED_WITH.value}"
    )


def missing(interaction: discord.Interaction) -> list[str]:
    """What the bot lacks to run a game in the interaction's channel."""
    granted = interaction.app_permissions
    if interaction.guild_id is None or granted.administrator:
        return []
    unused = (
        "send_messages" if isinstance(interaction.channel, discord.Thread) else "send_messages_in_threads"
    )
    return [title for name, title in _TO_POST.items() if name != unused and not getattr(granted, name)]
