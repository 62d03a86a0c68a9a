"""The numbers behind a computer player's judgement. `tools/tune.py` finds them by self-play.

Scores are in points, of which a common foot soldier is worth about 20.
"""

from typing import NamedTuple


class Temper(NamedTuple):
    caution: float
    shyness: float
    pull: float


class Weights(NamedTuple):
    # What a creature is worth.
    offence: float = 0.55
    """The power of its mean damage."""
    toughness: float = 0.19
    """The power of the blows that it can take."""
    shooter: float = 1.7
    rider: float = 1.0
    mount: float = 0.1
    """A ridden mount, as a share of its rider."""
    fall: float = 0.15
    """And that much more for each point of the rider's armour, which is no help on the ground."""
    animal: float = 0.7
    """One whose fall does not rout its side."""
    prize: float = 6.0
    """One who must be slain."""
    runaway: float = 1.5
    """One who must escape."""

    # What a blow takes from that.
    wound: float = 0.52
    focus: float = 0.88
    """For the share that it takes of the health that is left."""
    kill: float = 0.39
    tier: float = 0.1
    unhorsing: float = 0.11

    # What an AP is worth.
    spare_point: float = 0.41
    needed_point: float = 2.2
    last_point: float = 0.8
    """The one that its own attack needs, for each point of that attack's mean damage."""
    last_charge: float = 1.5
    """The same, for a rider who may charge."""
    guard: float = 0.95
    """Kept for defence, on a square that a foe may still attack this round."""
    mount_guard: float = 0.42

    # Each arm's fear of blades and of arrows, and its pull for each square nearer the enemy.
    foot_caution: float = 0.29
    foot_shyness: float = 0.091
    foot_pull: float = 0.55
    horse_caution: float = 0.22
    horse_shyness: float = 0.24
    horse_pull: float = 0.5
    archer_caution: float = 0.54
    archer_shyness: float = 0.35
    archer_pull: float = 0.25
    skirmisher_caution: float = 1.6
    skirmisher_shyness: float = 0.39
    skirmisher_pull: float = 0.2
    restless: float = 0.5
    """How much the pull grows for each round in which a unit has been idle."""

    # Danger.
    at_close_quarters: float = 2.1
    """For the squares already in a foe's reach."""
    lane_caution: float = 0.79
    """For those that only a Spur reaches."""
    hemmed_in: float = 0.24
    """For a shooter, on those that a foe could run up to, but not strike at."""
    company: float = 2.8
    """How much each friend whom a foe could attack instead thins its threat."""
    braced: float = 0.7
    """What a set spear leaves of a rider's threat."""
    cover: float = 0.59
    blur: float = 0.38
    """The share of missiles' threat that a run at x3 or faster takes away."""
    smother: float = 1.2
    """For standing next to a shooter."""
    crowded: float = 1.1
    """Against a shooter or a lancer standing next to a foe."""
    cornered: float = 0.8
    """Against a shooter or a rider at the edge of the field, with no room to fall back or to ride on."""
    reprisal: float = 1.2
    brace: float = 0.45
    balk: float = 2.4
    """For stopping short at a fence."""

    # Position.
    stand_off: float = 1.2
    """The share of short range inside which a shooter comes no nearer."""
    huddle: float = 0.097
    hedge: float = 0.92
    """For a spear beside another, against horse."""
    heading: float = 0.27
    poised: float = 0.074
    """For a foe that could be charged next turn, as a share of the blow."""
    pressing: float = 0.2
    """The same, for a rider who pays to turn, and one so near that it cannot dodge."""
    lined_up: float = 0.2
    """The same, for one that such a rider faces."""
    lane: float = 0.14
    """The same, for a foe in a Spur's lane."""
    gallop: float = 0.8
    """The same, for one that a Gallop could reach after this Spur."""
    dash_shot: float = 0.87
    """A guess at what running leaves of a shot."""

    # Errands.
    rescue: float = 0.2
    remount: float = 0.32
    rearm: float = 1.4
    hang: float = 2.5
    """The least that a Saddle Hang must save."""
    afoot: float = 0.032
    """The share of a rider that is lost by getting off a mount that is nearly dead."""
    leap_clear: float = 0.04
    """The share that is saved by it, for each point of armour."""

    # Objectives.
    hold: float = 3.2
    second_holder: float = 0.23
    last_round: float = 5.8
    zone_pull: float = 0.23
    intruder: float = 0.18
    flight: float = 2.0
    haste: float = 0.3
    """What is left of a blow's worth to one who must escape."""
    hunt: float = 0.8
    lie_low: float = 0.3
    """What is left of the pull for a side that need only survive."""

    def temper(self, mounted: bool, shoots: bool) -> Temper:
        if shoots and mounted:
            return Temper(self.skirmisher_caution, self.skirmisher_shyness, self.skirmisher_pull)
        if shoots:
            return Temper(self.archer_caution, self.archer_shyness, self.archer_pull)
        if mounted:
            return Temper(self.horse_caution, self.horse_shyness, self.horse_pull)
        return Temper(self.foot_caution, self.foot_shyness, self.foot_pull)


KNIGHT = Weights()
SQUIRE = KNIGHT._replace(
    **{name: 0.0 for name in Weights._fields if name.endswith(("_caution", "_shyness"))},
    focus=0.0,
    kill=0.05,
    mount=0.3,
    reprisal=0.2,
    brace=0.3,
    needed_point=6.0,
)
"""It fears nothing, leaves the wounded for the hale, and spares horses."""
