"""Parquet gives the text of the same JSON Lines, and comes back with nothing changed but the words."""

import datetime
import decimal
import io
import json
import sys

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ggs.formats.parquet import table, writer
from ggs.io import files
from ggs.io.compression import zstd
from tests.corpus.test_containers import zipped

TEXTS = ["Die Lehrer streiken.", None, "", "<p>Es regnet.</p><p>Grüße</p>", "Die Lehrer 😀"] * 3
FAIR = {"Lehrer": "Lehrer*innen"}
INCLUSIVE = "rewrite", "--mode", "inclusive", "--judge", "rules"


def parquet(columns, **options):
    out = io.BytesIO()
    pq.write_table(pa.table(columns), out, **{"row_group_size": 7} | options)
    return out.getvalue()


def opened(content):
    return pq.ParquetFile(io.BytesIO(content), coerce_int96_timestamp_unit="us")


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(table, "BATCH_ROWS", 3)


CATEGORIES = pa.dictionary(pa.int8(), pa.string())
MESSAGE = pa.struct({"role": pa.string(), "text": pa.large_string(), "at": pa.int64()})
# The name of a column, its type, and its value for a text.
SHAPES = {
    "string": ("text", pa.string(), lambda text: text),
    "large string": ("Beschreibung", pa.large_string(), lambda text: text),
    "string view": ("text", pa.string_view(), lambda text: text),
    "dictionary": ("text", CATEGORIES, lambda text: text),
    "list": ("text", pa.list_(pa.string()), lambda text: None if text == "" else ["Eins", text]),
    "large list": ("text", pa.large_list(pa.string()), lambda text: [text] * len(text or "")),
    "list view": ("text", pa.list_view(pa.string()), lambda text: (text and [text, text]) or None),
    "fixed list": ("text", pa.list_(pa.string(), 2), lambda text: [text, "Zwei"]),
    "list of categories": ("text", pa.list_(CATEGORIES), lambda text: [text]),
    "struct": ("job", MESSAGE, lambda text: {"role": "LEHRER", "text": text, "at": 1} if text else None),
    "list of structs": (
        "text",
        pa.list_(MESSAGE),
        lambda text: [{"role": "a", "text": text, "at": 1}, None, {"role": "b", "text": text, "at": None}],
    ),
}


@pytest.mark.parametrize(("name", "kind", "value"), SHAPES.values(), ids=SHAPES)
def test_any_shape_of_text_is_read_and_rewritten_as_json_lines_is(ggs, edit, file, name, kind, value):
    rows = [{"id": n, "author": "Lehrer", name: value(text)} for n, text in enumerate(TEXTS)]
    schema = pa.schema({"id": pa.int32(), "author": pa.string(), name: kind})
    path = file("a.parquet", parquet(pa.Table.from_pylist(rows, schema)))
    lines = file("a.jsonl", "".join(json.dumps(row) + "\n" for row in rows))
    assert ggs("read", path).out == ggs("read", lines).out != ""
    (ours, changes), (theirs, their_changes) = edit(path, FAIR), edit(lines, FAIR)
    assert opened(ours).read().to_pylist() == list(map(json.loads, theirs.splitlines())) != rows
    assert opened(ours).schema_arrow.equals(pq.read_schema(path), check_metadata=True)
    assert [change[1:] for change in changes] == [change[1:] for change in their_changes]


def test_bytes_are_text_and_the_keys_of_a_map_are_not(ggs, edit, file):
    pairs = pa.array([[("Lehrer", "Die Lehrer")], None], pa.map_(pa.string(), pa.string()))
    path = file("a.parquet", parquet({"text": pairs, "description": ["Für Lehrer".encode(), None]}))
    result = ggs("read", path)
    assert result.out == "Für Lehrer\nDie Lehrer\n"
    assert 'nothing under "description" in 1 record' in result.err
    assert opened(edit(path, FAIR)[0]).read().to_pydict() == {
        "text": [[("Lehrer", "Die Lehrer*innen")], None],
        "description": ["Für Lehrer*innen".encode(), None],
    }


