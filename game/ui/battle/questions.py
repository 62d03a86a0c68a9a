"""What the player is asked when pointing does not settle an order."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.model.events import Strain
from game.model.state import State
from game.rules.orders import Order
from game.ui.battle.aiming import Arm
from game.ui.battle.choices import Action, Choices
from game.ui.battle.foresight import foretell
from game.ui.dialogs import Choice, Dialog
from game.ui.stage import Tableau

if TYPE_CHECKING:
    from game.ui.app import App


def which_order(app: "App", state: State, orders: Sequence[Order], then: Callable[[Order], object]) -> None:
    choices = [Choice(order.label(state), partial(then, order)) for order in orders]
    app.push(Dialog(app, orders[0].title, "", [*choices, Choice("Cancel")]))


def which_weapon(app: "App", unit: Choices, action: Action, then: Callable[[Arm], object]) -> None:
    def choice(arm: Arm) -> Choice:
        why_not = "" if unit.only(arm).targets else "No enemy can be attacked with it this turn."
        return Choice(arm.weapon.title, partial(then, arm), arm.weapon.text, why_not)

    app.push(Dialog(app, action.kind.title, "", [*map(choice, unit.arms_of(action.kind)), Choice("Cancel")]))


def whether_to_strain(
    app: "App", tableau: Tableau, strains: Sequence[Strain], then: Callable[[], object]
) -> None:
    words = [span for event in strains for span in foretell(event, tableau)]
    title = f"Strain {tableau.pieces[strains[0].who].name}?"
    app.push(Dialog(app, title, words, [Choice("Back"), Choice("Go ahead", then)]))
