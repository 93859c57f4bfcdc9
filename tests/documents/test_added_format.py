"""A new format, a zipped or a binary one too, is one module and one line of the registry."""

import gzip
import io
import zipfile
from pathlib import Path

import pytest

from ggs import formats
from tests.documents.added.packed import pack
from tests.documents.conftest import INCLUSIVE
from tests.documents.word import parts_of

BEFORE = "<memo by='Lehrer'><p>Die <b>Lehrer</b> &amp; ihre Bücher.</p>\r\n<p>Es regnet.</p></memo>"
AFTER = BEFORE.replace("<b>Lehrer", "<b>Lehrer*innen")


@pytest.fixture(autouse=True)
def registered(monkeypatch, spacy_model):
    monkeypatch.setattr(formats, "__path__", [*formats.__path__, str(Path(__file__).with_name("added"))])
    monkeypatch.setitem(formats.FORMATS._places, "memo", "memo:MEMO")
    monkeypatch.setitem(formats.FORMATS._places, "packed", "packed:PACKED")


def memo(xml):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("mimetype", "application/x-memo")
        archive.writestr("memo.xml", xml)
    return packed.getvalue()


def test_a_zipped_format_is_read_rewritten_and_checked(ggs, file):
    path = file("a.memo", memo(BEFORE))
    assert ggs("read", path).out == "Die Lehrer & ihre Bücher.\nEs regnet.\n"
    rewritten = ggs(*INCLUSIVE, path).bytes
    assert parts_of(rewritten) == parts_of(memo(AFTER))
    assert rewritten[30:56] == b"mimetypeapplication/x-memo"
    assert "Lehrer*innen" in ggs("check", "--judge", "rules", path, code=3).out


def test_a_zipped_file_with_nothing_to_change_keeps_its_bytes(ggs):
    content = memo(AFTER)
    assert ggs(*INCLUSIVE, input=content).bytes == content


def test_a_binary_format_is_read_and_rewritten_also_from_a_stream_that_cannot_seek(ggs):
    content = gzip.compress(pack(["Die Lehrer streiken.", "Es regnet."]))
    assert ggs("read", input=content).out == "Die Lehrer streiken.\nEs regnet.\n"
    assert ggs(*INCLUSIVE, input=content).bytes == pack(["Die Lehrer*innen streiken.", "Es regnet."])


def test_added_formats_come_back_in_a_folder(ggs, file, tmp_path):
    file("in/a.memo", memo(BEFORE))
    file("in/b.packed", pack(["Die Lehrer streiken."]))
    ggs(*INCLUSIVE, tmp_path / "in", "--output-dir", tmp_path / "out")
    assert parts_of((tmp_path / "out/a.memo").read_bytes()) == parts_of(memo(AFTER))
    assert (tmp_path / "out/b.packed").read_bytes() == pack(["Die Lehrer*innen streiken."])


def test_added_formats_get_the_checks_of_the_others(ggs, file, tmp_path):
    path, text = file("a.memo", memo(BEFORE)), file("b.txt", "Es regnet.")
    assert "is a memo, so name the mode" in ggs("rewrite", path, code=2).err
    assert "is a memo. Leave out --format" in ggs("read", "--format", "text", path, code=1).err
    assert "End its name in .memo" in ggs(*INCLUSIVE, path, "-o", tmp_path / "out.txt", code=2).err
    assert "be no .memo file" in ggs(*INCLUSIVE, text, "-o", tmp_path / "out.memo", code=2).err
    assert "not what its name says" in ggs("check", file("c.memo", "Es regnet."), code=1).err
