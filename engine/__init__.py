"""The game contract, chance, dice, card piles and the host. Knows no game, no Discord, no SQL."""
