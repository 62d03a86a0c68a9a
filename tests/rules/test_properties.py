"""What holds in every battle, tried on varied fields between random players."""

from collections import deque
from itertools import islice
from random import Random

import msgspec
import pytest
from msgspec import inspect

from game.grid.squares import AHEAD, DIRECTIONS, shifted
from game.model import events
from game.model.components import Place
from game.model.tagged import descendants
from game.rules.assaults import assaults, attacks
from game.rules.battle import Battle
from game.rules.creatures import body_of, facing_of, foes_of, pair_of
from game.rules.defence import Guard
from game.rules.orders import ORDERS, offers_of
from game.rules.reach import Reach
from game.rules.reactions import Riposte
from game.rules.snapshot import Snapshot
from game.rules.travel import Movement
from game.rules.walking import Move
from tests.boards import only
from tests.fields import decisions, field, played, seeds
from tests.rules.referee import Referee


def as_json(log):
    return msgspec.json.decode(msgspec.json.encode(log))


def now_and_then(seed, every):
    """The battle and a unit that may act, at some of its decisions."""
    for battle, command in islice(decisions(seed), seed % every, None, every):
        if battle.decision.units:
            yield battle, command.who


@pytest.mark.parametrize("seed", seeds(40))
def test_a_battle_ends_and_its_log_keeps_the_rules(seed):
    Referee(as_json(played(seed).log))


@pytest.mark.parametrize("seed", seeds(6))
def test_the_same_seed_and_orders_give_the_same_battle(seed):
    first, again = played(seed), Battle.begin(field(seed), seed)
    for ordered in only(events.Ordered, first.log):
        again.apply(ordered.command)
    assert (again.log, again.digest()) == (first.log, first.digest())


@pytest.mark.parametrize("seed", seeds(6))
def test_undo_restores_the_state_exactly(seed):
    for battle, command in decisions(seed):
        if battle.decision.answers:
            continue
        state = battle.state
        before = battle.digest(), len(battle.log), dict(state.bodies), list(state.ranks)
        with battle.imagine(seed):
            rolled = state.rolled
            battle.apply(command)
            certain = state.rolled == rolled
        if certain:
            battle.apply(command)
            assert battle.undoable == command
            battle.undo()
        assert (battle.digest(), len(battle.log), state.bodies, state.ranks) == before


@pytest.mark.parametrize("seed", seeds(3))
def test_saving_and_restoring_at_every_decision_changes_nothing(seed):
    straight, battle = played(seed), Battle.begin(field(seed), seed)
    log = [*battle.log]
    for ordered in only(events.Ordered, straight.log):
        del battle.log[1:]  # Or the test would be spent on reading the same events over and over.
        saved = msgspec.json.decode(msgspec.json.encode(battle.snapshot()), type=Snapshot)
        battle = Battle.restore(saved)
        log += battle.apply(ordered.command)
    assert (log, battle.digest()) == (straight.log, straight.digest())
    saved = msgspec.json.decode(msgspec.json.encode(straight.snapshot()), type=Snapshot)
    assert Battle.restore(saved).log == straight.log


@pytest.mark.parametrize("seed", seeds(8))
def test_all_that_is_offered_is_legal_and_asking_changes_nothing(seed):
    random = Random(seed)
    for battle, who in now_and_then(seed, 23):
        before, state = battle.digest(), battle.state
        options = battle.options(who)
        assert [(option, reason) for option in options if (reason := battle.check(option))] == []
        targets = [target for foe in foes_of(state, who) for target in pair_of(state, foe)]
        ways = [
            way
            for target in targets
            for kind in attacks(state, who)
            for way in assaults(state, who, target, kind)
            if way.steps
        ]
        for way in random.sample(ways, min(2, len(ways))):
            onward = way.order.onward(state, way.steps)
            assert way.order in onward
            assert [(order, reason) for order in onward if (reason := battle.check(order))] == []
        for option in random.sample(options, min(3, len(options))):
            battle.preview(option)
        assert battle.digest() == before


