import random

import pytest


@pytest.fixture(autouse=True)
def _repeatable_and_harmless(tmp_path, monkeypatch):
    """The screens draw their seeds from `random`, and no test may touch the player's own folder."""
    random.seed(0)
    monkeypatch.setenv("CARACOLE_HOME", str(tmp_path / "home"))
