"""Whatever a reviewer types into `after`, another program reads it back as that text, or `apply` refuses."""

import csv
import io
import json
import re
from html.parser import HTMLParser

import openpyxl
import pytest
from click.testing import CliRunner
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from ggs.cli.main import main
from ggs.corpus.destination import Destination
from ggs.corpus.editing import edit_corpus
from ggs.editing.changes import Change
from ggs.formats.base.options import ReadOptions
from tests.conftest import Outcome
from tests.documents.conftest import INCLUSIVE
from tests.documents.word import paragraph, parts_of, run, word_file
from tests.postings.test_review import table

SIGNS = [
    *"=+-@#>|*_~`[]()<&;:!\\\"'., \t\n\x0b",
    *(
        "a",
        "Lehrer",
        "ä😀",
        "1",
        "12. ",
        "- ",
        "\n\n",
        "**a**",
        "[a](/b)",
        "<b>",
        "</p>",
        "&amp;",
        "]]>",
        "---",
    ),
]
WORDINGS = st.lists(st.sampled_from(SIGNS), min_size=1, max_size=5).map("".join).filter(str.strip)


def markup(page):
    """Its tags, and its text."""
    tags, text, parser = [], [], HTMLParser()
    parser.handle_starttag, parser.handle_endtag = lambda tag, _: tags.append(tag), tags.append
    parser.handle_data = text.append
    parser.feed(page)
    parser.close()
    return tags, " ".join("".join(text).split())


def markdown(text):
    return markup(MarkdownIt().enable(["table", "strikethrough"]).render(text))


def cells(rows):
    assert not any(re.match(r"\s*[-=+@].", cell) for row in rows for cell in row)
    return list(map(len, rows)), rows[1][0]


def sheet(content):
    rows = list(openpyxl.load_workbook(io.BytesIO(content)).active.rows)
    return [cell.data_type for row in rows for cell in row], rows[1][0].value


def workbook(text):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["text", "n"])
    book.active.append([text, 1])
    book.save(out)
    return out.getvalue()


def text_of(read):
    return lambda content: read(content.decode())


def separated(separator):
    return text_of(lambda text: cells(list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))))


def field(read):
    return lambda content: read(json.loads(content)["text"])


BLOCKS = [
    "Lehrer. Gut",
    "# Für Lehrer",
    "a\nLehrer",
    "- **Lehrer**a",
    "|a|b|\n|-|-|\n|Lehrer|c|",
    "Lehrer[a](/b)",
]
FILES = [
    ("a.csv", "text,n\nLehrer da,1\n", separated(",")),
    ("a.tsv", 'text\tn\n"Lehrer da"\t1\n', separated("\t")),
    ("a.xlsx", workbook("Lehrer da"), sheet),
    ("a.json", '{"text": "Lehrer da"}', field(lambda text: (None, text))),
    ("a.json", '{"text": "<p>Leh<b>rer</b> da</p>"}', field(markup)),
    *(("a.json", json.dumps({"text": f"**Neu**\n\n{block}"}), field(markdown)) for block in BLOCKS),
    *(("a.md", block, text_of(markdown)) for block in [*BLOCKS, "Leh**rer** da"]),
    ("a.html", "<html><p>Leh<b>rer</b> da</p></html>", text_of(markup)),
    ("a.xml", "<TEI><text><body><p>Leh<hi>rer</hi> da</p></body></text></TEI>", text_of(markup)),
    (
        "a.docx",
        word_file(paragraph("Leh", run("rer", bold=True), " da")),
        lambda content: markup(parts_of(content)["word/document.xml"].decode()),
    ),
]


def row_for(path, fields):
    rows = []

    def look(segments):
        for one in (one for one in segments if "Lehrer" in one.text):
            line, column = one.place(one.text.index("Lehrer"))
            rows.append(
                {"record": one.segment.record, "field": one.segment.field, "line": line, "column": column}
            )
        return [list[Change]() for _ in segments]

    list(
        edit_corpus(
            [path], ReadOptions(fields=fields), io.BytesIO(), look, destination=Destination(keep_format=True)
        )
    )
    return rows[0] | {"before": "Lehrer"}


@pytest.mark.parametrize(
    ("name", "content", "read"), FILES, ids=[f"{n}-{one[0]}" for n, one in enumerate(FILES)]
)
def test_any_wording_stays_text_or_is_refused(ggs, file, name, content, read):
    path = file(name, content)
    row = row_for(path, ("text",) if path.suffix in (".csv", ".tsv", ".xlsx", ".json") else ())
    shape, text = read(path.read_bytes())
    written = []

    @settings(max_examples=20)
    @given(WORDINGS)
    @example("=1+1")
    @example("12. a | b\n- c #")
    @example("12")
    @example("a\\")
    def check(after):
        changes = file("c.tsv", table(row | {"after": after}, context=""))
        result = CliRunner().invoke(
            main, ["apply", str(changes), str(path), "--keep-format"], catch_exceptions=False
        )
        done = Outcome(result.exit_code, result.stdout_bytes, result.stderr)
        if done.code:
            assert (done.code, done.bytes) == (1, b"")
            assert "c.tsv, line " in done.err
        else:
            new_shape, new_text = read(done.bytes)
            own = re.sub(r"^'(?='*\s*[-=+@].)", "", after, flags=re.DOTALL)  # as a spreadsheet marks text
            assert (new_shape, new_text.split()) == (shape, text.replace("Lehrer", own.strip()).split())
        written.append(not done.code)

    check()
    assert any(written)


@pytest.mark.parametrize(
    ("after", "expected"), [("12. Klasse", r"12\. Klasse"), ("- a\n# b", r"\- a \# b"), ("a|b", r"a\|b")]
)
def test_markdown_escapes_what_it_can(ggs, file, after, expected):
    changes = file("c.tsv", table({"column": 1, "before": "Lehrer", "after": after}, context=""))
    assert ggs("apply", changes, file("a.md", "Lehrer da")).out == f"{expected} da"


def test_a_rewriter_leaves_a_phrase_that_would_start_a_formula(ggs, file, spacy_model):
    source = file("a.csv", "text,n\nDer Lehrer und die Schüler lachen.,1\n")
    done = ggs("rewrite", "--article-token", "=A1", "--field", "text", source)
    assert done.out.splitlines()[1] == "Der Lehrer und =A1 Schüler*innen lachen.,1"
    assert "markup in the way" in done.err


def test_a_hyphen_that_word_keeps_as_markup_is_not_left_in_a_new_word(ggs, file, spacy_model):
    path = file("a.docx", word_file(paragraph("Die IT", "<w:r><w:noBreakHyphen/></w:r>", "Berater lachen.")))
    assert b"Berater*innen" in parts_of(ggs(*INCLUSIVE, path).bytes)["word/document.xml"]
    changes = file("c.tsv", table({"column": 5, "before": "IT-Berater", "after": "Leute"}, context=""))
    assert "edit the document by hand" in ggs("apply", changes, path, code=1).err