@pytest.mark.parametrize("seed", seeds(8))
def test_the_chances_in_a_forecast_come_to_1(seed):
    for battle, command in decisions(seed):
        if isinstance(command, Guard | Riposte) or len(battle.log) % 13 == 0:
            outcomes = battle.forecast(command).outcomes
            assert sum(outcome.chance for outcome in outcomes) == pytest.approx(1)


def brute_force(state, who):
    """Every square that some path which `Move` accepts ends on, with the least AP that gets there."""
    facing = facing_of(state, body_of(state, who))
    found, seen, frontier = {}, set(), deque([((), (), (0,))])
    while frontier:
        path, facings, last_stop = frontier.popleft()
        steps = last_stop[0]
        at = path[-1] if path else state.get(who, Place).at
        for direction in DIRECTIONS:
            for turned in (None,) if facing is None else AHEAD[direction]:
                longer = (*path, shifted(at, direction)), (*facings, turned) if facing is not None else ()
                move = Move(who, *longer)
                course = move.plot(state)
                if isinstance(course, str):
                    # It may yet be a good path that has not reached a square to stop on.
                    key = (last_stop, longer[0][-1], direction, turned)
                    if ("free square" in course or "stop on a fence" in course) and key not in seen:
                        seen.add(key)
                        frontier += [(*longer, last_stop)] if len(longer[0]) - steps < 3 else []
                elif not move.flaw(state):
                    key = (longer[0][-1], turned, course.used, course.turn_ap)
                    found[key[0]] = min(found.get(key[0], 9), course.ap + course.turn_ap)
                    if key not in seen:
                        seen.add(key)
                        frontier.append((*longer, (len(longer[0]), key)))
    found.pop(state.get(who, Place).at, None)
    return found


@pytest.mark.parametrize("seed", seeds(6))
def test_reach_finds_the_cheapest_way_to_every_square_that_a_move_can_end_on(seed):
    for battle, who in islice(now_and_then(seed, 17), 3):
        state = battle.state
        if Move.suits(state, who) and not Move.barred(state, who):
            reach = Reach(state, who)
            routes = {square: reach.route(square) for square in state.grid.squares(reach.squares)}
            for route in routes.values():
                move = Move.along(who, route)
                assert battle.check(move) is None
                assert route.ap == move.course(state).ap + move.course(state).turn_ap
            for square, ap in brute_force(state, who).items():
                assert square in routes and routes[square].ap <= ap


@pytest.mark.parametrize("seed", seeds(4))
def test_sight_is_the_same_both_ways(seed):
    ground = Battle.begin(field(seed), seed).state.ground
    squares = list(ground.grid.squares(ground.grid.everywhere))
    assert all(ground.in_sight(a, b) == ground.in_sight(b, a) for a in squares for b in squares if a < b)


def nonsense(random, wanted, commands):
    match wanted:
        case inspect.IntType():
            return random.choice((random.randint(-2, 14), random.randint(0, 7), 10**9))
        case inspect.StrType():
            return random.choice(("", "sword", "claws", "sjambok"))
        case inspect.TupleType(item_types=types):
            return tuple(nonsense(random, inner, commands) for inner in types)
        case inspect.VarTupleType(item_type=inner):
            return tuple(nonsense(random, inner, commands) for _ in range(random.randint(0, 3)))
    return random.choice(commands)


@pytest.mark.parametrize("seed", seeds(6))
def test_check_gives_a_reason_for_nonsense_and_never_raises(seed):
    random = Random(seed)
    kinds = [*ORDERS, *descendants(Guard), *descendants(Riposte)]
    fields = {kind: inspect.type_info(kind).fields for kind in kinds}
    for battle, who in now_and_then(seed, 9):
        commands, before = [ORDERS[0](who)], battle.digest()
        for kind in kinds * 2:
            values = {field.name: nonsense(random, field.type, commands) for field in fields[kind]}
            commands.append(kind(**values | {"who": random.choice((who, who, who, values["who"]))}))
            if issubclass(kind, Movement) and (offers := offers_of(battle.state, who, kind)):
                commands.append(msgspec.structs.replace(offers[0], deeds=values["deeds"]))
        assert all(isinstance(battle.check(command), str | None) for command in commands)
        assert battle.digest() == before
