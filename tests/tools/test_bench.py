from pkgutil import resolve_name

from tools.bench import PAGE
from tools.benchmarks import GROUPS
from tools.benchmarks.figures import Figure
from tools.benchmarks.table import HEADING, rows, with_table


def test_every_group_can_be_found():
    assert all(callable(resolve_name(f"tools.benchmarks.{group.function}")) for group in GROUPS.values())


def test_a_run_takes_the_place_of_the_table_and_of_nothing_else():
    usual = [Figure("Launch", 0.1, "s", 0.5, "launch"), Figure("Hover", 9, "ms", 16), Figure("List", 1, "s")]
    tenfold = [Figure("Launch", 0.3, "s", 0.5, "launch"), Figure("Hover", 20, "ms", 16)]
    page = PAGE.read_text("utf-8")
    written = with_table(page, [HEADING, *rows("Window", usual, tenfold, {"launch": 0.4})])
    before, table = written.split("| Figure | Usual | Ten times | Wesnoth | Ratio | At most |\n")
    table, after = table.split("\n\n", 1)
    assert table.splitlines()[2:] == [
        "| Launch | 0.1 s | 0.3 s | 0.4 s | 0.25x | 0.5x met |",
        "| Hover | 9 ms | 20 ms | | | 16 ms met; 16 ms MISSED |",
        "| List | 1 s | | | | |",
    ]
    assert page.startswith(before)
    assert page.endswith(after)
    assert after.startswith("## Method")
