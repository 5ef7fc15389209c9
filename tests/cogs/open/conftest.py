import pytest

from tests.cogs.open.club import Club


@pytest.fixture
async def club(world):
    return await Club(world).open()
