import codecs
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ggs.corpus.reader import read_text
from ggs.editing import chunks
from ggs.editing.plain import plain_text
from ggs.formats.base.options import ReadOptions
from ggs.support.errors import GgsError
from ggs.support.workers import open_executor

TEXT = "„Grüß Gott“, sagte der Arzt.\n\nEr zahlte 5 € für Öl.\n"
DOCTOR = {"der Arzt": "der*die Ärzt*in"}

SAVED = {
    "utf-8": str.encode,
    "with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("save", [*SAVED.values(), lambda text: unicodedata.normalize("NFD", text).encode()])
def test_text_reads_the_same_however_it_was_saved(ggs, file, save):
    assert ggs("read", file("a.txt", save(TEXT))).out == TEXT
    assert ggs("read", input=save(TEXT)).out == TEXT


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_text_is_written_back_as_it_was_saved(edit, file, save):
    path = file("a.txt", save(TEXT))
    assert edit(path, {})[0] == save(TEXT)
    assert edit(path, DOCTOR)[0] == save(TEXT.replace("der Arzt", "der*die Ärzt*in"))


@pytest.mark.parametrize(
    ("before", "phrases", "after"),
    [
        ("Scho\u0308n, A\u0308rztin", {"Ärztin": "Ärzt*in"}, "Scho\u0308n, A\u0308rzt*in"),
        ("der\r\nArzt\r\n", {"der\nArzt": "der*die\nÄrzt*in"}, "der*die\r\nÄrzt*in\r\n"),
        ("Mit\xadar\xadbei\xadter", {"Mitarbeiter": "Mitarbeiter*in"}, "Mit\xadar\xadbei\xadter*in"),
    ],
)
def test_a_change_is_found_through_notation_and_keeps_it(edit, file, before, phrases, after):
    assert edit(file("a.txt", before), phrases)[0].decode() == after


def test_windows_letters_far_into_a_pipe_are_recognised(ggs_process):
    text = "Nur ASCII.\n" * 100_000 + "Für Ärzte.\n"
    result = ggs_process("read", input=text.encode("cp1252"))
    assert result.out == text
    assert "Windows-1252" in result.err


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Für\n".encode() * 1000 + b"\xfc\n", "line 1001: the byte 0xFC"),
        ("Für\n".encode("cp1252") + b"x\n" * 300_000 + "für".encode(), "line 300002: the byte 0xC3"),
        ("Wir grüßen schön".encode("mac-roman"), "--encoding mac-roman"),
        ("Wir grüßen schön".encode("cp850"), "--encoding cp850"),
        ("Ärzte".encode("utf-16")[:-1], "cut off"),
        (bytes(range(256)), "is not text"),
        (b"%PDF-1.7\n", "is a PDF file"),
    ],
    ids=["damaged", "joined", "mac", "dos", "half a letter", "binary", "pdf"],
)
def test_bytes_that_would_be_misread_are_refused(ggs, file, content, message):
    assert message in ggs("read", file("a.txt", content), code=1).err


def test_an_encoding_can_be_named(ggs):
    assert ggs("read", "--encoding", "mac-roman", input="schön\n".encode("mac-roman")).out == "schön\n"
    assert ggs("read", "--encoding", "UTF16", input="schön\n".encode("utf-16")).out == "schön\n"
    assert "no encoding" in ggs("read", "--encoding", "base64", input="a", code=2).err


def test_skip_bad_counts_bad_bytes_and_a_rewrite_keeps_them(ggs, edit, file):
    path = file("a.txt", "Für ".encode() + b"\xff der Arzt\n")
    result = ggs("read", "--skip-bad", "--encoding", "utf-8", path)
    assert result.out == "Für \ufffd der Arzt\n"
    assert "could not decode 1 byte" in result.err
    assert (
        edit(path, DOCTOR, skip_bad=True, encoding="utf-8")[0]
        == "Für ".encode() + b"\xff " + "der*die Ärzt*in\n".encode()
    )


def test_a_replacement_that_the_encoding_cannot_hold_is_an_error(edit, file):
    with pytest.raises(GgsError, match=r'line 3: the file is in cp1252.*"∗"'):
        edit(file("a.txt", TEXT.encode("cp1252")), {"Öl": "Öl∗"})


