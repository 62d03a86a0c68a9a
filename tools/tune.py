"""Tune the knight's weights by self-play: python -m tools.tune --pairs 5000

Simultaneous perturbation: every weight is nudged up or down at once, the two opposite knights fight from both
sides of one field, and the weights move towards the winner. Paste the result into game/ai/weights.py.
"""

import math
from argparse import ArgumentParser
from random import Random
from statistics import fmean, stdev
from typing import Final

from game.ai.knight import knight_with
from game.ai.weights import KNIGHT, Weights
from game.model.components import Health
from game.model.state import State
from game.rules.battle import Battle
from game.rules.objectives import fighters
from tools.arena import SIDES, TRAINING_FIELDS, duel, mirror_match, uneven_match

NUDGE: Final = 0.4
"""In the logarithm of a weight."""
FIXED: Final = {
    # It sets the scale.
    "wound",
    # No training field has their objectives.
    *("prize", "runaway", "flight", "haste", "hunt", "bodyguard", "lie_low"),
    # They keep battles short.
    *("restless", "stale", "foot_pull", "horse_pull", "archer_pull", "skirmisher_pull"),
    # They keep turns from being idle.
    *("last_point", "last_charge", "struggle"),
    *("foot_caution", "horse_caution", "horse_shyness", "archer_caution", "skirmisher_caution"),
    # They are for how it looks.
    *("gallop", "cornered", "hedge"),
    # It only orders the search.
    "dash_shot",
}
TRIAL_PAIRS: Final = 500
ANCHOR: Final = 0.0004
"""Each pair draws the weights this far back to where they began, or one that hardly matters would wander."""


def _health_left(state: State, side: int) -> float:
    healths = [state.get(who, Health) for who in fighters(state, side)]
    return sum(health.now for health in healths) / sum(health.most for health in healths)


def margin(battle: Battle) -> float:
    """For blue. The health that is left tells more than the verdict alone. A horse's does not count."""
    assert battle.verdict
    blue, red = ((side in battle.verdict.winners) for side in SIDES)
    return (blue - red) / 2 + _health_left(battle.state, 0) - _health_left(battle.state, 1)


def lead(ours: Weights, theirs: Weights, seed: int) -> float:
    """Over a battle from each side, with the same dice."""
    scenario = (mirror_match if seed % 2 else uneven_match)(TRAINING_FIELDS, seed)
    knights = [knight_with(ours), knight_with(theirs)]
    first, second = (duel(scenario, dict(zip(SIDES, knights[::way], strict=True)), seed) for way in (1, -1))
    return (margin(first) - margin(second)) / 2


def shifted(shifts: list[float]) -> Weights:
    return Weights(*(weight * math.exp(shift) for weight, shift in zip(KNIGHT, shifts, strict=True)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=5000, help="of battles")
    parser.add_argument("--rate", type=float, default=0.04, help="how far one pair moves the weights")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    whims, shifts, mean = Random(args.seed), [0.0] * len(KNIGHT), [0.0] * len(KNIGHT)
    for pair in range(1, args.pairs + 1):
        nudges = [0 if name in FIXED else whims.choice((-NUDGE, NUDGE)) for name in Weights._fields]
        up, down = (
            shifted([shift + way * nudge for shift, nudge in zip(shifts, nudges, strict=True)])
            for way in (1, -1)
        )
        step = args.rate * lead(up, down, whims.getrandbits(32))
        shifts = [shift * (1 - ANCHOR) + step * nudge for shift, nudge in zip(shifts, nudges, strict=True)]
        # Later pairs count for more.
        mean = [old + (shift - old) * 3 / (pair + 2) for old, shift in zip(mean, shifts, strict=True)]
    tuned = {name: float(f"{weight:.2g}") for name, weight in shifted(mean)._asdict().items()}
    trials = [lead(Weights(**tuned), KNIGHT, whims.getrandbits(32)) for _ in range(TRIAL_PAIRS)]
    for name, weight in tuned.items():
        print(f"    {name}: float = {weight}")
    print(f"Margin over the present weights: {fmean(trials):+.3f} ± {stdev(trials) / TRIAL_PAIRS**0.5:.3f}")


if __name__ == "__main__":
    main()
