import hashlib
from collections import Counter

from engine.chance import Chance, derive_seed, seed_hash

SEED = "01" * 32


def test_a_draw_is_the_documented_keyed_hash_of_its_counter():
    digests = (hashlib.blake2b(n.to_bytes(8), key=b"\x01" * 32, digest_size=16).digest() for n in range(20))
    assert Chance(SEED).dice(20, 6) == tuple(int.from_bytes(digest) % 6 + 1 for digest in digests)


def test_chance_goes_on_from_a_saved_counter():
    assert Chance(SEED, 5).dice(5, 100) == Chance(SEED).dice(10, 100)[5:]


def test_the_hash_is_of_the_seeds_bytes():
    assert seed_hash(SEED) == hashlib.sha256(b"\x01" * 32).hexdigest()


def test_every_order_of_a_shuffle_is_as_likely_as_any_other():
    chance, orders = Chance(derive_seed("shuffle")), Counter()
    for _ in range(12_000):
        cards = [1, 2, 3, 4]
        chance.shuffle(cards)
        orders[tuple(cards)] += 1
    assert len(orders) == 24
    # Chi-squared with 23 degrees of freedom passes 49.7 once in a thousand.
    assert sum((seen - 500) ** 2 / 500 for seen in orders.values()) < 49.7
