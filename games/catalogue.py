"""Every game that the bot referees. Being listed here also enters a game in the shared test suite."""

from engine.contract import AnyRules
from games.xanth.rules import XanthQuest

_GAMES: tuple[type[AnyRules], ...] = (XanthQuest,)

GAMES = {game.id: game for game in _GAMES}
