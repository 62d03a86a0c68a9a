"""A fight is an ordinary battle, on a generated field, with all that the band brings to it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace as redrawn
from itertools import cycle, islice, product
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from game.ai.players import DEFAULT, seat_players
from game.content.battlefields import generate
from game.content.painting import Draft
from game.content.warbands import deploy
from game.expedition import weather
from game.expedition.animals import untamed
from game.expedition.band import title_of
from game.expedition.hardship import would_kill
from game.expedition.journey import Journey
from game.expedition.region import Place
from game.expedition.skill import BEAST_LORE, step_up
from game.grid.squares import Square
from game.model.components import Health
from game.model.scenario import Objective, Placement, Scenario, Side
from game.model.statblocks import Kind
from game.rules.battle import Battle
from game.rules.exhaustion import effect_title
from game.rules.objectives import fighters
from game.rules.snapshot import Snapshot

Start = Literal["even", "ambush", "surprised"]

BAND, FOES = "band", "foes"
FIELD: Final = (24, 14)
ROUND_LIMIT, CHASE_LIMIT = 20, 8
RETREAT_FROM: Final = 3
"""The first round in which the band may break off."""
MOST_RECRUITS: Final = 20
COMPONENTS_AT_HAND: Final = 4
LATE: Final[dict[Start, int]] = {"ambush": 5, "surprised": 2}
"""The round in which those caught unready join the fight."""

STARTS: Final[dict[Start, str]] = {
    "even": "",
    "ambush": f"The better start: you begin close; half of them join only at round {LATE['ambush']}.",
    "surprised": f"The worse start: they begin close; some of you join only at round {LATE['surprised']}.",
}
_DRESSING: Final = {
    "goal": ("red_tent", "red_banner", "red_tower", "red_banner", "red_tent"),
    "lair": ("red_tent", "stores", "campfire", "red_banner", "red_tent"),
    "den": ("boulder", "rocks", "lair", "rocks", "boulder"),
}


class Foes(Struct, frozen=True, kw_only=True):
    title: str
    sort: Literal["raiders", "predators", "game", "wild_mounts"]
    kinds: tuple[str, ...]
    home: Square | None = None
    """The lair or the goal that they hold."""
    afoot: bool = False
    """Their mounts have been stampeded."""

    def place(self, journey: Journey) -> Place | None:
        return journey.region.place_at(self.home) if self.home else None

    def stat_blocks(self, journey: Journey) -> list[Kind]:
        kinds = (journey.library.kinds[name] for name in self.kinds)
        return [untamed(kind) if kind.animal and self.sort != "raiders" else kind for kind in kinds]

    def mount_of(self, journey: Journey, kind: Kind) -> Kind | None:
        return None if self.afoot else journey.library.kinds.get(kind.mount or "")

    def points(self, journey: Journey) -> int:
        return sum(journey.library.kinds[name].points for name in self.kinds)

    def figures(self, journey: Journey) -> list[str]:
        return [kind.figure or kind.name for kind in self.stat_blocks(journey)]

    def take_flight(self, journey: Journey) -> bool:
        return all(kind.animal and not kind.hostile for kind in self.stat_blocks(journey))


class Engagement(Struct, frozen=True):
    foes: Foes
    seed: int
    start: Start = "even"
    night: bool = False


def roll_call(kinds: Iterable[str]) -> str:
    counts = Counter(name.replace("_", " ") for name in kinds)
    return ", ".join(
        f"{name} × {count}" if count > 1 else name for name, count in counts.items()
    ).capitalize()


def mustered(journey: Journey) -> int:
    """How many recruits have joined the goal's host."""
    region = journey.region
    return min(journey.days_mustering // region.muster_days, MOST_RECRUITS) if region.goal.recruits else 0


def host(journey: Journey) -> tuple[str, ...]:
    """Those who would hold the goal today."""
    region, goal = journey.region, journey.region.goal
    sent = [kind for lair in region.places if lair.at not in journey.finished for kind in lair.sends]
    return (*goal.foes, *sent, *islice(cycle(goal.recruits), mustered(journey)))


def garrison(journey: Journey, place: Place) -> Foes:
    kinds = host(journey) if place.sort == "goal" else place.foes
    wild = all(journey.library.kinds[name].animal for name in kinds)
    return Foes(title=place.name, sort="predators" if wild else "raiders", kinds=kinds, home=place.at)


def draft_of(journey: Journey, engagement: Engagement) -> Draft:
    country, place = journey.country, engagement.foes.place(journey)
    draft = generate(country.land, engagement.seed, country.field, FIELD)
    rows = [list(row) for row in draft.rows]
    if place:
        dressing = _DRESSING[place.sort if engagement.foes.sort == "raiders" else "den"]
        for y, name in enumerate(dressing, FIELD[1] // 2 - len(dressing) // 2):
            rows[y][-1] = name
    return redrawn(draft, rows=rows, marks=(), properties={"title": engagement.foes.title})


def _zone(left: int, width: int = 3) -> tuple[Square, ...]:
    middle = FIELD[1] // 2
    return tuple(product(range(left, left + width), range(middle - 3, middle + 3)))


def _handled(journey: Journey, kind: Kind | None) -> Kind | None:
    """Beast Lore gets the best out of every animal in the band."""
    if kind and journey.knows(BEAST_LORE):
        return replace(kind, armour=kind.armour + 2, strength=step_up(kind.strength))
    return kind


def _band(journey: Journey, start: Start) -> Iterator[Placement]:
    mages = [member for member in journey.band if "spells" in member.kind.abilities]
    for number, member in enumerate(journey.band):
        kind, mount = member.kind, _handled(journey, member.schooled("mount"))
        arrives = LATE[start] if start == "surprised" and number % 3 == 1 else 1
        if member in mages:
            share = journey.stores.components[mages.index(member) :: len(mages)]
            kind = replace(kind, components=tuple(share[:COMPONENTS_AT_HAND]))
        unit = Placement(
            kind=kind, side=BAND, at=(0, 0), name=member.name, wounds=member.wounds, arrives=arrives
        )
        if mount and member.mount:
            unit = replace(unit, mount=mount, mount_name=member.mount.name, mount_wounds=member.mount.wounds)
        yield unit
        if (companion := _handled(journey, member.schooled("companion"))) and (animal := member.companion):
            yield Placement(
                kind=companion,
                side=BAND,
                at=(0, 0),
                name=animal.name,
                wounds=animal.wounds,
                owner=member.name,
                own_steps=True,
                arrives=arrives,
            )


def _enemy(journey: Journey, engagement: Engagement) -> Iterator[Placement]:
    foes = engagement.foes
    place, unready = foes.place(journey), engagement.start == "ambush" and not foes.take_flight(journey)
    for number, kind in enumerate(foes.stat_blocks(journey)):
        yield Placement(
            kind=kind,
            side=FOES,
            at=(0, 0),
            mount=foes.mount_of(journey, kind),
            name=place.leader if place and not number else "",
            arrives=LATE["ambush"] if unready and number % 2 else 1,
        )


def scenario_of(journey: Journey, engagement: Engagement) -> Scenario:
    foes, start, (width, height) = engagement.foes, engagement.start, FIELD
    ours, theirs = _zone(2), _zone(width - 5)
    theirs_aim, chase = Objective(), foes.take_flight(journey)
    if chase:
        ours, theirs = _zone(4 if start == "ambush" else 0, 2), _zone(8, 2)
        way_out = tuple((width - 1, y) for y in range(height))
        theirs_aim = Objective(goal="escape", zone=way_out, count=1)
    elif start == "ambush":
        ours = _zone(width - 13)
    elif start == "surprised":
        theirs = _zone(9)
    bare = Scenario(
        title=foes.title,
        briefing=STARTS[start],
        terrain=draft_of(journey, engagement).terrain,
        sides=(
            Side(name=BAND, team=0, livery=0, deployment=ours),
            Side(name=FOES, team=1, livery=1, deployment=theirs, objective=theirs_aim),
        ),
        units=(),
        library=journey.library,
        round_limit=CHASE_LIMIT if chase else ROUND_LIMIT,
        weather="night" if engagement.night else weather.SKIES[weather.sky_of(journey)].battle,
    )
    return deploy(bare, {BAND: list(_band(journey, start)), FOES: list(_enemy(journey, engagement))})


def handicaps(journey: Journey) -> Iterator[str]:
    """What the road has done to each of the band, for the eve of a battle."""
    for member in journey.band:
        ills = [f"{member.health} of {member.most_health} health"] * bool(member.wounds)
        ills += map(effect_title, member.kind.exhaustion)
        ills += ["going down would kill them"] * bool(would_kill([member]))
        if ills:
            yield f"{member.name}: {', '.join(ills)}"
    if (sky := weather.SKIES[weather.sky_of(journey)].battle) != "clear":
        yield f"Weather: {title_of(sky)}"


def cannot_retreat(battle: Battle) -> str | None:
    early = battle.state.round < RETREAT_FROM
    return f"The band cannot break off before round {RETREAT_FROM}." if early else None


def is_hopeless(battle: Battle) -> bool:
    state = battle.state
    ours, theirs = ([state.get(who, Health).now for who in fighters(state, side)] for side in (0, 1))
    return 2 * sum(map(bool, ours)) <= len(ours) and 2 * sum(ours) < sum(theirs)


def fight_out(battle: Battle) -> Battle:
    """The computer plays both sides to the end, or until the band had better run."""
    players = seat_players(dict.fromkeys((BAND, FOES), DEFAULT), battle.state.seed)
    weighed = 0
    while decision := battle.decision:
        if battle.state.round > weighed and decision.units:
            weighed = battle.state.round
            if not cannot_retreat(battle) and is_hopeless(battle):
                break
        battle.apply(players[decision.side].choose(battle, decision))
    return battle


def fought_out(battle: Battle) -> Snapshot:
    """As a question for a `Thinker`."""
    return fight_out(battle).snapshot()
