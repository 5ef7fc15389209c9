"""Every rule set, by its id. It is put together here, above them all, and passed down."""

from campaign import rules
from games.catalogue import BOARD_GAMES, rule_sets_in

GAMES = BOARD_GAMES | rule_sets_in([rules])
