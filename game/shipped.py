"""Where the data that ships with the game lives."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds the data inside the package; a checkout holds it beside the package.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"
RULEBOOK = _ROOT / "docs" / "rules.md"
