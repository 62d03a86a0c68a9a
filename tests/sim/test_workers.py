"""Whichever process of a series is killed, none is left behind and nobody is shown a traceback."""

import subprocess
import sys

import psutil
import pytest

HELD_UP = """
import os, time
from game.ai.player import Player

class HeldUp(Player):
    def choose(self, battle, decision):
        os.write(1, b"%d\\n" % os.getpid())
        time.sleep(60)
"""


@pytest.fixture
def busy(tmp_path):
    """`sim`, and its two workers once each has begun a battle."""
    (tmp_path / "held.py").write_text(HELD_UP)
    words = ("sim", "the_joust", "--jobs", "2", "--player", "red=held:HeldUp")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-m", "game", *words], cwd=tmp_path, text=True, **pipes) as sim:
        try:
            yield sim, [psutil.Process(int(sim.stdout.readline())) for _ in range(2)]
        finally:
            sim.kill()


def test_workers_end_with_their_parent(busy):
    sim, _ = busy
    sim.kill()
    assert sim.communicate(timeout=30)[0] == ""  # The pipe closes only once every worker has gone.


def test_a_worker_that_is_killed_gives_a_message(busy):
    sim, workers = busy
    workers[0].kill()
    assert sim.communicate(timeout=30)[1].startswith("--jobs: one of the processes was ended")
    assert sim.returncode == 2
