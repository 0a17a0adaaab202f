"""Column types, units, headers and label inference, on small imitations of real tables."""

import pytest

from pylab.lab.examples import examples_of
from pylab.lab.jobs import run_to_completion
from pylab.lab.parsing.labels import find_label_candidates
from pylab.lab.table import TableError, read_table

BODY = ["3.5,1,oak", "4,2.5,oak", "7,6,elm", "8.5,4,elm"]
ROWS = ((3.5, 1, 1), (4, 2.5, 1), (7, 6, 0), (8.5, 4, 0))


def read_examples(source, *selection, **options):
    return run_to_completion(examples_of(read_table(source), *selection, **options))


def add_column(heading, cells, *, is_last=False):
    """Return the table of `BODY` with one more column, first or last."""
    pairs = zip([heading, *cells], ["length,width,tree", *BODY])
    return "\n".join(",".join(pair[::-1] if is_last else pair) for pair in pairs)


def assert_reads_body(source):
    examples = read_examples(source)
    assert (examples.inputs, examples.kind, examples.field.rows) == (["length", "width"], "tree", ROWS)
    return examples


@pytest.mark.parametrize(
    "heading",
    [
        *("Id", "ID", "tree_id", "TreeId", "Student ID", "ID number", "Unnamed: 0", "rowid", "rownames", "", "#"),
        *("No.", "Nr", "Nº", "index", "Row", "Row number", "Sample code number", "S.No", "Número", "Participant"),
    ],
)
@pytest.mark.parametrize("cells", [("1", "2", "3", "4"), ("204", "101", "350", "777")])
def test_id_column_is_excluded_with_note(heading, cells):
    if cells[0] == "204" and heading in ("#", "No.", "Nr", "Nº", "index", "Row", "Número", "Participant"):
        cells = sorted(cells)  # Under an ambiguous heading, only sorted or dense integers count.
    (note,) = assert_reads_body(add_column(heading, cells)).notes
    assert "only numbers or names the rows" in note
    assert read_examples(add_column(heading, cells), [0]).field.columns == [tuple(map(float, cells))]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("age", "1234"),
        ("Number of legs", "2468"),
        ("acid", "1234"),
        ("Number", "2244"),
        ("index", ["9", "40", "2", "17"]),
    ],
)
def test_measurement_with_id_like_heading_or_values_stays_an_input(heading, cells):
    assert read_examples(add_column(heading, cells)).inputs == [heading, "length", "width"]


def test_row_counter_without_usual_heading_is_noted():
    body = "".join(f"{i},{i * 7 % 5}.5,{i * 3 % 4}.5,{'ab'[i > 6]}\n" for i in range(1, 13))
    assert "“day” counts 1, 2, 3" in read_examples("day,x,y,kind\n" + body).notes[0]
    assert read_examples(body).inputs == ["column 2", "column 3"]


@pytest.mark.parametrize(
    ("heading", "cells", "note"),
    [
        ("Timestamp", [f"3/4/2026 9:0{i}:10" for i in range(4)], "dates or times"),
        ("Sent", [f"2026/03/04 9:0{i}:10 AM GMT+1" for i in range(4)], "dates or times"),
        ("Sent", [f"2026-03-0{i}T09:00:00Z" for i in range(1, 5)], "dates or times"),
        ("Tag", ["04.03.2026", "04.03.2026", "05.03.2026", "05.03.2026"], "dates or times"),
        ("Date", ["46085", "46086", "46090", "46091"], "dates or times"),
        ("Remarks", ["fine"] * 4, "only one value or none"),
        ("Name", ["Ana", "Bo", "Cy", "Di"], "free text"),
        ("Comments", ["", '"Tall, and\nvery old"', "", "2 nests"], "free text"),
        ("Comments", ["", "", "", ""], "only one value or none"),
    ],
)
@pytest.mark.parametrize("is_last", [False, True])
def test_timestamp_and_free_text_are_excluded_with_note(heading, cells, note, is_last):
    notes = assert_reads_body(add_column(heading, cells, is_last=is_last)).notes
    assert note in notes[-1]
    assert not any("quotation" in other for other in notes)


