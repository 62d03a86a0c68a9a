import pytest
from pygame import FRect

from game.reports.paper import Paper


@pytest.mark.parametrize("words", ["Hold the ford until dusk. " * 8, "日暮れまで浅瀬を守れ。" * 12])
def test_a_paragraph_in_any_script_is_broken_into_lines_that_fit(monkeypatch, words):
    paper, lines = Paper("a4", ""), []
    monkeypatch.setattr(paper, "write", lambda line, *_, **__: lines.append(line.strip()))
    paper.flow([(words, "text")], FRect(0, 0, 2, 6), 10)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    assert 1.5 < max(paper.measure(line, 10) for line in lines) < 2.05
