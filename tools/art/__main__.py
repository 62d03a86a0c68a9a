"""python -m tools.art: bake the figures, the icons or the title picture into assets/."""

import argparse
from collections.abc import Callable, Sequence

from tqdm import tqdm

from game.drawing.cels import FIGURES
from game.drawing.icons import ICONS as ICON_FOLDER
from game.shipped import ASSETS
from tools.art.icons.baking import write_icon
from tools.art.icons.catalogue import ICONS
from tools.art.models import bake_figure, model_names
from tools.art.sheets import write_sheet
from tools.art.title import write_title


def main(arguments: Sequence[str] | None = None) -> None:
    jobs: dict[str, tuple[list[str], Callable[[str], None]]] = {
        "figures": (model_names(), lambda name: bake_figure(name, FIGURES)),
        "icons": (list(ICONS), lambda name: write_icon(name, ICON_FOLDER)),
        "title": (["title"], lambda name: write_title(ASSETS / f"{name}.jpg")),
        "sheet": ([name for name in model_names() if "/" not in name], write_sheet),
    }
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("job", choices=jobs, help="what to bake; `sheet` shows a baked figure's every frame")
    parser.add_argument("names", nargs="*", help="only these; by default, all")
    chosen = parser.parse_args(arguments)
    known, run = jobs[chosen.job]
    if unknown := [name for name in chosen.names if name not in known]:
        parser.error(f"there is no {unknown[0]}; choose from {', '.join(known)}")
    for name in tqdm(chosen.names or known, disable=None):
        run(name)


if __name__ == "__main__":
    main()
