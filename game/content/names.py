"""Names and lists as people type them."""

import re
from unicodedata import normalize

_GAPS = re.compile(r"[\s_-]+")
_SEPARATORS = re.compile(r"[,;\n]")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def key(name: str) -> str:
    """The form in which names are compared: `Horse Archer ` is `horse_archer`."""
    return _GAPS.sub("_", normalize("NFKC", name).strip()).lower()


def listed(text: str) -> list[str]:
    return [item.strip() for item in _SEPARATORS.split(text) if item.strip()]


def printable(text: str) -> str:
    """Without the control characters that would steer a terminal or stop a font."""
    return _CONTROLS.sub("", text)
