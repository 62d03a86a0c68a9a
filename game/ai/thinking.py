"""Slow thought in another process, so that the window keeps answering."""

import multiprocessing
import signal
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Generic, TypeVar

from game.ai.player import Player
from game.model.commands import Command
from game.rules.battle import Battle

T = TypeVar("T")


def _choice(player: Player, battle: Battle) -> Command:
    assert battle.decision
    return player.choose(battle, battle.decision)


def choice_of(player: Player) -> Callable[[Battle], Command]:
    """The question to put to a `Thinker` for a player's next command."""
    return partial(_choice, player)


class Thinker(Generic[T]):
    """Puts one question about a battle at a time, such as `hint` or `choice_of(player)`.

    The process starts with the first question. Should it fail, the question is answered here instead.
    """

    def __init__(self) -> None:
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._asked: tuple[Callable[[Battle], T], Battle] | None = None
        self._sent = False
        self._unread = 0
        """How many messages are owed by the worker. It takes a question only when it owes none."""

    @property
    def busy(self) -> bool:
        return self._asked is not None

    def start(self, question: Callable[[Battle], T], battle: Battle) -> None:
        """In place of any earlier question. Leave the battle as it is until the answer comes, or `cancel`."""
        self._asked, self._sent = (question, battle), False

    def poll(self) -> T | None:
        """The answer, once, when it is ready. Call it every frame: it never waits."""
        if self._asked is None:
            return None
        question, battle = self._asked
        try:
            answer = self._exchange(question, battle)
        except (OSError, EOFError):
            self.close()
            return question(battle)
        if answer is not None:
            self.cancel()
        return answer

    def _exchange(self, question: Callable[[Battle], T], battle: Battle) -> T | None:
        line = self._line()
        while self._unread and line.poll():
            self._unread -= 1
            answer: T | None = line.recv()
            if self._sent:
                return answer
        if not self._unread:
            line.send((question, battle.snapshot()))
            self._sent, self._unread = True, 1
        return None

    def _line(self) -> Connection:
        if self._worker is None:
            # A fork would copy the window.
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._worker, self._unread = (process, ours), 1
        return self._worker[1]

    def cancel(self) -> None:
        self._asked, self._sent = None, False

    def close(self) -> None:
        self.cancel()
        if self._worker:
            (process, line), self._worker = self._worker, None
            process.terminate()
            process.join()
            line.close()


def _serve(line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        line.send(None)
        while True:
            question, snapshot = line.recv()
            line.send(question(Battle.restore(snapshot)))
    except (OSError, EOFError):
        return