@pytest.mark.parametrize(
    "text",
    [
        "[ART] Lehrer *in lacht.\n[ART] Arzt auch.\n",
        "[1] Vgl. oben.\n",
        '["Faust"] steht im Regal.\n',
        "{Name} sucht Arbeit.\n",
        "Ja, gut\nNein, danke\nNa, dann\n",
        "Er kam, sah, siegte.\nSie ging, lief, fiel.\nEs war, ist, bleibt.\n",
        "1\tDer erste Satz.\n2\tDer zweite Satz.\n3\tDer dritte Satz.\n",
        "Preis 3,50\nPreis 4,20\nPreis 1,10\n",
        "<s> Ein Satz </s>\n",
        "<unk> ist ein Wort\n",
        "# Überschrift\nText\nMehr\n",
        '"Halt, rief er.\nSie blieb.\n',
    ],
)
def test_prose_that_resembles_another_format_is_text(ggs, text):
    result = ggs("read", input=text)
    assert (result.out, result.err) == (text, "")


def test_a_format_that_contradicts_the_name_is_reported(ggs, file):
    assert "as JSON in spite of the name" in ggs("read", file("a.txt", '{"text": "Hallo"}')).err
    assert "as plain text in spite of the name" in ggs("read", file("a.csv", "Er kam, sie ging.\n")).err
    assert ggs("read", "--format", "text", input='{"text": "Hallo"}\n').out == '{"text": "Hallo"}\n'


@pytest.mark.parametrize("field", ["title", "text"])
def test_a_field_in_plain_text_is_an_error(ggs, field):
    assert "it is plain text" in ggs("read", "--field", field, input=TEXT, code=1).err


def test_an_empty_file_is_reported(ggs, file):
    result = ggs("read", file("a.txt", ""))
    assert result.out == ""
    assert "1 empty file" in result.err


def test_a_missing_file_is_named_before_any_output(ggs, file):
    result = ggs("read", file("a.txt", TEXT * 10_000), "missing.txt", code=1)
    assert result.out == ""
    assert "missing.txt: no such file" in result.err


def test_a_line_of_any_length_comes_in_bounded_chunks(file):
    line = "der Arzt lacht " * 250_000 + "\n"
    parts = list(read_text([file("a.txt", line)], ReadOptions()))
    assert "".join(parts) == line
    assert max(map(len, parts)) <= chunks.MAX_CHUNK_SIZE
    assert all(part[-1] in " \n" for part in parts)


def test_an_overlong_line_is_not_cut_inside_a_phrase(edit, file):
    out, changes = edit(file("a.txt", "der Arzt lacht " * 100_000), DOCTOR)
    assert out.decode() == "der*die Ärzt*in lacht " * 100_000
    assert (changes[-1].line, changes[-1].column) == (1, 15 * 99_999 + 1)


def test_changes_have_their_place_whatever_the_jobs(edit, file):
    path = file("a.txt", "Es regnet.\r\nDa kommt der Arzt.\r\n" * 10_000)
    out, changes = edit(path, DOCTOR)
    assert [(change.line, change.column) for change in changes] == [(2 * n, 10) for n in range(1, 10_001)]
    assert changes[0][5:7] == ("der Arzt", "der*die Ärzt*in")
    with open_executor(jobs=2) as executor:
        assert edit(path, DOCTOR, executor) == (out, changes)


@given(st.text("ab.\r\n ", max_size=300), st.integers(1, 40))
def test_chunks_depend_on_the_text_and_not_on_how_it_arrives(text, size):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(chunks, "CHUNK_SIZE", 8)
        patch.setattr(chunks, "MAX_CHUNK_SIZE", 32)
        whole = list(chunks.passages([text]))
        assert list(chunks.passages(text[at : at + size] for at in range(0, len(text), size))) == whole
    assert "".join(whole) == text
    assert sum(map(chunks.count_line_ends, whole)) == chunks.count_line_ends(text)


@given(st.text("au\u0308\u0301\u0323\u212b\u2000„\u1112\u1161 \n", max_size=40))
def test_letters_are_composed_as_unicodedata_composes_them(text):
    assert plain_text(text) == unicodedata.normalize("NFC", text)


def test_marks_of_writing_direction_part_no_phrase_are_kept_and_are_no_word(ggs, spacy_model):
    text = "Jeder \u200eMieter zahlt.\u202c \u200e\n"
    rewritten = ggs("rewrite", "--mode", "inclusive", "--judge", "rules", input=text).out
    assert rewritten == "Jede*r \u200eMieter*in zahlt.\u202c \u200e\n"
    vectors = ggs("train", "--min-count", 1, input=text).out.splitlines()[1:]
    assert {line.split(" ")[0] for line in vectors} == {"Jeder", "Mieter", "zahlt", "."}
