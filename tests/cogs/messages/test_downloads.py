import json
import zipfile
from io import BytesIO
from random import Random

import pytest

from cogs.messages import downloads
from cogs.messages.downloads import as_messages
from tests.cogs.campaign.club import Club
from tests.cogs.campaign.journal.steps import post
from tests.cogs.game.test_seats import confirmed

LIMIT = 2000


@pytest.fixture(autouse=True)
def _small_limit(monkeypatch):
    monkeypatch.setattr(downloads, "LARGEST_UPLOAD", LIMIT)


def noise(seed, size=300):
    """Text that hardly shrinks."""
    return Random(seed).randbytes(size).hex()


def opened(archive):
    with zipfile.ZipFile(BytesIO(archive)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


async def received(result):
    """Each file that answered an interaction, by name."""
    answers = [result.response, *result.followups]
    assert all(answer.ephemeral and len(answer.attachments) == 1 for answer in answers)
    files = {file.filename: await file.read() for answer in answers for file in answer.message.attachments}
    assert max(map(len, files.values())) <= LIMIT
    return files


def test_files_are_zipped_only_when_they_must_be():
    assert [each.files for each in as_messages("", "all", {"a.txt": b"a"})] == [{"a.txt": b"a"}]
    files = {"a.txt": b"a" * LIMIT, "b.txt": b"b"}
    [message] = as_messages("", "all", files)
    assert opened(message.files["all.zip"]) == files


def test_what_cannot_be_divided_is_joined_again():
    data = json.dumps({"user": 1, "pictures": [noise(0, 5000)]}).encode()
    messages = as_messages("", "all", {"a.json": data})
    assert "`cat a.json.zip.0* > a.json.zip`" in messages[0].content
    assert opened(b"".join(part for each in messages for part in each.files.values())) == {"a.json": data}


async def test_a_persons_data_comes_in_files_that_each_open(world):
    club, texts = await Club(world).open(), [noise(number) for number in range(20)]
    for text in texts:
        await post(club, club.bob, text)
    files = await received(await club.bob.click(await club.panel(club.bob, "privacy"), label="Export"))
    parts = [json.loads(data) for archive in files.values() for data in opened(archive).values()]
    assert len(parts) > 2
    assert {part["user"] for part in parts} == {club.bob.id}
    games = [game for part in parts for game in part.get("games", ())]
    assert {game["game"] for game in games} == {"open"}
    assert [each["text"] for game in games for each in game.get("journal", ())] == texts
    assert [seat["name"] for game in games for seat in game.get("seats", ())] == ["bob"]


async def test_a_games_story_is_cut_between_lines_and_its_record_joins_up(world, monkeypatch):
    session = await world.open("xanth", world.alice, world.bob, gm=world.alice)
    for number in range(12):
        await world.alice.slash(world.channel, "gm narrate", text=noise(number))
    await confirmed(world, world.alice, "game end")
    files = await received(await world.bob.slash(world.channel, "game export"))
    monkeypatch.setattr(downloads, "LARGEST_UPLOAD", 2**23)
    answer = (await world.bob.slash(world.channel, "game export")).response.message
    story, record = [await file.read() for file in answer.attachments]

    texts = [text for name, data in files.items() if ".txt" in name for text in opened(data).values()]
    assert len(texts) > 1
    assert all(text.endswith(b"\n") for text in texts)
    assert b"".join(texts) == story
    joined = b"".join(files[name] for name in sorted(files) if ".json" in name)
    assert opened(joined) == {f"xanth-{session:x}.json": record}
