"""The numbers behind a computer player's judgement. `tools/tune.py` finds them by self-play.

Scores are in points, of which a common foot soldier is worth about 20.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    # What a creature is worth.
    offence: float = 1.0
    """The power of its mean damage."""
    toughness: float = 0.5
    """The power of the blows that it can take."""
    shooter: float = 1.3
    rider: float = 1.3
    mount: float = 0.7
    """A ridden mount, as a share of its rider."""
    animal: float = 0.4
    """One whose fall does not rout its side."""
    prize: float = 3.0
    """One who must be slain."""
    runaway: float = 1.5
    """One who must escape."""

    # What a blow takes from that.
    wound: float = 0.6
    focus: float = 0.15
    """For the share that it takes of the health that is left."""
    kill: float = 0.3
    tier: float = 0.08
    unhorsing: float = 0.15

    # What an AP is worth.
    spare_point: float = 0.4
    needed_point: float = 2.5
    guard: float = 0.8
    """Kept for defence, on a square that a foe may still attack this round."""
    mount_guard: float = 0.4

    # Danger.
    caution: float = 0.5
    missile_caution: float = 0.5
    lane_caution: float = 0.6
    """For the squares that only a Spur reaches."""
    shooter_caution: float = 1.2
    company: float = 0.6
    """How much each friend whom a foe could attack instead thins its threat."""
    braced: float = 0.5
    """What a set spear leaves of a rider's threat."""
    cover: float = 0.35
    blur: float = 0.4
    """The share of missiles' threat that a run at x3 or faster takes away."""
    smother: float = 1.0
    """For standing next to a shooter."""
    crowded: float = 1.0
    """Against a shooter or a lancer standing next to a foe."""
    reprisal: float = 0.7
    brace: float = 1.0
    balk: float = 2.0
    """For stopping short at a fence."""

    # Position.
    pull: float = 0.25
    """For each square nearer the enemy."""
    rider_pull: float = 0.2
    shooter_pull: float = 0.25
    stand_off: float = 1.0
    """The share of short range inside which a shooter comes no nearer."""
    huddle: float = 0.2
    hedge: float = 0.5
    """For a spear beside another, against horse."""
    heading: float = 0.6
    lined_up: float = 1.0
    lane: float = 0.6
    dash_shot: float = 0.6
    """A guess at what running leaves of a shot."""

    # Errands.
    rescue: float = 0.25
    remount: float = 0.5
    rearm: float = 1.0
    hang: float = 1.0
    """The least that a Saddle Hang must save."""
    afoot: float = 0.05
    """The share of a rider that is lost by getting off a mount that is nearly dead."""

    # Objectives.
    hold: float = 4.0
    second_holder: float = 0.2
    last_round: float = 4.0
    zone_pull: float = 0.2
    intruder: float = 0.3
    flight: float = 1.0
    hunt: float = 0.2
    lie_low: float = 0.3
    """What is left of the pull for a side that need only survive."""


KNIGHT = Weights()
SQUIRE = KNIGHT._replace(
    caution=0.0,
    missile_caution=0.0,
    focus=0.0,
    kill=0.05,
    mount=0.3,
    reprisal=0.2,
    brace=0.3,
    needed_point=6.0,
)
"""It fears nothing, leaves the wounded for the hale, and spares horses."""