@pytest.mark.parametrize(
    "header",
    [
        "length,width,tree\ncm,cm,name",
        "length,width,tree\n(furlongs),[hands],",
        "length, width, tree\ncm, mm, name",
        "length,width,tree\nHow long is it?,How wide is it?,Which tree?",
        "length,width,tree\ncontinuous,continuous,discrete\n,,class",
        "length,width,tree\nc,c,oak elm\n,,class",
        "Leaves\n\nlength,width,tree\ncm,cm,",
        "Leaves, trees, and more\nlength,width,tree",
        "Name:,Ana,Year 5\nlength,width,tree",
        'length,"width\n",tree',
    ],
)
@pytest.mark.parametrize("delimiter", ",\t")
def test_names_come_from_the_header_among_titles_and_units(header, delimiter):
    text = "\n".join([header, *BODY])
    assert_reads_body(text.replace(",", delimiter).replace("\t ", ", ") if ", width" not in header else text)


def test_orange_roles_choose_the_label_and_exclude_metadata():
    examples = read_examples("tree\tx\tyear\tbig\nd\tc\tc\td\nclass\t\tmeta\t\noak\t1\t1990\tno\nelm\t2\t1991\tyes\n")
    assert (examples.kind, examples.inputs, examples.field.rows) == ("tree", ["x", "big"], ((1, 0, 1), (2, 1, 0)))


@pytest.mark.parametrize("header", ["2023,2024,tree", "0,1,tree", "100m,200m,tree"])
def test_numeric_headings_are_not_read_as_data(header):
    examples = read_examples("\n".join([header, *BODY]))
    assert (examples.inputs, examples.field.rows) == (header.split(",")[:2], ROWS)


@pytest.mark.parametrize(("delimiter", "name"), [(" ", '"{}"'), ("\t", "{}"), (",", '"{}"'), (" ", '"leaf {}"')])
def test_r_row_names_are_excluded(delimiter, name):
    lines = ['"length","width","tree"', *(f"{name.format(i)},{row}" for i, row in enumerate(BODY, 1))]
    assert_reads_body("\n".join(lines).replace(",", delimiter))


@pytest.mark.parametrize(
    ("cells", "expected", "unit"),
    [
        (["25 cm", "23.5cm", "0"], (25, 23.5, 0), "cm"),
        (["2,27 €", "1.204,50 €", "8\xa0€"], (2.27, 1204.5, 8), "€"),
        (["$1,200.50", "-$4", "$ 0.5"], (1200.5, -4, 0.5), "$"),
        (["40,1%", "7 %", "100%"], (40.1, 7, 100), "%"),
        (["1 hour", "2 Hours", "3 hours"], (1, 2, 3), "hour"),
        (["−3 °C", "4°C", "1e1 °C"], (-3, 4, 10), "°C"),
        (["30 km/h", "45 km/h", "5 km/h"], (30, 45, 5), "km/h"),
        (["131", "140 kg", "150"], (131, 140, 150), "kg"),
        (["950", "1.200", "12,5"], (950, 1200, 12.5), ""),
        (["950", "1.200", "1.250.000"], (950, 1200, 1_250_000), ""),
    ],
)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_numbers_are_read_without_their_unit(cells, expected, unit, delimiter):
    cells = [f'"{cell}"' if delimiter in cell else cell for cell in cells]
    examples = read_examples("\n".join(map(delimiter.join, zip(["size (kg)", *cells], ["pet", "cat", "dog", "cat"]))))
    assert (examples.field.columns, examples.kinds, examples.encodings[0].unit) == ([expected], ("cat", "dog"), unit)


@pytest.mark.parametrize(("no", "yes"), [("No", "Yes"), ("FALSE", "true"), ("n", "Y"), ("no", "Sí"), ("Nein", "Ja")])
def test_yes_and_no_are_one_and_zero(no, yes):
    examples = read_examples(add_column("old", [yes, no, no.lower(), yes]))
    assert (examples.inputs[0], examples.field.columns[0]) == ("old", (1, 0, 0, 1))


