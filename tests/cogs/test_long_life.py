from tests.support.long_life import LongLife


async def test_ten_days_of_random_use_lose_nothing_and_leak_nothing(world, tmp_path):
    life = LongLife(world, 1, tmp_path)
    await life.live(stretches=3, acts=len(life.monkey.commands()) * 4 // 5, days=3)
    assert life.monkey.used == set(life.monkey.commands())
    assert len(life.monkey.pressed) > 10
    assert life.compared > 20
