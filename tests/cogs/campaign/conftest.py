import pytest

from tests.cogs.campaign.by_post import ByPost
from tests.cogs.campaign.club import Club


@pytest.fixture
async def club(world):
    return await Club(world).open()


@pytest.fixture
async def post(world):
    return await ByPost(world).open()
