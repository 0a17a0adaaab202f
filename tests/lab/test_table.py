import subprocess
import sys
from collections import Counter
from decimal import Decimal
from random import Random

import pytest

from pylab.lab.dataset import Dataset
from pylab.lab.examples import examples_of, find_column, hold_out
from pylab.lab.jobs import run_to_completion
from pylab.lab.table import MAX_BYTES, TableError, read_table

CLEAN = "x,y,kind\n0.5,-1.25,sheep\n1200,3,zombie\n0.125,4,sheep\n"
ROWS = ((0.5, -1.25, 1), (1200, 3, 0), (0.125, 4, 1))
BIRDS = "species,island,bill,mass\nAdelie,Dream,39.1,3750\nGentoo,Biscoe,46.1,4500\nChinstrap,Dream,46.5,3500\n"


def read_examples(source, *selection, **options):
    return run_to_completion(examples_of(read_table(source), *selection, **options))


VARIANTS = {
    "clean": CLEAN.encode(),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", " | "),
    "spaces": CLEAN.replace(",", "  "),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "decimal commas, no header": "0,5;-1,25;sheep\n1200;3;zombie\n0,125;4;sheep",
    "quoted decimal commas": 'x,y,kind\n"0,5","-1,25",sheep\n1200,3,zombie\n"0,125",4,sheep',
    "thousands": CLEAN.replace("1200", '"1,200"'),
    "thousands with points": "x;y;kind\n0,5;−1,25;sheep\n1.200;3;zombie\n0,125;4;sheep",
    "thousands with spaces": CLEAN.replace("1200", "1\u202f200"),
    "exponents": CLEAN.replace("1200", "+1.2E+03").replace("0.5", ".5"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "byte-order mark, no header": CLEAN[9:].encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "windows": CLEAN.replace("\n", "\r\n").replace("x,", "año,").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r"),
    "title": "Our field\n\n" + CLEAN,
    "padded title": "Our field,,\n,,\n" + CLEAN,
    "title with commas": "Sheep, zombies, and more\n" + CLEAN,
    "title with a year": "Counted in,2024\n" + CLEAN,
    "title, no header": "Our field\n" + CLEAN[9:],
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "units row": CLEAN.replace("kind\n", "kind\nm,m,\n"),
    "blank rows": CLEAN.replace("\n", "\n\n ,,\n"),
    "blank columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "no header": CLEAN[9:],
    "spellings": CLEAN.replace("sheep", "Sheep ", 1),
    "row numbers": ",x,y,kind\n0,0.5,-1.25,sheep\n1,1200,3,zombie\n2,0.125,4,sheep",
    "kind first": "kind,x,y\nsheep,0.5,-1.25\nzombie,1200,3\nsheep,0.125,4",
}


@pytest.mark.parametrize("name", VARIANTS)
def test_examples_of_gives_same_rows_for_every_variant(name):
    examples = read_examples(VARIANTS[name])
    assert (examples.field.rows, examples.kinds, examples.rows) == (ROWS, ("zombie", "sheep"), [0, 1, 2])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    ("name", "no", "yes"),
    [("año", "niña", "pingüino"), ("größe", "Ä", "Ö"), ("°C", "no", "sí"), ("tamaño", "Länge", "€")],
)
def test_read_table_decodes_accents_in_short_table(encoding, name, no, yes):
    examples = read_examples(f"{name};é\n1;{no}\n3;{yes}\n".encode(encoding))
    assert (examples.inputs, examples.kinds) == ([name], (no, yes))