def chunks(content):
    metadata = opened(content).metadata
    groups = map(metadata.row_group, range(metadata.num_row_groups))
    return [(one.num_rows, [one.column(n).compression for n in range(one.num_columns)]) for one in groups]


@pytest.mark.parametrize(
    "options",
    [
        {"compression": {"text": "zstd", "price": "gzip", "tags.list.element": "lz4"}},
        {"write_time_adjusted_to_utc": True},
        {"compression": "none", "use_compliant_nested_type": False, "store_decimal_as_integer": True},
        {"compression": "brotli", "use_deprecated_int96_timestamps": True, "store_schema": False},
    ],
    ids=["codecs", "times", "old lists", "Spark"],
)
def test_all_else_is_stored_as_it_was(edit, file, caplog, options):
    columns = {
        "until": pa.array([datetime.datetime(9999, 12, 31)] * 15, pa.timestamp("us")),
        "text": TEXTS,
        "opens": [datetime.time(8)] * 15,
        "price": [decimal.Decimal("1.50")] * 15,
        "tags": [["Lehrer"], [], None] * 5,
        "hash": pa.array([2**64 - 1] * 15, pa.uint64()),
    }
    if "store_schema" not in options:
        columns["at"] = pa.array(range(15), pa.timestamp("ns", "Europe/Berlin"))
    whole, old = pa.table(columns, metadata={"huggingface": "{}"}), io.BytesIO()
    with pq.ParquetWriter(old, whole.schema, **options) as out:
        out.write_table(whole, 7)
        out.add_key_value_metadata({"source": "ours"})
    new, _ = edit(file("a.parquet", old.getvalue()), FAIR)
    before, after = opened(old.getvalue()), opened(new)
    assert after.schema.equals(before.schema)
    assert after.schema_arrow.equals(before.schema_arrow, check_metadata=True)
    assert after.metadata.metadata[b"source"] == b"ours"
    assert after.metadata.metadata.keys() == before.metadata.metadata.keys()
    assert after.read().drop_columns("text").equals(whole.drop_columns("text"))
    assert after.read()["text"][14].as_py() == "Die Lehrer*innen 😀"
    assert chunks(new) == chunks(old.getvalue())
    assert "another type" not in caplog.text


def test_categories_keep_their_order(edit, file):
    ranks = pa.DictionaryArray.from_arrays([2, 2, 2, 1], ["Unbenutzt", "Lehrer", "Leitung"], ordered=True)
    new = opened(edit(file("a.parquet", parquet({"text": ranks})), FAIR)[0]).read()["text"].chunk(0)
    assert new.dictionary.to_pylist() == ["Unbenutzt", "Lehrer*innen", "Leitung"]
    assert new.indices.to_pylist() == [2, 2, 2, 1]


def test_a_huge_row_group_is_written_as_several(edit, file, monkeypatch):
    monkeypatch.setattr(writer, "GROUP_BYTES", 1)
    new = opened(edit(file("a.parquet", parquet({"text": TEXTS}, row_group_size=15)), FAIR)[0])
    assert new.metadata.num_row_groups == 5
    assert new.read()["text"].to_pylist() == [
        text and text.replace("Lehrer", "Lehrer*innen") for text in TEXTS
    ]


@pytest.mark.parametrize("texts", [[], [None] * 9], ids=["no rows", "nulls"])
def test_a_table_without_text_comes_back(edit, file, texts):
    old = pa.table({"text": pa.array(texts, pa.string())})
    assert opened(edit(file("a.parquet", parquet(old)), FAIR)[0]).read().equals(old)


def test_it_is_recognised_in_pipes_folders_and_archives(ggs, ggs_process, file, tmp_path):
    content = parquet({"text": ["Es regnet."]})
    assert ggs_process("read", input=content).out == "Es regnet.\n"
    assert ggs("read", "--format", "parquet", input=zstd.compress(content)).out == "Es regnet.\n"
    assert ggs("read", input=zipped({"part-0": content})).out == "Es regnet.\n"
    for name, data in {
        "part-0.parquet": content,
        "_SUCCESS": "",
        "dataset_info.json": '{"text": "a"}',
    }.items():
        file(f"set/{name}", data)
    result = ggs("read", tmp_path / "set")
    assert (result.out, "Warning" in result.err) == ("Es regnet.\n", False)


