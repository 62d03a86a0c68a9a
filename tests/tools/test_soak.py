from tools.soak import soak


def test_a_minute_of_random_visitors_finds_no_fault(tmp_path, monkeypatch):
    for name, value in {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "CARACOLE_HOME": tmp_path,
    }.items():
        monkeypatch.setenv(name, str(value))
    report = soak(hours=0.02, seed=1)
    assert report.scenes["Visit"] > 0
    assert report.faults == 0
