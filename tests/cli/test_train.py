import json
import re
import subprocess
import sys
from itertools import islice

import pytest
from sklearn.metrics import confusion_matrix

from pylab import files
from pylab.cli import progress
from pylab.cli.main import main
from pylab.lab.solver.search import Solver
from tests.lab import oracles

ROWS = [(x, y, int(x == 500)) for x in (200, 500, 800) for y in (0.02, 0.05, 0.08)]
RIVER = "x,y,kind\n" + "".join(f"{x},{y},{'sheep' if kind else 'zombie'}\n" for x, y, kind in ROWS)


@pytest.fixture
def train(tmp_path, monkeypatch, capsys):
    """Return a function that writes `tables` as files, runs the command, and returns (status, stdout, stderr)."""
    monkeypatch.chdir(tmp_path)

    def run(arguments, **tables):
        for name, text in {"river": RIVER, **tables}.items():
            (tmp_path / name).write_text(text, "utf-8")
        status = main(["train", *arguments.split()])
        stdout, stderr = capsys.readouterr()
        return status, list(map(json.loads, stdout.splitlines())) if "--json" in arguments else stdout, stderr

    return run


def test_json_has_released_keys_and_weights_in_raw_units(train):
    status, (line,), stderr = train("river --fences 2 --json")
    assert (status, stderr) == (0, "")
    assert list(line) == [
        "file",
        "verdict",
        "hits",
        "total",
        "tries",
        "kinds",
        "hidden",
        "boss",
        "witness",
        "kind_column",
        "inputs",
    ]
    assert (line["verdict"], line["hits"], line["total"], line["witness"]) == ("solved", 9, 9, None)
    assert line["kinds"] == ["zombie", "sheep"]
    assert oracles.count_correct([line["hidden"], [line["boss"]]], ROWS) == 9


def test_impossible_table_exits_zero_with_witness_of_data_rows(train):
    status, (line,), stderr = train("messy --fences 1 --json", messy="Title\n\n" + RIVER.replace("\n", "\n\n"))
    assert (status, line["verdict"], line["boss"]) == (0, "impossible", None)
    assert not oracles.is_separable([ROWS[row] for row in line["witness"]])
    assert line["hits"] == oracles.count_correct([line["hidden"]], ROWS)
    assert "title" in stderr


def test_unusable_file_sets_exit_status_and_keeps_order(train):
    status, lines, _ = train("absent empty flock . river --fences 2 --json", empty="", flock="1,2,sheep\n2,3,sheep")
    assert status == 1
    assert [line["file"] for line in lines] == ["absent", "empty", "flock", ".", "river"]
    assert [list(line) for line in lines[:4]] == [["file", "error"]] * 4
    assert lines[4]["verdict"] == "solved"


def test_witness_counts_excluded_rows(train):
    table = "kind,name,x\ncow,Daisy,0\na,A,1\nb,B,NA\nb,C,2\na,D,3"
    options = "--inputs x --kind-column 1 --kinds b a --skip-incomplete"
    _, (line,), _ = train(f"farm --fences 1 --json {options}", farm=table)
    assert (line["witness"], line["kinds"], line["total"]) == ([1, 3, 4], ["b", "a"], 3)


def test_hold_out_scores_rows_without_training_on_them(train):
    table = "".join(f"{x},{int(x > 0)}\n" for x in [*range(-30, -10), *range(10, 30)])
    _, (line,), _ = train("line --fences 1 --json --hold-out 25%", line=table)
    assert (line["total"], line["held_out"]) == (30, {"hits": 10, "total": 10})


def test_report_lists_witness_by_spreadsheet_row(train):
    _, stdout, _ = train("three --fences 1", three="x,kind\n1,a\n\n2,b\n3,a")
    assert stdout.startswith("three: impossible with 1 fence\n")
    assert "row 2: 1  a\n    row 4: 2  b\n    row 5: 3  a" in stdout


def test_report_of_failed_search_says_solution_may_exist(train):
    _, stdout, _ = train("stripes --fences 2", stripes="".join(f"{x},{x % 2}\n" for x in range(8)))
    assert "not found with 2 fences" in stdout
    assert "may still exist" in stdout


@pytest.mark.parametrize("options", ["", "--fences 0", "--fences 9", "--fences 2 --hold-out nan"])
def test_invalid_options_exit_with_status_two(train, options):
    with pytest.raises(SystemExit, match="2"):
        train(f"river {options}")


def test_module_entry_point_reads_standard_input():
    command = [sys.executable, "-m", "pylab", "train", "-", "--fences", "2"]
    process = subprocess.run(command, input=RIVER, capture_output=True, text=True, check=True)
    assert "Right: 9 of 9 (sheep 3/3, zombie 6/6)" in process.stdout


