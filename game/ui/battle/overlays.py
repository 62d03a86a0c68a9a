"""What the rules draw on the board: reach, lanes, the rear arc, threats, and the plan."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from math import prod

from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.content.wording import counted, percent
from game.drawing import palette as c
from game.drawing import pen, plates
from game.drawing.palette import Colour
from game.grid.bitboard import Grid
from game.grid.squares import Square, bearing, distance, rear_arc
from game.model import events as ev
from game.model.components import Place
from game.model.state import State
from game.rules.attack import Attack
from game.rules.creatures import Stance, stance_of
from game.rules.gaits import Spur
from game.rules.objectives import middle_ground
from game.rules.preview import Aim, Clash
from game.rules.threats import Threat
from game.rules.travel import Course, Movement
from game.rules.turning import Turn
from game.rules.walking import Move, Sidestep
from game.ui.battle import marks
from game.ui.battle.aiming import Way
from game.ui.battle.plan import Plan, likely, worst
from game.ui.battle.planner import Planner
from game.ui.stage import Camera

_REACH_ON_SNOW = c.rgb("3f7fc0")
"""Under the pale outline, which alone would vanish on white ground."""


class Overlay:
    """One frame's painting."""

    def __init__(self, surface: Surface, camera: Camera) -> None:
        self.surface, self.camera, self.size = surface, camera, camera.square
        self._labels: list[Rect] = []

    def fill(self, picture: Surface, squares: Iterable[Square]) -> None:
        (left, top), size = self.camera.origin, self.size
        self.surface.fblits([(picture, (left + x * size, top + y * size)) for x, y in squares])

    def border(
        self, region: Collection[Square], colour: Colour, along: Iterable[Square], weight: float = 3
    ) -> None:
        width = max(2, round(weight * self.camera.scale))
        pen.border(self.surface, region, along, self.camera.cell((0, 0)), colour, width)

    def stamp(self, picture: Surface, centre: Point) -> None:
        self.surface.blit(picture, picture.get_rect(center=centre))

    def label(self, at: Point, words: str, colour: Colour, size: float = 18, solid: bool = False) -> None:
        """It slides down if an earlier label is in its way."""
        picture = plates.tag(words, colour, round(size * self.camera.text_scale), solid)
        box = picture.get_rect(center=at)
        while (other := box.collidelist(self._labels)) >= 0:
            box.top = self._labels[other].bottom
        self._labels.append(box)
        self.surface.blit(picture, box)

    def dotted(self, start: Point, end: Point, colour: Colour, rise: float) -> None:
        first, last = Vector2(start), Vector2(end)
        beads = max(3, round(first.distance_to(last) / self.size * 5))
        for index in range(1, beads):
            along = index / beads
            lift = Vector2(0, -4 * rise * self.size * along * (1 - along))
            self.stamp(marks.bead(self.size, colour), first.lerp(last, along) + lift)

    def middle_ground(self, state: State) -> None:
        """It decides a close battle at the round limit."""
        squares = list(state.grid.squares(middle_ground(state)))
        self.border(set(squares), c.PAPER, squares)
        top = self.camera.cell(squares[0]).union(self.camera.cell(squares[-1])).midtop
        self.label(top, "IF IT IS CLOSE, THE STRONGER SIDE HERE WINS", c.PAPER, 16)

    def threats(self, grid: Grid, threats: Iterable[Threat]) -> None:
        blows = shots = 0
        lanes: list[tuple[Square, ...]] = []
        for threat in threats:
            blows, shots, lanes = blows | threat.blows, shots | threat.shots, [*lanes, *threat.lanes]
        struck = set(grid.squares(blows))
        self.fill(marks.menaced(self.size), struck)
        self.border(struck, c.DANGER, struck)
        run_over = grid.mask(square for lane in lanes for square in lane)
        self.fill(marks.in_bowshot(self.size), grid.squares(shots & ~run_over))
        for lane in lanes:
            self.fill(marks.chevrons(self.size, bearing(lane[0], lane[1]), 2, c.DANGER), lane[1:])

    def choices(self, planner: Planner, faintly: bool) -> None:
        """Under the pieces: whatever can be picked next. `faintly` leaves room for another overlay."""
        if planner.target is None:
            self._offers(planner, faintly)
        self._rear_arc(planner.plan.end if planner.plan else stance_of(planner.state, planner.who))
        # An enemy's is where to end an attack, and where to make for when it is still out of reach.
        if foe := planner.target or (not planner.plan and planner.foe_at(planner.square)):
            self._rear_arc(stance_of(planner.state, foe))
        if planner.target is not None:
            self.fill(marks.choice(self.size), planner.aiming.ends(planner.target))

    def _offers(self, planner: Planner, faintly: bool) -> None:
        choices, armed = planner.choices, planner.armed
        if (planner.considered or armed) and (prospect := planner.prospect):
            self._ways(prospect.way_to.values(), planner, faintly)
        elif armed is None:
            self._ways(choices.way_to.values(), planner, faintly, numbered=choices.further)
            for square, prospect in () if faintly else choices.further.items():
                self.fill(marks.at_speed(self.size, prospect.way_to[square].course.speed), [square])
        elif issubclass(armed, Movement):
            self._ways([way for way in choices.ways if type(way.movement) is armed], planner, faintly)
        elif not issubclass(armed, Attack):
            offers = next(action.offers for action in choices.actions if action.kind is armed)
            self.fill(
                marks.choice(self.size), filter(None, (offer.square(planner.state) for offer in offers))
            )

    def _ways(
        self, ways: Collection[Way], planner: Planner, faintly: bool, numbered: Collection[Square] = ()
    ) -> None:
        self._walks([way for way in ways if not way.straight], planner.state.bodies, faintly)
        self._runs([way.course for way in ways if way.straight], faintly, numbered)

    def _walks(self, ways: list[Way], occupied: Collection[Square], faintly: bool) -> None:
        costs = {way.course.path[-1]: way.ap for way in ways}
        cheap = [square for square, ap in costs.items() if ap <= 1]
        if not faintly:
            self.fill(marks.walk(self.size, 1), cheap)
            self.fill(marks.walk(self.size, 2), costs.keys() - cheap)
        for region in (costs, cheap):
            # Occupied squares count as inside, so that the outlines stay simple.
            self.border({*region, *occupied}, _REACH_ON_SNOW, region, weight=7)
            self.border({*region, *occupied}, c.REACH, region)

    def _runs(self, courses: list[Course], faintly: bool, numbered: Collection[Square]) -> None:
        speeds = {course.path[-1]: course.speed for course in courses}
        self.fill(marks.choice(self.size), speeds)
        lanes = {at: bearing(course.path[0], course.path[-1]) for course in courses for at in course.path}
        for at, heading in () if faintly else lanes.items():
            count = 1 if at not in speeds else 2 if speeds[at] <= max(Spur.speeds) else 3
            self.fill(marks.chevrons(self.size, heading, count), () if at in numbered else [at])

    def targets(self, planner: Planner) -> None:
        """Under the pieces: the square of each enemy that can be attacked."""
        self.fill(marks.target(self.size), _open_to_attack(planner))

    def swords(self, planner: Planner) -> None:
        """Over the pieces: a mark on each of those enemies, and on whatever can be shoved."""
        if planner.target is None and planner.picks_target:
            self.fill(marks.brackets(self.size, c.GOLD), planner.choices.shoves)
        for at in _open_to_attack(planner):
            self.stamp(marks.crossed_swords(self.size), self.camera.centre((at[0] + 0.32, at[1] - 0.28)))

    def _rear_arc(self, stance: Stance) -> None:
        if stance.facing is not None:
            squares = rear_arc(stance.at, stance.facing)
            self.fill(
                marks.rear(self.size),
                (at for at in squares if self.camera.board.contains(self.camera.cell(at))),
            )

    def path(self, plan: Plan) -> None:
        """Under the pieces: the way there."""
        if plan.course:
            path = (plan.start, *plan.course.path)
            for danger in plan.dangers:
                foe = plan.state.get(danger.blow.who, Place).at
                reach = plan.state.weapons[danger.blow.weapon].reach
                self.fill(marks.toothed(self.size), (at for at in path if distance(at, foe) <= reach))
            self._arrow(path)
        for event in plan.preview.events:
            if isinstance(event, ev.Shove):
                self._arrow((event.start, event.to))
        if plan.target_square:
            self.fill(marks.brackets(self.size, c.GOLD, 1.3), [plan.target_square])

    def _arrow(self, path: tuple[Square, ...]) -> None:
        for outline in (True, False):
            for start, end in pairwise(path):
                direction, last = bearing(start, end), end == path[-1]
                parts = [(start, marks.shaft(self.size, direction, 0.65 if last else 1, outline))]
                parts += [(end, marks.arrowhead(self.size, direction, outline))] if last else []
                for square, (picture, corner) in parts:
                    self.surface.blit(picture, self.camera.centre(square) + corner)

    def notes(self, plan: Plan) -> None:
        """Over the pieces: the odds and the warnings."""
        camera = self.camera
        if plan.blow and (target := plan.target_square):
            self._flight(plan.blow.at, target, c.GOLD)
            ends_above = distance(plan.end.at, target) == 1 and plan.end.at[1] < target[1]
            hit = percent(likely(plan.blow.aims[0]).hit)
            self.label(camera.foot(target, 1.35 + ends_above), f"{hit} to hit", c.GOLD, 22, solid=True)
            self._labels.append(camera.cell(target).scale_by(0.5, 1))  # No label may hide the target.
        elif (checks := plan.preview.checks) and (square := plan.order.square(plan.state)):
            chance = percent(prod(odds.passing for _, odds in checks))
            self.label(camera.foot(square, 1.35), f"{chance} to pass", c.GOLD, 22, solid=True)
        self._dangers(plan)
        if plan.course:
            ap = plan.course.ap + plan.course.turn_ap
            cost = f"{ap} AP" if ap else "paid for"
            name = "" if isinstance(plan.order, Move | Sidestep) else plan.order.title.upper() + "  "
            self.label(camera.foot(plan.end.at, -0.66), f"{name}×{plan.course.speed}  ·  {cost}", c.GOLD)
        elif isinstance(plan.order, Turn) and plan.end.facing is not None:
            behind = rear_arc(plan.end.at, plan.end.facing)[0]
            self.label(camera.centre(behind), "REAR ARC", c.ARC, 16)

    def _flight(self, start: Square, end: Square, colour: Colour) -> None:
        foot = self.camera.foot
        self.dotted(foot(start, 0.6), foot(end, 0.5), colour, 0.08 * distance(start, end))

    def pending_blow(self, striker: Square, struck: Square, question: str) -> None:
        """Over the pieces, while a player is asked about it."""
        self._flight(striker, struck, c.DANGER)
        self.fill(marks.brackets(self.size, c.DANGER, 1.3), [struck])
        self.label(self.camera.foot(struck, -0.66), question.upper(), c.GOLD, 22, solid=True)

    def first_step(self, planner: Planner) -> None:
        """Over the square pointed at: the change of speed that must come before going there."""
        if planner.square and planner.plan and planner.plan.order.sets_the_pace and not planner.considered:
            self.label(
                self.camera.foot(planner.square, -0.66), f"{planner.plan.order.title.upper()} FIRST", c.GOLD
            )

    def _dangers(self, plan: Plan) -> None:
        """Blows that fall at one place share a label. The forecast lists each."""
        by_place: dict[tuple[tuple[int, int], str], list[Clash]] = {}
        for danger in plan.dangers:
            assert plan.course
            path = (plan.start, *plan.course.path)
            index = path.index(danger.at) + (-1 if danger.blow.kind == "brace" else 1)
            at = self.camera.centre(Vector2(danger.at).lerp(path[min(max(index, 0), len(path) - 1)], 0.5))
            self.dotted(self.camera.foot(plan.state.get(danger.blow.who, Place).at, 0.5), at, c.DANGER, 0.25)
            by_place.setdefault((at, danger.blow.kind), []).append(danger)
        for (at, kind), (first, *more) in by_place.items():
            self.stamp(marks.warning(self.size), at)
            words = counted(1 + len(more), kind) if more else f"{kind}  {_chances(worst(first))}"
            self.label(at + Vector2(0, 0.45 * self.size), words.upper(), c.DANGER)


def _open_to_attack(planner: Planner) -> list[Square]:
    """Where those enemies stand, but for the one that the plan is aimed at."""
    if planner.target is not None or not planner.picks_target:
        return []
    prospect = planner.considered and planner.prospect
    foes = prospect.targets if prospect else planner.aiming.targets
    aimed_at = planner.plan and planner.plan.target_square
    return [at for foe in foes if (at := planner.state.get(foe, Place).at) != aimed_at]


def _chances(aim: Aim) -> str:
    """To hit: from its best defence to none."""
    least, most = percent(likely(aim).hit), percent(aim.undefended.hit)
    return most if least == most else f"{least.rstrip('%')}–{most}"
