"""Boards that the battle screen's tests share."""

from game.model import events as ev

RIDE_BY = """
    . . . . . . . . . . . . . .
    L . . . . . . . . . . . . .
    . . . . . a . . . . . . . .
    . . . . . . . . . . . . . s
"""
PAST_A_SPEAR = """
    # # # # # # # # #
    L . . . . . . . .
    # # # s # # # # #
"""
JOUST = """
    . . . . . .
    L . . . l .
    . . . . . .
"""


def journey(board):
    """What the lancer did, in order: each step's square, and the attack."""
    moves = (event for event in board.battle.log if isinstance(event, ev.Step | ev.Attack))
    return [event.to if isinstance(event, ev.Step) else event.kind for event in moves]
