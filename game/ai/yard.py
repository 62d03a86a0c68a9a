"""The training yard: what one creature's blow does to another, with nothing else in play.

The rules themselves are asked, in a copy of the battle that never begins, and the answers are kept.
"""

from functools import cache, lru_cache
from typing import Final, NamedTuple

from game.dice.chances import BlowDice, DamageOdds
from game.dice.ladder import Roll
from game.grid.squares import E, N, S, Square, W
from game.model.components import FIELD, Clutter, Conditions
from game.model.ground import Ground
from game.model.scenario import Scenario
from game.model.statblocks import Kind, Weapon
from game.model.state import State
from game.rules.blows import RUN_UP, Blow, Swing, blow_of, effect_dc
from game.rules.creatures import Stance, kind_of
from game.rules.muster import enlist, muster
from game.rules.referee import AddPiece, added
from game.rules.trials import trial_dice

COMMON_ARMOUR: Final = 2
COMMON_BLOW: Final = Roll((8, 8))
FOOT_CHARGE: Final = -1
"""In place of a speed."""
_OFF_THE_FIELD: Final = -100
_YARDS_KEPT: Final = 8
_GROUNDS_KEPT: Final = 16


class Peril(NamedTuple):
    odds: DamageOdds
    tiers: float = 0.0
    """The tiers of a condition that a hit brings, on average."""


def tiers_from(state: State, blow: Blow) -> float:
    effect = state.weapons[blow.weapon].effect
    if effect is None or (dc := effect_dc(state, blow)) is None:
        return 0.0
    trial = trial_dice(state, blow.target, f"resist_{effect.condition}", dc, effect.resist)
    return effect.tiers * (1 - trial.chance())


def potency(kind: Kind, weapon: Weapon) -> float:
    return BlowDice(Roll((kind.die(weapon.attribute), weapon.die)), COMMON_ARMOUR).odds().mean


def blows_to_fell(kind: Kind) -> float:
    return kind.health / max(0.5, BlowDice(COMMON_BLOW, kind.armour + kind.shield).odds().mean)


class Yard:
    def __init__(self, scenario: Scenario, extras: tuple[AddPiece, ...] = ()) -> None:
        self.state = State(scenario, 0)
        muster(self.state)
        for piece in extras:
            enlist(self.state, piece.placement(self.state), "")
        self.ground = ground = self.state.ground
        """With no carcasses on it, so that what is worked out on it keeps."""
        self.cover = ground.where(lambda terrain: terrain.cover)
        inland = ground.grid.everywhere
        for way in (N, E, S, W) * 2:
            inland &= ground.grid.shift(inland, way)
        self.edges = ground.grid.everywhere ^ inland
        self._among = lru_cache(maxsize=_GROUNDS_KEPT)(self._ground_among)
        self.peril, self.blow = cache(self._peril), cache(self._blow)

    def ground_in(self, state: State) -> Ground:
        """The same, with the solid objects where they have been shoved to."""
        return self._among(state.get(FIELD, Clutter).solids)

    def _ground_among(self, solids: tuple[Square, ...]) -> Ground:
        if solids == self.state.get(FIELD, Clutter).solids:
            return self.ground
        with self.state.supposing():
            self.state.put(FIELD, Clutter(solids=solids))
            return self.state.ground

    def _peril(
        self,
        who: int,
        weapon: str,
        target: int,
        charge: int = 0,
        far: int = 1,
        beast: int | None = None,
        prone: bool = False,
    ) -> Peril:
        """With the `beast` that it rides, the worst of a melee weapon and of those that the beast has."""
        if prone:
            with self.state.supposing():
                self.state.put(target, Conditions(prone=True))
                return self._peril(who, weapon, target, charge, far, beast)
        perils = [self._blow(who, weapon, target, charge, far)]
        if beast and not self.state.weapons[weapon].range:
            natural = [arm.name for arm in self.arms(beast) if not arm.range]
            perils += [self.blow(beast, name, target, charge, far, who) for name in natural]
        return max(perils, key=lambda peril: peril.odds.mean)

    def _blow(
        self, who: int, weapon: str, target: int, charge: int, far: int, handler: int | None = None
    ) -> Peril:
        """`charge` is the speed of a charge, or 0 for none, and `far` is the distance."""
        state = self.state
        here, there = (_OFF_THE_FIELD, _OFF_THE_FIELD), (_OFF_THE_FIELD + far, _OFF_THE_FIELD)
        stance = Stance(here, E if charge > 0 else None, abs(charge), RUN_UP if charge else 0)
        arm = state.weapons[weapon]
        blow = blow_of(
            state,
            Swing(who, arm, stance, target, Stance(there), "missile" if arm.range else "melee", handler),
        )
        return Peril(blow.dice().odds(), tiers_from(state, blow))

    def arms(self, who: int) -> list[Weapon]:
        return [self.state.weapons[name] for name in kind_of(self.state, who).weapons]


_yards: dict[tuple[int, tuple[AddPiece, ...]], Yard] = {}


def yard_of(state: State) -> Yard:
    """A scenario cannot be hashed. Its yard keeps it alive, so its id stays its own."""
    key = id(state.scenario), added(state)
    if key not in _yards:
        if len(_yards) == _YARDS_KEPT:
            del _yards[next(iter(_yards))]
        _yards[key] = Yard(state.scenario, key[1])
    return _yards[key]
