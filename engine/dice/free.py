"""Chance for rolls that belong to no game, and so need not replay."""

from random import Random, SystemRandom

from engine.chance import Chance


class FreeChance(Chance):
    """The operating system's randomness, which nobody can predict. With a `seed`, a quick stream for
    estimates."""

    def __init__(self, seed: int | None = None) -> None:
        self.counter = 0
        self._random = (_SYSTEM if seed is None else Random(seed)).random

    def below(self, limit: int) -> int:
        # From 53 bits, the bias on a million-sided die is under one part in nine billion.
        return int(self._random() * limit)


_SYSTEM = SystemRandom()