def test_postings_are_checked_audited_and_reviewed(ggs, file, tmp_path, spacy_model):
    jobs = [{"title": "Koch", "description": "Unsere Mitarbeiter kochen gern."}, None] * 4
    path = file(
        "in/jobs.parquet", parquet({"id": range(8), "job": jobs, "on": [datetime.date(2024, 5, 1)] * 8})
    )
    findings = ggs("check", "--judge", "rules", path, code=3).rows
    assert {(row["record"], row["field"]) for row in findings} == {
        (record, field) for record in "1357" for field in ("job.title", "job.description")
    }
    assert ggs("audit", "--judge", "rules", "--keep", "on", path).rows[0]["on"] == "2024-05-01"
    changes = tmp_path / "changes.tsv"
    rewritten = ggs(*INCLUSIVE, "--changes", changes, path).bytes
    assert (
        opened(rewritten).read()["job"][6]["description"].as_py() == "Unsere Mitarbeiter*innen kochen gern."
    )
    assert ggs("apply", changes, path).bytes == rewritten
    changes.write_text(changes.read_text().partition("\n")[0] + "\n")
    assert opened(ggs("apply", changes, path).bytes).read().equals(pq.read_table(path))
    ggs(*INCLUSIVE, path.parent, "--output-dir", tmp_path / "out")
    assert (tmp_path / "out/jobs.parquet").read_bytes() == rewritten
    assert "End its name in .parquet" in ggs(*INCLUSIVE, path, "-o", tmp_path / "a.jsonl", code=2).err


GOOD = parquet({"text": ["Es regnet."]}, compression="none", write_page_checksum=True)
BAD = {
    "cut off": (GOOD[:-9], "cut off or damaged"),
    "checksum": (GOOD.replace(b"regnet", b"segnet", 1), "cut off or damaged"),
    "no field": (parquet({"id": [1], "a": [{"b": "c"}]}), 'no column "text". Its columns are id, a.b.'),
    "two fields": (parquet({"a": [{"text": "c"}], "b": [{"text": "c"}]}), 'may be "a.text", "b.text"'),
    "twice": (parquet(pa.table([["a"], ["b"]], ["text", "text"])), '"text" twice'),
    "json": (parquet({"text": pa.array(['{"a": 1}'], pa.json_())}), "holds no text"),
    "bytes": (parquet({"text": [b"gut", b"\xff"]}), "row 2: a field is not text in UTF-8"),
}


@pytest.mark.parametrize(("content", "message"), BAD.values(), ids=BAD)
def test_a_bad_file_gets_one_message(ggs, content, message):
    assert message in ggs("read", input=content, code=1).err


def test_a_bad_row_is_copied_with_skip_bad(edit, file):
    path = file("a.parquet", parquet({"text": [b"\xff Lehrer", b"Lehrer"]}))
    new = opened(edit(path, FAIR, skip_bad=True)[0]).read()
    assert new["text"].to_pylist() == [b"\xff Lehrer", b"Lehrer*innen"]


@pytest.mark.parametrize(
    "column",
    [["a " * 500_000], ["a " * 500] * 1000, pa.array(["a " * 500] * 1000, CATEGORIES), [[1] * 1_000_000]],
    ids=["compressed", "repeated", "categories", "run"],
)
def test_the_limit_on_expansion_holds(ggs, monkeypatch, column):
    monkeypatch.setattr(files, "MAX_EXPANSION_BYTES", 100_000)
    content = parquet({"text": column}, compression="zstd", row_group_size=1000, write_statistics=False)
    assert "200 times its size" in ggs("read", input=content, code=1).err


def test_without_pyarrow_even_a_folder_stops_and_names_it(ggs, file, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    file("set/a.txt", "Es regnet.")
    assert "pip install pyarrow" in ggs("read", file("set/b.parquet", GOOD).parent, code=1).err
