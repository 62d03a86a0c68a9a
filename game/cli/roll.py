"""Roll a camp, a foraging day, the cleaning of a body or the training of a mount, and give the odds."""

import random
from argparse import ArgumentParser, Namespace
from typing import Any, NamedTuple

from msgspec import to_builtins
from msgspec.structs import replace

from game.cli.odds import ladder_die
from game.cli.options import add_json, add_seed, print_json, whole
from game.content.animal_words import left_in_words, symbol_words
from game.content.library import shipped_library
from game.content.names import key
from game.content.wording import counted, percent
from game.expedition import bodies, camp, events, foraging, stables
from game.expedition.band import Animal
from game.expedition.choices import Odds
from game.expedition.journey import Journey
from game.expedition.region import BOUNTY
from game.expedition.skill import BEAST_LORE, HUNTING, ORIENTEERING
from game.expedition.stores import MEALS
from game.expedition.table import table
from game.model.events import Trial
from game.model.statblocks import MASTERIES, MOST_TRAINED_MOUNT, Kind
from game.problems import BadInputError, Problem, unknown
from game.rules.beasts.training import cannot_train


class _Rolled(NamedTuple):
    odds: dict[str, Any]
    odds_in_words: list[str]
    result: list[str]


def arguments(parser: ArgumentParser) -> None:
    add_json(parser)
    rolls = parser.add_subparsers(required=True, metavar="ROLL")

    def add(name: str, words: str, attribute: str, roll: object) -> ArgumentParser:
        one = rolls.add_parser(name, help=words, description=words)
        one.add_argument(
            "die", type=ladder_die, metavar="DIE", help=f"the character's {attribute}, such as d8"
        )
        one.add_argument("--odds", action="store_true", help="give only the odds")
        add_seed(one)
        add_json(one)
        one.set_defaults(roll=roll, attribute=attribute.lower(), mastery="untrained", country="fair", band=1)
        return one

    night = add("camp", "the three tests, and the exhaustion that follows", "Wisdom", _camp)
    night.add_argument("--band", type=whole(1, 20), default=4, metavar="N", help="how many camp (default 4)")
    night.add_argument("--hunting", action="store_true", help="they know Hunting and Foraging")
    night.add_argument("--orienteering", action="store_true", help="they know Orienteering")
    supplies = "a need that supplies make up for, if its test fails"
    night.add_argument("--supply", action="append", default=[], type=key, choices=camp.NEEDS, help=supplies)
    day = add("forage", "a day's foraging", "Perception", _forage)
    body = add("clean", "a check for each portion of a body", "Intelligence", _clean)
    body.add_argument("--weight", type=whole(1, 99_999), required=True, metavar="KG")
    body.add_argument("--manner", type=key, choices=bodies.MANNERS, default="crude")
    mount = add("train", "the weeks and the check that train a beast", "Intelligence", _train)
    mount.add_argument("--beast", type=key, default="aurochs", metavar="KIND", help="default: aurochs")
    mount.add_argument("--willpower", type=whole(0, 8), metavar="N", help="in place of the beast's own")
    mount.add_argument(
        "--rank", type=whole(0, MOST_TRAINED_MOUNT), default=0, metavar="N", help="of Trained Mount"
    )
    mount.add_argument(
        "--weeks", type=whole(1, 99), default=0, metavar="N", help="that its last training took"
    )
    for one in (night, day):
        one.add_argument("--country", type=key, choices=BOUNTY, default="fair", help="default: fair")
    for one in (day, body, mount):
        one.add_argument(
            "--mastery", type=key, choices=MASTERIES[1:], default="untrained", help="default: untrained"
        )
    for one in (day, body):
        one.add_argument(
            "--no-discipline", action="store_true", help="they lack the discipline, and roll a d2"
        )


def _table(args: Namespace, *disciplines: str) -> Journey:
    known = () if getattr(args, "no_discipline", False) else disciplines
    kind = Kind(
        name="character", health=10, mastery=args.mastery, disciplines=known, **{args.attribute: args.die}
    )
    characters = [replace(kind, name=f"character_{number}") for number in range(1, args.band + 1)]
    return table(characters if args.band > 1 else [kind], args.seed, args.country)


def _in_words(odds: Odds) -> str:
    why = f" ({'; '.join(odds.modifiers)})" if odds.modifiers else ""
    return f"{odds.label}: {percent(odds.chance)}, on {odds.roll.partition(': ')[2]}{why}"


