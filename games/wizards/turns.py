"""A round: the orcs, the dragon, the wizard, and then each player's turn."""

from engine.steps import Act
from games.wizards import wilds
from games.wizards.events import war
from games.wizards.events.wilds import RoundBegan
from games.wizards.petitions import Ponder
from games.wizards.state import LEAST_INCOME, Quest, Turn
from games.wizards.war.campaigns import Proceed
from games.wizards.war.treasures import crown


class BeginRound(Act[Quest], frozen=True, tag="begin-round"):
    def resolve(self, quest: Quest) -> None:
        board = quest.board
        if board.round == quest.content.round_limit:
            scores = [_standing(quest, seat) for seat in range(len(board.players))]
            crown(
                quest,
                tuple(seat for seat, score in enumerate(scores) if score == max(scores)),
                out_of_time=True,
            )
            return
        board.round += 1
        # Last round's truce is over before the orcs stir.
        board.seat, board.wizard = board.first, None
        quest.tell(RoundBegan(board.round))
        quest.then(wilds.Orcs(), wilds.Dragon(), wilds.Wizard(), BeginTurn())


def _standing(quest: Quest, seat: int) -> tuple[int, int, int]:
    """Most treasures home, then most carried, then most territories."""
    territories = set(quest.held(seat)).difference(quest.island.castles)
    return len(quest.treasures(seat, "home")), len(quest.treasures(seat, "carried")), len(territories)


class BeginTurn(Act[Quest], frozen=True, tag="begin-turn"):
    def resolve(self, quest: Quest) -> None:
        player = quest.player
        player.warded = player.calmed = False
        quest.board.turn = Turn(campaigns=1, transport=True)
        if not any(quest.armies[space].units for space in quest.held(quest.seat)):
            quest.tell(war.Returned(quest.seat, quest.grow(player.home, LEAST_INCOME)))
        quest.then(Ponder(), Reinforce(), Proceed(), EndTurn())


class Reinforce(Act[Quest], frozen=True, tag="reinforce"):
    def resolve(self, quest: Quest) -> None:
        troops = quest.income(quest.seat)
        if quest.board.turn.famine:
            troops -= troops // 2
        quest.player.reserve += troops
        quest.tell(war.Reinforced(quest.seat, troops))


class EndTurn(Act[Quest], frozen=True, tag="end-turn"):
    def resolve(self, quest: Quest) -> None:
        board = quest.board
        quest.player.peace = max(0, quest.player.peace - 1)
        quest.tell(war.TurnEnded(quest.seat))
        board.seat = (board.seat + 1) % len(board.players)
        quest.then(BeginRound() if board.seat == board.first else BeginTurn())
