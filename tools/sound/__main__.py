"""Writes each take of each sound to assets/sounds/NAME.TAKE.ogg."""

import argparse

import soundfile

from game.shipped import ASSETS
from tools.sound.catalogue import RECIPES
from tools.sound.waves import RATE


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="the sounds to bake (default: all)")
    names = parser.parse_args().names or list(RECIPES)
    if unknown := [name for name in names if name not in RECIPES]:
        parser.error(f"no sound is called {unknown[0]}; choose from {', '.join(RECIPES)}")
    folder = ASSETS / "sounds"
    for name in names:
        takes = [RECIPES[name].record(take) for take in range(RECIPES[name].takes)]
        for old in folder.glob(f"{name}.*.ogg"):
            old.unlink()
        for number, wave in enumerate(takes, 1):
            soundfile.write(folder / f"{name}.{number}.ogg", wave, RATE, compression_level=0.55)
        print(f"{name}: {len(takes)} of {len(takes[0]) / RATE:.2f} s")


if __name__ == "__main__":
    main()
