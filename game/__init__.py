"""Caracole: mounted combat on a square grid. docs/architecture.md is the map of this package."""

import os

__version__ = "0.1.0"

# pytmx imports pygame, whose greeting would spoil `--json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