@pytest.mark.parametrize(
    ("source", "note"),
    [
        (VARIANTS["title"], "Row 1 was read as a title"),
        (VARIANTS["units row"], "Row 2 was read as part of the heading"),
        (VARIANTS["row numbers"], "only numbers or names the rows"),
        (VARIANTS["kind first"], "“kind” was taken as the kind"),
        ("x;kind\n1.250;a\n9.500;b", "1.250 were read as decimals"),
        (CLEAN + "1,2,zombie\n1,2,cow", "Only row 6 has the kind “cow”"),
        ('x,kind\n1,a\n2,"b\n3,a', "Row 3 runs over several lines"),
    ],
)
def test_examples_of_notes_each_omission_or_assumption(source, note):
    (actual_note,) = read_examples(source).notes
    assert note in actual_note


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "no rows"),
        ("x,y,kind\n", "no rows"),
        ("1\n2\n", "two columns"),
        (b"PK\x03\x04\x14\0\0\0\x08\0", "not a text table"),
        ("x,y,kind\n1,2,sheep\n3,4,sheep", "Two kinds are needed"),
        (CLEAN + "\n1,,sheep", "Row 6 has no value for “y”"),
        (CLEAN + "1,2", "Row 5 has no value for “kind”"),
        (CLEAN.replace("kind\n", "kind\nNA,NA,sheep\n"), "Row 2 has no value for “x”"),
        ("one,two,sheep\n" + CLEAN[9:], "Row 1, “column 1”: “one” is not a number"),
        ("".join(f"{i},k{i % 9}\n" for i in range(18)), "has 9 kinds, and the limit is 8"),
        ("x,y\n1,0.5\n2,0.75\n3,1.5", "“y” holds measurements"),
        ("x,y,passed\n6,8,yes\n7,7,no\n1,6,#N/A", "Row 4 has no value for “passed”"),
        ("x,swims,kind\n1,Yes,a\n2,No,b\n3,,a", "Row 4 has no value for “swims”"),
        ("x,kind\n4,a\n5,b\nk.A.,a", "Row 4 has no value for “x”"),
        ("x,kind\n25 cm,a\n30cm,a\n1.2 m,b", "Row 4, “x”: “1.2 m” does not have the unit of “25 cm” in row 2"),
        ("x,kind\n$4,a\n€5,b", "Row 3, “x”: “€5” does not have the unit"),
        ("x,kind\n0.3,a\n25%,b", "Row 3, “x”: “25%” does not have the unit"),
        *((f"x{d}kind\n950{d}a\n1.200{d}b", "Row 3, “x”: “1.200” could be thousands") for d in ",;\t| "),
        *((f"x{d}kind\n950{d}a\n1,200{d}b", "Row 3, “x”: “1,200” could be thousands") for d in ";\t| "),
        ("x,y,kind\n1,5,2,a\n2,5,3,b", "Row 2 has 4 cells"),
        ("Id,kind\n1,a\n2,b", "at least one input"),
        (CLEAN + "inf,2,sheep", "Row 5, “x”: “inf” is not a number"),
        (CLEAN + "1_0,2,sheep", "“1_0” is not a number"),
        (CLEAN + "0,5,2,sheep", "Row 5 has 4 cells"),
        (CLEAN + "1.0000000000000000000000000000001e100,2,sheep", "beyond 1e100"),
        (CLEAN + "-1e999999999,2,sheep", "beyond 1e100"),
        (CLEAN + "1e-999999999,2,sheep", "400 decimal places"),
        (CLEAN + '"' + "1" * 200_000, "Row 5 has a very long cell"),
        ('x,kind\n"1,234",a\n5,b', "Row 2, “x”: “1,234” could be thousands"),
        ("1,a\n2,b\n" * 5000 + "3,a", "more than 10,000 rows"),
        ("1," * 65 + "a\n" + "2," * 65 + "b", "65 inputs, and the limit is 64"),
        ("1," * 1000 + "a", "more than 1,000 columns"),
        (b"1" * (MAX_BYTES + 1), "larger than 5 MB"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_invalid_table_raises_error_naming_the_cause(source, message):
    with pytest.raises(TableError, match=message):
        read_examples(source)


def test_table_at_the_limits_is_accepted():
    assert len(read_examples("Title\nx,kind\n" + "1,a\n2,b\n" * 5000).field) == 10_000
    assert len(read_examples("1e100," * 64 + "a\n" + "-1e100," * 64 + "b").inputs) == 64
    assert read_examples("1," * 999 + "a\n" + "2," * 999 + "b", [500]).field.rows == ((1, 0), (2, 1))


def test_examples_of_keeps_exact_decimals():
    assert read_examples("0.10000000000000000001,a\n0.1,b").written == [
        [Decimal("0.10000000000000000001"), Decimal("0.1")]
    ]


@pytest.mark.parametrize("kinds", [("0", "1"), ("-1", "1"), ("2", "10"), ("no", "yes"), ("wolf", "sheep")])
def test_class_order_is_independent_of_row_order(kinds):
    assert (
        read_examples(f"5,{kinds[1]}\n6,{kinds[0]}").kinds
        == read_examples(f"5,{kinds[0]}\n6,{kinds[1]}").kinds
        == kinds
    )


def test_examples_of_uses_chosen_columns_and_classes():
    table = read_table(BIRDS + "adelie,Dream,NA,NA\nNA,Dream,40,4000\n")
    assert [find_column(table, name) for name in ("MASS ", "3")] == [3, 2]
    examples = run_to_completion(examples_of(table, [3, 2], 0, ["gentoo", "Adelie"], skip_incomplete=True))
    assert examples.field.rows == ((3750, 39.1, 1), (4500, 46.1, 0))
    assert examples.notes == ("2 rows lack a value and were left out.", "1 row of another kind was left out.")
    with pytest.raises(TableError, match="no column “wing”"):
        find_column(table, "wing")
    with pytest.raises(TableError, match="No row has “Emperor”"):
        run_to_completion(examples_of(table, [2], 0, ["Emperor", "Adelie"]))


def test_arbitrary_text_is_read_or_raises_table_error():
    pieces = [*',,,;\t\n\n\n" .-e01239', "sheep", "NA", "\r", "{x}", "é", "1,a\n", "2,b\n"]
    accepted_count = 0
    for seed in range(3000):
        rng = Random(seed)
        try:
            accepted_count += bool(read_examples("".join(rng.choices(pieces, k=rng.randint(0, 14)))).field)
        except TableError as error:
            assert str(error)  # noqa: PT017
    assert accepted_count > 5


def test_hold_out_is_stratified_and_seeded():
    dataset = Dataset.from_rows(((index, (index >= 20) + (index >= 60)) for index in range(100)), 3)
    train_indices, test_indices = hold_out(dataset, 0.25, 1)
    assert sorted(train_indices + test_indices) == list(range(100))
    assert Counter(dataset.select_rows(test_indices).labels) == {0: 5, 1: 10, 2: 10}
    assert hold_out(dataset, 0.25, 1) == (train_indices, test_indices) != hold_out(dataset, 0.25, 2)
    assert dataset.select_rows(hold_out(dataset, 0.999, 1)[0]).labels == [0, 1, 2]


def test_read_table_of_text_does_not_import_the_decoder():
    script = "import sys, pylab.lab.table as t; t.read_table('1,a'); sys.exit('charset_normalizer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