def test_report_and_json_name_the_label_column_and_inputs(train):
    table = "won,hours,has_cat\n0,1.5,0\n0,2,1\n1,6,0\n1,7,1"
    assert train("quiz --fences 2", quiz=table)[1].splitlines()[1:3] == ["  Predicts: has_cat", "  Inputs: won, hours"]
    _, (line,), _ = train("quiz --fences 1 --json --kind-column won", quiz=table)
    assert (line["kind_column"], line["inputs"]) == ("won", ["hours", "has_cat"])


def test_id_column_does_not_solve_a_table_unless_chosen(train):
    table = "Id,x,y,kind\n1,1,1,a\n2,5,5,a\n3,1,5,b\n4,5,1,b"
    _, (line,), stderr = train("plants --fences 1 --json", plants=table)
    assert (line["verdict"], line["inputs"]) == ("impossible", ["x", "y"])
    assert "“Id” only numbers" in stderr
    assert train("plants --fences 1 --json --inputs id", plants=table)[1][0]["verdict"] == "solved"


def test_json_describes_encoded_inputs(train):
    table = "size,swims,coat,kind\n2 kg,Yes,fur,a\n3 kg,No,scales,b\n4 kg,no,fur,a"
    _, (line,), _ = train("pets --fences 1 --json", pets=table)
    assert line["inputs"] == ["size", "swims", "coat=fur", "coat=scales"]
    assert line["encoding"] == [
        {"column": "size", "type": "number", "unit": "kg"},
        {"column": "swims", "type": "boolean", "value": "Yes"},
        {"column": "coat", "type": "one_hot", "value": "fur"},
        {"column": "coat", "type": "one_hot", "value": "scales"},
    ]


@pytest.mark.parametrize("unit_count", [1, 2])
def test_three_classes_give_softmax_weights_that_match_the_confusion_matrix(train, unit_count):
    table = files.read_asset("assets/tables/penguins.csv").decode()
    options = f"birds --fences {unit_count} --inputs bill_length_mm bill_depth_mm --skip-incomplete"
    _, (line,), _ = train(f"{options} --json", birds=table)
    assert (line["kind_column"], line["kinds"], line["boss"]) == ("species", ["Adelie", "Chinstrap", "Gentoo"], None)
    rows = [cells for text in table.splitlines()[1:] if (cells := text.split(","))[2] != "NA"]
    layers = [layer for layer in (line["hidden"], line["softmax"]) if layer]
    predictions = oracles.predict_labels(layers, [row[2:4] for row in rows])
    expected = confusion_matrix([line["kinds"].index(row[0]) for row in rows], predictions)
    assert (line["confusion"], line["hits"], line["total"]) == (expected.tolist(), expected.trace(), 342)
    assert line["hits"] >= 328


def test_report_shows_confusion_matrix_only_for_three_classes(train):
    _, stdout, _ = train("three river --fences 1", three="x,kind\n1,a\n2,a\n5,b\n6,b\n9,c\n10,c")
    assert stdout.count("true \\ predicted") == 1
    assert "true \\ predicted a b c a 2 0 0 b 0 2 0 c 0 0 2" in " ".join(stdout.split())


STRIPES = "".join(f"{x},{x % 2}\n" for x in range(30))


def test_terminal_shows_progress_bar_with_best_score(train, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(progress, "REFRESH_SECONDS", 0)
    _, stdout, stderr = train("stripes --fences 2", stripes=STRIPES)
    updates = [tuple(map(int, match)) for match in re.findall(r"\[[#-]{20}\] +(\d+)%, \d+ s, best (\d+) of 30", stderr)]
    assert updates == sorted(updates)
    assert updates[0][0] < 10 < 40 < updates[-1][0]
    assert f"Right: {updates[-1][1]} of 30" in stdout


def test_interrupt_prints_best_result_and_skips_remaining_files(train, monkeypatch):
    search = Solver.search

    def search_until_interrupt(solver):
        yield from islice(search(solver), 100)
        raise KeyboardInterrupt

    monkeypatch.setattr(Solver, "search", search_until_interrupt)
    status, (line,), stderr = train("stripes river --fences 2 --json", stripes=STRIPES)
    assert (status, line["verdict"], line["interrupted"]) == (130, "not_found", True)
    assert (
        line["hits"] == oracles.count_correct([line["hidden"], [line["boss"]]], [(x, x % 2) for x in range(30)]) >= 15
    )
    assert "interrupted" in stderr
