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
    offence: float = 0.3
    """The power of its mean damage."""
    toughness: float = 0.14
    """The power of the blows that it can take."""
    shooter: float = 3.6
    rider: float = 0.87
    mount: float = 0.12
    """A ridden mount, as a share of its rider."""
    fall: float = 0.099
    """And that much more for each point of the rider's armour, which is no help on the ground."""
    fights_on: float = 1.1
    """And this much of its own worth, if it would fight on without its rider."""
    outlived: float = 0.6
    """What it loses of that as its rider nears the end, which would make wounds to it wasted."""
    animal: float = 0.6
    """One whose fall does not rout its side."""
    prize: float = 6.0
    """One who must be slain."""
    runaway: float = 1.5
    """One who must escape."""

    # What a blow takes from that.
    wound: float = 0.61
    focus: float = 0.78
    """For the share that it takes of the health that is left."""
    kill: float = 0.44
    tier: float = 0.036
    unhorsing: float = 0.052

    # What an AP is worth.
    spare_point: float = 0.61
    needed_point: float = 0.78
    last_point: float = 3.0
    """The one that its own attack needs, for each point of that attack's mean damage."""
    last_charge: float = 3.0
    """The same, for a rider who may charge."""
    guard: float = 0.89
    """Kept for defence, on a square that a foe may still attack this round."""
    mount_guard: float = 0.6

    # Each arm's fear of blades and of arrows, and its pull for each square nearer the enemy.
    foot_caution: float = 0.16
    foot_shyness: float = 0.19
    foot_pull: float = 0.4
    horse_caution: float = 0.15
    horse_shyness: float = 0.3
    horse_pull: float = 0.42
    archer_caution: float = 0.4
    archer_shyness: float = 0.24
    archer_pull: float = 0.18
    skirmisher_caution: float = 1.1
    skirmisher_shyness: float = 0.6
    skirmisher_pull: float = 0.14
    restless: float = 0.5
    """How much the pull grows for each round in which a unit has been idle."""
    stale: float = 1.5
    """Against a square, for each round that a unit out of patience has lately spent on it."""

    # Danger.
    at_close_quarters: float = 1.9
    """For the squares already in a foe's reach."""
    lane_caution: float = 0.9
    """For those that only a Spur or a Gallop reaches."""
    hemmed_in: float = 0.22
    """For a shooter, on those that a foe could run up to, but not strike at."""
    company: float = 4.8
    """How much each friend whom a foe could attack instead thins its threat."""
    braced: float = 0.51
    """What a set spear leaves of a rider's threat."""
    cover: float = 0.37
    blur: float = 0.28
    """The share of missiles' threat that a run at x3 or faster takes away."""
    smother: float = 0.56
    """For standing next to a shooter."""
    crowded: float = 0.13
    """Against a shooter or a lancer standing next to a foe."""
    cornered: float = 0.7
    """Against a shooter or a rider at the edge of the field, with no room to fall back or to ride on."""
    reprisal: float = 1.0
    brace: float = 0.55
    balk: float = 1.6
    """For stopping short at a fence."""

    # Position.
    stand_off: float = 1.5
    """The share of short range inside which a shooter comes no nearer."""
    huddle: float = 0.053
    hedge: float = 0.5
    """For a spear beside another, against horse."""
    heading: float = 0.6
    poised: float = 0.06
    """For a foe that could be charged next turn, as a share of the blow."""
    pressing: float = 0.28
    """The same, for a rider who pays to turn, and one so near that it cannot dodge."""
    lined_up: float = 0.1
    """The same, for one that such a rider faces."""
    lane: float = 0.15
    """The same, for a foe in a Spur's lane."""
    gallop: float = 0.15
    """The same, for one that a Gallop could reach after this Spur."""
    dash_shot: float = 0.87
    """A guess at what running leaves of a shot."""

    # Errands.
    rescue: float = 0.2
    struggle: float = 3.0
    """For a pinned unit's last AP, spent on breaking free."""
    remount: float = 0.25
    rearm: float = 0.83
    hang: float = 1.4
    """The least that a Saddle Hang must save."""
    afoot: float = 0.019
    """The share of a rider that is lost by getting off a mount that is nearly dead."""
    leap_clear: float = 0.06
    """The share that is saved by it, for each point of armour."""

    # Objectives.
    hold: float = 2.0
    second_holder: float = 0.18
    last_round: float = 9.9
    zone_pull: float = 0.23
    intruder: float = 0.12
    flight: float = 2.0
    haste: float = 0.3
    """What is left of a blow's worth to one who must escape."""
    hunt: float = 0.8
    bodyguard: float = 0.3
    """The pull on foot soldiers towards a friend who must be slain."""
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
    mount=0.0,
    fall=0.0,
    fights_on=0.0,
    reprisal=0.2,
    brace=0.3,
    needed_point=6.0,
)
"""It fears nothing, leaves the wounded for the hale, and spares horses."""
MARSHAL = KNIGHT._replace(
    horse_pull=0.17,
    foot_pull=0.17,
    horse_caution=0.48,
    horse_shyness=0.68,
    foot_shyness=0.27,
    at_close_quarters=2.8,
    company=6.0,
    guard=1.1,
    pressing=0.2,
    last_charge=3.5,
    kill=0.6,
    animal=0.45,
    fights_on=0.9,
    fall=0.08,
)
"""The knight is bolder than it need be, to keep battles lively. This one only wants to win."""
