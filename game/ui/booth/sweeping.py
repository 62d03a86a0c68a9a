"""Gives back memory between battles, so that the evening uses no more than the morning."""

import ctypes
import gc
import sys
from contextlib import suppress


def sweep() -> None:
    _empty_the_caches()
    gc.unfreeze()
    gc.collect()  # A scene and its stage refer to each other.
    if sys.platform == "linux":
        # The C library keeps what pictures have freed unless it is asked for it. Not every one can be.
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


def _empty_the_caches() -> None:
    """Those with a limit hold what belongs to past battles, and would take hours to reach it."""
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("game.") else ():
            if hasattr(value, "cache_parameters") and value.cache_parameters()["maxsize"]:
                value.cache_clear()
