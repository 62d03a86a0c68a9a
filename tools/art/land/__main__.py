"""Bake the tilesets: python -m tools.art.land [--land NAME] [--part NAME]."""

from argparse import ArgumentParser

from game.shipped import ASSETS
from tools.art.land.lands import LANDS
from tools.art.land.tilesets import WRITERS


def main() -> None:
    parser = ArgumentParser(description="Bake the tilesets into assets/tilesets.")
    parser.add_argument("--land", action="append", choices=LANDS, help="only this land")
    parser.add_argument("--part", action="append", choices=WRITERS, help="only this part of each land")
    options = parser.parse_args()
    for name in options.land or LANDS:
        folder = ASSETS / "tilesets" / name
        folder.mkdir(parents=True, exist_ok=True)
        for part in options.part or WRITERS:
            print(name, part, flush=True)
            WRITERS[part](LANDS[name], folder)


if __name__ == "__main__":
    main()
