"""What each event changes in the tableau."""

from game.grid.squares import bearing
from game.model import events as ev
from game.rules.action_points import FULL
from game.ui.stage.tableau import Tableau, applies


@applies(ev.Round)
def _round(tableau: Tableau, event: ev.Round) -> None:
    tableau.round, tableau.order = event.round, event.order
    tableau.initiative = tableau.acting = None
    for piece in tableau.pieces.values():
        piece.ap, piece.acted = FULL, False


@applies(ev.Lineup)
def _lineup(tableau: Tableau, event: ev.Lineup) -> None:
    tableau.phases = dict(event.units)


@applies(ev.Initiative)
def _initiative(tableau: Tableau, event: ev.Initiative) -> None:
    tableau.initiative = event.side, event.phase


@applies(ev.TurnStart)
def _turn_start(tableau: Tableau, event: ev.TurnStart) -> None:
    tableau.acting = event.who


@applies(ev.TurnEnd)
def _turn_end(tableau: Tableau, event: ev.TurnEnd) -> None:
    tableau.acting = None
    for piece in tableau.pair(event.who):
        piece.acted = True


@applies(ev.Spend)
def _spend(tableau: Tableau, event: ev.Spend) -> None:
    tableau.pieces[event.who].ap -= event.ap


@applies(ev.Step)
def _step(tableau: Tableau, event: ev.Step) -> None:
    tableau.put(event.who, event.to)
    mover = tableau.mover(event.who)
    mover.speed, mover.heading = event.speed, bearing(event.start, event.to)
    if event.facing:
        tableau.turn(event.who, event.facing)


@applies(ev.Shift)
def _shift(tableau: Tableau, event: ev.Shift) -> None:
    tableau.put(event.who, event.to)


@applies(ev.Face)
def _face(tableau: Tableau, event: ev.Face) -> None:
    tableau.turn(event.who, event.facing)


@applies(ev.Gait)
def _gait(tableau: Tableau, event: ev.Gait) -> None:
    tableau.pieces[event.who].speed = event.speed


@applies(ev.Attack)
def _attack(tableau: Tableau, event: ev.Attack) -> None:
    attacker = tableau.mover(event.who)
    if attacker.facing is None:
        attacker.heading = bearing(event.start, event.at)


@applies(ev.Harm)
def _harm(tableau: Tableau, event: ev.Harm) -> None:
    tableau.pieces[event.who].health = event.health


@applies(ev.Condition)
def _condition(tableau: Tableau, event: ev.Condition) -> None:
    piece = tableau.pieces[event.who]
    piece.impaired, piece.restricted, piece.pinned = event.impaired, event.restricted, event.pinned
    piece.prone, piece.ap, piece.overstrained = event.prone, event.ap, event.overstrained


@applies(ev.Mount)
def _mount(tableau: Tableau, event: ev.Mount) -> None:
    rider, mount = tableau.pieces[event.who], tableau.pieces[event.mount]
    rider.mount, mount.rider, mount.side = mount.id, rider.id, rider.side
    tableau.put(rider.id, event.at)
    tableau.turn(rider.id, event.facing)


@applies(ev.Dismount)
def _dismount(tableau: Tableau, event: ev.Dismount) -> None:
    tableau.part(event.who)
    tableau.put(event.who, event.at)


@applies(ev.Fall)
def _fall(tableau: Tableau, event: ev.Fall) -> None:
    tableau.part(event.who)
    tableau.put(event.who, event.at)
    rider = tableau.pieces[event.who]
    rider.prone, rider.fell_from = True, event.mount


@applies(ev.Hang)
def _hang(tableau: Tableau, event: ev.Hang) -> None:
    tableau.pieces[event.who].hanging = event.hanging


@applies(ev.Wield)
def _wield(tableau: Tableau, event: ev.Wield) -> None:
    tableau.pieces[event.who].weapon = event.weapon


@applies(ev.Down)
def _down(tableau: Tableau, event: ev.Down) -> None:
    tableau.part(event.who)
    tableau.pieces[event.who].down = True


@applies(ev.Arrive)
def _arrive(tableau: Tableau, event: ev.Arrive) -> None:
    for piece in tableau.pair(event.who):
        piece.at, piece.present = event.at, True


@applies(ev.Escape)
def _escape(tableau: Tableau, event: ev.Escape) -> None:
    for piece in tableau.pair(event.who):
        piece.present = False


@applies(ev.Enlist)
def _enlist(tableau: Tableau, event: ev.Enlist) -> None:
    tableau.admit(event.creatures)
    for creature in event.creatures:
        tableau.pieces[creature.id].present, tableau.phases[creature.id] = False, event.phase


@applies(ev.Withdraw)
def _withdraw(tableau: Tableau, event: ev.Withdraw) -> None:
    tableau.part(event.who)
    tableau.pieces[event.who].present = False


@applies(ev.Revive)
def _revive(tableau: Tableau, event: ev.Revive) -> None:
    piece = tableau.pieces[event.who]
    piece.down, piece.at, piece.health = False, event.at, event.health


@applies(ev.Points)
def _points(tableau: Tableau, event: ev.Points) -> None:
    tableau.pieces[event.who].ap = event.ap


@applies(ev.Held)
def _held(tableau: Tableau, event: ev.Held) -> None:
    tableau.held[event.side] = event.rounds, event.needed


@applies(ev.End)
def _end(tableau: Tableau, event: ev.End) -> None:
    tableau.end = event
    tableau.initiative = tableau.acting = None


@applies(ev.Strain)
def _strain(tableau: Tableau, event: ev.Strain) -> None:
    tableau.pieces[event.who].strain = event.strain


@applies(ev.Tactic)
def _tactic(tableau: Tableau, event: ev.Tactic) -> None:
    piece = tableau.pieces[event.who]
    piece.tactics = tuple(name for name in piece.tactics if name != event.name) + (event.name,) * event.active


@applies(ev.Shove)
def _shove(tableau: Tableau, event: ev.Shove) -> None:
    tableau.solids[event.solid].at = event.to