@pytest.mark.parametrize("values", [("blue", "green", "red"), ("1st", "2nd", "3rd"), ("5A", "5B", "6A")])
def test_categories_are_one_hot_encoded(values):
    examples = read_examples(add_column("group", [values[2], values[0], values[1], values[2].upper()]))
    assert examples.inputs[:2] == [f"group={value}" for value in values[:2]]
    assert examples.field.columns[:3] == [(0, 1, 0, 0), (0, 0, 1, 0), (1, 0, 0, 1)]


@pytest.mark.parametrize("header", ["", "sky,windy,play\n", "Tennis\n\nsky,windy,play\n"])
def test_table_without_numbers_keeps_every_row(header):
    examples = read_examples(header + "sun,no,go\nrain,yes,stay\nsun,yes,go\nrain,no,stay\n")
    assert examples.field.rows == ((0, 1, 0, 0), (1, 0, 1, 1), (0, 1, 1, 0), (1, 0, 0, 1))


def test_one_hot_inputs_count_towards_the_input_limit():
    with pytest.raises(TableError, match="66 inputs"):
        read_examples("".join(f"{value}," * 33 + f"{value}\n" for value in "pqpq"))


def test_explicit_free_text_input_is_refused():
    with pytest.raises(TableError, match="“name” holds neither numbers nor a few categories"):
        read_examples("name,x,kind\n" + "".join(f"name {i},{i},{i % 2}\n" for i in range(20)), [0])


@pytest.mark.parametrize("marker", ["k.A.", "#N/A", "#DIV/0!", "absent", "-", "NaN"])
def test_skip_incomplete_covers_markers_in_numeric_column(marker):
    source = "\n".join(["length,width,tree", f"{marker},1,oak", *BODY, "2,2,#N/A"])
    examples = read_examples(source, skip_incomplete=True)
    assert (examples.field.rows, examples.rows) == (ROWS, [1, 2, 3, 4])
    assert examples.notes[-1] == "2 rows lack a value and were left out."


def test_skip_incomplete_still_refuses_a_mistyped_number():
    with pytest.raises(TableError, match=r"Row 6, “length”: “1\.\.5” is not a number"):
        read_examples("\n".join(["length,width,tree", *BODY, "1..5,1,oak"]), skip_incomplete=True)


def test_missing_marker_is_a_class_if_named():
    assert read_examples("x,region\n1,NA\n2,EU", None, None, ["EU", "NA"]).field.labels == [1, 0]


def test_up_to_eight_classes_are_labelled_in_ascending_order():
    examples = read_examples("x,digit\n" + "".join(f"{i}.5,{11 - i % 8}\n" for i in range(16)))
    assert (examples.kinds, examples.field.labels[:8]) == (tuple(map(str, range(4, 12))), list(range(7, -1, -1)))


@pytest.mark.parametrize(
    ("source", "expected_label", "expected_candidates"),
    [
        ("won,hours,has_cat\n0,1.5,0\n0,2,1\n1,6,0\n1,7,1", "has_cat", [0, 2]),
        ("x,y,tree\n" + "\n".join(BODY), "tree", [2]),
        ("species,sex,year\na,m,2007\nb,f,2008\nc,m,2009\na,f,2007", "species", [0, 1, 2]),
        ("tree,x,y\noak,1,0.5\nelm,2,0.7\nash,3,0.9\noak,4,1.5", "tree", [0]),
        ("Class,x,y\n1,1,0.5\n2,2,0.7\n3,3,0.9\n1,4,1.5", "Class", [0]),
    ],
)
def test_label_column_is_inferred_among_candidates(source, expected_label, expected_candidates):
    assert (read_examples(source).kind, find_label_candidates(read_table(source))) == (
        expected_label,
        expected_candidates,
    )
