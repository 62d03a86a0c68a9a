import signal

from game.content.battles import load_battle
from game.sim.series import series


def ends_at_an_interrupt(battle):
    return signal.getsignal(signal.SIGINT) == signal.SIG_DFL


def test_ctrl_c_ends_the_workers_and_not_only_their_present_batch():
    scenario = load_battle("the_joust").scenario
    players = {side.name: "random" for side in scenario.sides}
    assert list(series(scenario, players, 2, 0, ends_at_an_interrupt, jobs=2)) == [True, True]
