"""Give the exact odds of a roll."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from game.cli.options import add_json, print_json, whole
from game.dice.chances import BlowDice, TrialDice
from game.dice.ladder import LADDER, Roll
from game.dice.narrative import FACES, Pool

_MODIFIER = whole(-99, 99)


def ladder_die(text: str) -> int:
    found = re.fullmatch(r"\s*1?d(\d{1,2})\s*", text, re.IGNORECASE)
    if not found or int(found[1]) not in LADDER:
        raise ArgumentTypeError(
            f'"{text}" is not on the ladder: use {", ".join(f"d{die}" for die in LADDER)}'
        )
    return int(found[1])


def arguments(parser: ArgumentParser) -> None:
    add_json(parser)
    rolls = parser.add_subparsers(required=True, metavar="ROLL")
    trial = rolls.add_parser("trial", help="two dice against a DC")
    trial.add_argument("--dc", type=whole(0, 99), required=True, metavar="N")
    trial.set_defaults(odds=_trial)
    attack = rolls.add_parser("attack", help="two exploding dice against armour and a defence")
    attack.add_argument("--armour", type=whole(0, 99), default=0, metavar="N")
    attack.add_argument("--defence", type=ladder_die, metavar="DIE")
    attack.add_argument("--shield", type=whole(0, 99), default=0, metavar="N", help="adds to the defence")
    attack.set_defaults(odds=_attack)
    for roll in (trial, attack):
        roll.add_argument("dice", type=ladder_die, nargs=2, metavar="DIE", help="such as d8")
        roll.add_argument("--bonus", type=_MODIFIER, default=0, metavar="N")
        add_json(roll)
    check = rolls.add_parser("check", help="a pool of narrative dice")
    for die in FACES:
        check.add_argument(f"--{die}", type=whole(0, 30), default=0, metavar="N", help=f"{die} dice")
    add_json(check)
    check.set_defaults(odds=_check)


def _trial(args: Namespace) -> tuple[dict[str, float], str]:
    trial = TrialDice(Roll(tuple(args.dice), args.bonus), args.dc)
    return {"pass": trial.chance()}, f"{trial.roll} passes DC {trial.dc} {trial.chance():.2%} of the time."


def _attack(args: Namespace) -> tuple[dict[str, float], str]:
    defence = Roll((args.defence,), args.shield) if args.defence else None
    blow = BlowDice(Roll(tuple(args.dice), args.bonus), args.armour, defence)
    odds = blow.odds()
    against = f"armour {blow.armour}" + (f" and defence {defence}" if defence else "")
    result = f"hits {odds.hit:.2%} of the time, for a mean of {odds.mean:.2f} damage"
    return {"hit": odds.hit, "mean": odds.mean}, f"{blow.attack} against {against} {result}."


def _check(args: Namespace) -> tuple[dict[str, float], str]:
    pool = Pool(**{die: getattr(args, die) for die in FACES})
    passing, triumph, despair = pool.odds()
    words = (
        f"A pool of {pool} passes {passing:.2%} of the time (triumph {triumph:.2%}, despair {despair:.2%})."
    )
    return {"pass": passing, "triumph": triumph, "despair": despair}, words


def run(args: Namespace) -> int:
    figures, words = args.odds(args)
    if args.json:
        print_json(figures)
    else:
        print(words)
    return 0
