import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CARACOLE_HOME", str(tmp_path / "дом of mine"))
    return tmp_path / "дом of mine"