def _camp(args: Namespace) -> tuple[Journey, _Rolled]:
    journey = _table(args, *[HUNTING] * args.hunting, *[ORIENTEERING] * args.orienteering)
    tests = dict(zip(camp.NEEDS, camp.camp_odds(journey), strict=True))
    nights = camp.chances_of_passes(
        [odds._replace(chance=1) if need in args.supply else odds for need, odds in tests.items()]
    )
    failed = camp.failures(journey)
    paid, wanting = ([need for need in failed if (need in args.supply) == met] for met in (True, False))
    camp.sleep(journey, wanting, journey.pick(journey.band) if len(wanting) == 1 else None)
    odds = {need: test.chance for need, test in tests.items()} | {"passes": nights}
    words = [*map(_in_words, tests.values()), *camp.night_words(nights)]
    usage = [f"Supplies make up for the {need}: roll their Usage Die." for need in paid]
    return journey, _Rolled(odds, words, [*usage, *(note.text for note in journey.journal)])


def _forage(args: Namespace) -> tuple[Journey, _Rolled]:
    journey = _table(args, HUNTING)
    forager = journey.band[0]
    trial = foraging.foraging(journey, forager)
    chances = foraging.chances_of_points(trial)
    mean = sum(points * chance for points, chance in chances.items())
    points = foraging.forage(journey, forager, "meals")
    buys = " or ".join(f"{points // grade} {MEALS[grade]}" for grade in foraging.grades_for(forager))
    words = [f"{trial.dice.roll}, less {foraging.DEDUCTED}: {mean:.2f} points on average"]
    words.append(", ".join(f"{count}: {percent(chance)}" for count, chance in chances.items()))
    result = (
        f"{counted(points, 'point')} to spend: {buys} meals, or as many supplies or components of that grade."
    )
    return journey, _Rolled({"mean": mean, "points": chances}, words, [result])


def _clean(args: Namespace) -> tuple[Journey, _Rolled]:
    journey = _table(args, BEAST_LORE)
    portions, manner = bodies.portions_of(args.weight), bodies.MANNERS[args.manner]
    odds = bodies.cleaning(journey, args.manner).odds("Each portion")
    means = {
        name: portions * odds.chance * count * (sides + 1) / 2
        for name, (count, sides) in manner.yields.items()
    }
    words = [_in_words(odds), f"{counted(portions, 'portion')}, an hour each. A pass yields {manner}."]
    words.append(f"On average: {', '.join(f'{mean:.1f} {name}' for name, mean in means.items())}")
    haul = bodies.haul_words(bodies.clean(journey, args.manner, portions))
    return journey, _Rolled({"pass": odds.chance, "portions": portions, **means}, words, [f"In all: {haul}."])


def _train(args: Namespace) -> tuple[Journey, _Rolled]:
    beasts = {name: kind for name, kind in shipped_library().kinds.items() if kind.beast and kind.rideable}
    if args.beast not in beasts:
        raise BadInputError(Problem("", "--beast", unknown("beast", args.beast, beasts)))
    kind = replace(beasts[args.beast], trained_mount=args.rank, weeks_trained=args.weeks)
    if args.willpower is not None and kind.beast:
        kind = replace(kind, beast=replace(kind.beast, willpower=args.willpower))
    if reason := cannot_train(kind):
        raise BadInputError(Problem("", "--rank", f"{reason} Give a lower rank."))
    journey = _table(args)
    trainer, odds = journey.band[0], stables.training_odds(journey.band[0], kind)
    pupil = Animal(id=0, name=f"the {kind.title.lower()}", kind=kind, health=kind.health)
    dice, rolled = stables.training_pool(trainer, kind).dice, stables.school(journey, trainer, pupil).symbols
    result = [
        f"{die.capitalize()}: {symbol_words(face)}" for die, face in zip(dice, rolled.faces, strict=True)
    ]
    result.append(f"{'Passed' if rolled.passed else 'Failed'}: {left_in_words(rolled)}")
    figures = dict(zip(("pass", "triumph", "despair"), (one.chance for one in odds), strict=True))
    words = [_in_words(odds[0]), *(f"{one.label}: {percent(one.chance)}" for one in odds[1:])]
    return journey, _Rolled(figures, words, [*result, *(note.text for note in journey.journal)])


def run(args: Namespace) -> int:
    if args.seed is None:
        args.seed = random.getrandbits(32)
    journey, rolled = args.roll(args)
    if args.json:
        happened = [event for event in journey.events if not isinstance(event, events.Note)]
        print_json(
            {"odds": rolled.odds}
            | ({} if args.odds else {"seed": args.seed, "events": to_builtins(happened)})
        )
        return 0
    print("\n".join(rolled.odds_in_words))
    if not args.odds:
        print(f"\nRolled with seed {args.seed}:")
        for trial in (event for event in journey.events if isinstance(event, Trial)):
            verdict = "" if trial.purpose == "forage" else f", {'passed' if trial.passed else 'failed'}"
            bonus = f" {trial.bonus:+}" if trial.bonus else ""
            purpose = trial.purpose.removeprefix("camp_").capitalize()
            print(f"  {purpose}: {' + '.join(map(str, trial.rolls))}{bonus}{verdict}")
        print("\n".join(f"  {line}" for line in rolled.result))
    return 0
