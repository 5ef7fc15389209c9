"""What the journal's tests do again and again."""

from io import BytesIO

from PIL import Image

from tests.support.world import answer_to


def png(colour="teal", size=(600, 400)):
    Image.new("RGB", size, colour).save(saved := BytesIO(), "PNG")
    return "face.png", saved.getvalue()


def boxes(result):
    """What a form opens with."""
    return {
        row["component"]["custom_id"]: row["component"].get("value") for row in result.modal["components"]
    }


async def post(club, member, text, **options):
    """Returns the public message."""
    result = await club.slash(member, "say", text=text, **options)
    assert club.told, result.response.content
    return club.told[0]


async def recap(club, member, **options):
    """The Markdown file, or else what was said instead."""
    answer = answer_to(await club.slash(member, "journal recap", **options))
    assert answer.ephemeral
    return (await answer.message.attachments[0].read()).decode() if answer.attachments else answer.content


async def found(club, member, words, **options):
    return (await club.ask(member, "journal search", words=words, **options)).replace("**", "")


async def exported(club, member):
    [file] = answer_to(await club.slash(member, "gm export")).attachments
    return file.filename, await file.read()


async def erase(club, member):
    message = await club.panel(member, "privacy")
    for label in ("Erase…", "Erase my data"):
        message = answer_to(await member.click(message, label=label)).message
