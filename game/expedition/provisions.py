"""Living on what the band carries: its Usage Dice, its wild food and its meat."""

from collections.abc import Sequence

from game.expedition import events
from game.expedition.hardship import exhaust_all
from game.expedition.journey import Journey
from game.expedition.stores import KEEPS, MEALS, STEPS_DOWN_ON, SUPPLIES, Meal, Supply, die_words


def draw_on(journey: Journey, supply: Supply) -> None:
    """Roll its Usage Die."""
    stores = journey.stores
    die = stores.dice[supply]
    roll = journey.die(die)
    if roll <= STEPS_DOWN_ON:
        stores.step(supply, -1)
    left = stores.dice[supply]
    journey.emit(events.Usage(supply, die, roll, left))
    if left == die:
        journey.tell(f"The band draws on its {SUPPLIES[supply]}, and there is as much as ever (d{die}).")
    else:
        journey.tell(f"The band draws on its {SUPPLIES[supply]}: {die_words(left)} left.", "bad")


def meals_for_all(journey: Journey, fire: bool) -> list[Meal]:
    """The best that can be eaten, if they go round."""
    edible = [meal for meal in journey.stores.meals if fire or not meal.needs_cooking]
    served = sorted(edible, key=lambda meal: (-meal.grade, meal.found))[: len(journey.band)]
    return served if len(served) == len(journey.band) else []


def can_feast(journey: Journey, fire: bool) -> bool:
    return any(meal.needs_cooking for meal in meals_for_all(journey, fire))


def eat(journey: Journey, meals: Sequence[Meal]) -> None:
    """The worst hurt get the best."""
    for member, meal in zip(sorted(journey.band, key=lambda member: -member.wounds), meals, strict=True):
        journey.stores.meals.remove(meal)
        member.heal(2 * (meal.grade - 1))
    journey.tell(f"Everyone eats; the best of it is a {MEALS[meals[0].grade]} meal.", "good")


def cook(journey: Journey) -> None:
    """Two common goods raise the rations by a step."""
    stores, before = journey.stores, journey.stores.dice["rations"]
    while len(stores.common) >= 2 and not stores.is_full("rations"):
        del stores.common[:2]
        stores.step("rations", 1)
    if stores.dice["rations"] != before:
        journey.tell(f"The meat is smoked over the fire: rations are now d{stores.dice['rations']}.", "good")


def spoil(journey: Journey) -> None:
    stores, oldest = journey.stores, journey.day - KEEPS + 1
    had = len(stores.meals) + len(stores.common)
    stores.meals = [meal for meal in stores.meals if meal.found >= oldest]
    stores.common = [taken for taken in stores.common if taken >= oldest]
    if len(stores.meals) + len(stores.common) < had:
        journey.tell("Some wild food has turned, and is thrown away.")


def provisioned(journey: Journey) -> bool:
    """Whether the band can eat and drink with no fire, from what it carries."""
    dice = journey.stores.dice
    return bool(meals_for_all(journey, fire=False) or dice["rations"]) and bool(dice["water"])


def go_without_camp(journey: Journey) -> None:
    """No sleep; and no food or water but what is carried."""
    stores, meals, fed = journey.stores, meals_for_all(journey, fire=False), provisioned(journey)
    if meals:
        eat(journey, meals)
    elif stores.dice["rations"]:
        draw_on(journey, "rations")
    if stores.dice["water"]:
        draw_on(journey, "water")
    exhaust_all(journey, "sleep")
    if not fed:
        exhaust_all(journey, "hunger")
