"""Seeded chance: draw number n is a keyed hash of n, so a seed fixes a whole game."""

import secrets
from collections.abc import Sequence
from hashlib import blake2b, sha256
from typing import Self, TypeVar

T = TypeVar("T")


def new_seed() -> str:
    """A secret 256-bit seed, as 64 hex digits."""
    return secrets.token_hex(32)


def seed_hash(seed: str) -> str:
    """The SHA-256 of a seed's 32 bytes, which is safe to show while the game runs."""
    return sha256(bytes.fromhex(seed)).hexdigest()


def derive_seed(*parts: object) -> str:
    """A seed that depends on `parts` alone, for runs that must be repeatable."""
    return sha256("\n".join(map(str, parts)).encode()).hexdigest()


class Chance:
    """A stream of fair draws. `counter` is how many have been made."""

    def __init__(self, seed: str, counter: int = 0) -> None:
        self._keyed = blake2b(key=bytes.fromhex(seed), digest_size=16)
        self.counter = counter

    @classmethod
    def fresh(cls) -> Self:
        """Chance that belongs to no game, for free rolls and computer players."""
        return cls(new_seed())

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        draw = self._keyed.copy()
        draw.update(self.counter.to_bytes(8))
        self.counter += 1
        # From 128 bits, the remainder's bias on a million-sided die is under 2**-108.
        return int.from_bytes(draw.digest()) % limit

    def die(self, sides: int) -> int:
        return self.below(sides) + 1

    def dice(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(self.die(sides) for _ in range(count))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
