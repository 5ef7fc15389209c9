"""Discord shows a command's options to whoever sees its answer."""

import pytest

from tests.support.world import text_of

CARD = object()
SECRET = {
    "whisper": ("gm", "say", {"text": "Quiet", "to": "bob"}, "whispers to"),
    "secret roll": ("bob", "roll", {"dice": "1d20 # Quiet", "to": "gm"}, "made a secret roll"),
    "handout": (
        "gm",
        "journal note",
        {"title": "Quiet", "kind": "handout", "to": "Brom", "text": "x"},
        "handout",
    ),
    "target": ("gm", "gm call", {"dice": "1d20", "target": 17}, "to roll"),
    "hit points": ("gm", "init add", {"name": "Ogre", "hp": "59"}, "Ogre"),
    "till": ("gm", "gm shop open", {"shop": "General store", "till": "59"}, "is open"),
    "face down": ("bob", "deck play", {"card": CARD, "face_down": True}, "face down"),
    "give": ("bob", "deck give", {"card": CARD, "player": "carol"}, "gives"),
    "return": ("bob", "deck return", {"card": CARD}, "puts a card"),
}


@pytest.mark.parametrize(("who", "command", "options", "news"), SECRET.values(), ids=SECRET)
async def test_a_secret_is_answered_in_private_and_the_table_is_told_plainly(
    club, who, command, options, news
):
    await club.run(club.gm, "deck deal", count=1)
    [card] = await club.bob.autocomplete(club.channel, "deck play", "card", "")
    values = {CARD: card["value"], "bob": club.bob, "carol": club.carol}
    result = await club.slash(
        getattr(club, who), command, **{k: values.get(v, v) for k, v in options.items()}
    )
    assert all(answer.ephemeral for answer in (result.response, *result.followups))
    [told] = club.told
    assert (news in text_of(told), told.interaction_metadata) == (True, None)


async def test_an_ordinary_command_is_still_answered_in_the_open(club):
    for member, command, options in (
        (club.bob, "say", {"text": "Hello"}),
        (club.gm, "deck deal", {"count": 1}),
    ):
        assert not (await club.slash(member, command, **options)).response.ephemeral
