import bz2
import gzip
import io
import lzma
import tarfile
import zipfile

import pytest

FILES = {
    "c/b/zwei.txt.gz": gzip.compress(b"zwei"),
    "c/a.txt": b"eins\n",
    "c/lizenzvertrag.txt": b"drei\n",
    "c/README.md": b"nein",
    "c/.DS_Store": b"\0\0\0\1Bud1",
    "__MACOSX/c/._a.txt": b"nein",
    "c/scan.pdf": b"%PDF-1.4",
    "c/metadata.csv": b"file,year\na.txt,1900\n",
}


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tarred(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in sorted(files.items()):
            info = tarfile.TarInfo(f"./{name}")
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return packed.getvalue()


PACKED = {
    "zip": zipped(FILES),
    "tar": tarred(FILES),
    "tar.gz": gzip.compress(tarred(FILES)),
    "tar.bz2": bz2.compress(tarred(FILES)),
    "tar.xz": lzma.compress(tarred(FILES)),
    "zip in tar in zip": zipped({"x": tarred({"y": zipped(FILES)})}),
}


@pytest.mark.parametrize("content", PACKED.values(), ids=PACKED)
def test_an_archive_gives_its_texts_in_order_and_counts_the_rest(ggs, file, content):
    result = ggs("read", file("corpus", content))
    assert result.out == "eins\nzwei\ndrei\n"
    assert "Skipped 3 hidden or accompanying files" in result.err
    assert "skipped 2 files with no corpus text" in result.err


@pytest.mark.parametrize("kind", ["zip", "tar.gz"])
def test_an_archive_may_come_through_a_pipe(ggs_process, kind):
    assert ggs_process("read", input=PACKED[kind]).out == "eins\nzwei\ndrei\n"


def test_a_folder_reads_as_its_archive_does_even_with_a_loop_of_links(ggs, file, tmp_path):
    for name, content in FILES.items():
        file(name, content)
    (tmp_path / "c" / "loop").symlink_to(tmp_path)
    result = ggs("read", tmp_path)
    assert result.out == "eins\nzwei\ndrei\n"
    assert "Skipped 3 hidden or accompanying files" in result.err
    assert "skipped 2 files with no corpus text" in result.err


def test_an_archive_is_rewritten_as_read_gives_it(edit, file):
    path = file("a.zip", zipped({"a.txt": "Für\r\nÄrzte".encode("cp1252"), "b.jsonl": '{"text": "Ärzte"}'}))
    out, changes = edit(path, {"Ärzte": "Ärzt*innen"})
    assert out.decode() == "Für\nÄrzt*innen\nÄrzt*innen\n"
    assert [(change.file, change.line) for change in changes] == [
        (f"{path}/a.txt", 2),
        (f"{path}/b.jsonl", 1),
    ]


TWO = {"a.txt": b"eins\n" * 200, "b.txt": b"zwei\n"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (zipped(TWO)[:-30], "cut off"),
        (tarred(TWO)[:1000], "cut off"),
        (tarred(TWO)[:1536], "cut off"),
        (gzip.compress(tarred(TWO))[:-6], "cut off"),
        (zipped(TWO).replace(b"PK\1\2\x14\3\x14\0\0", b"PK\1\2\x14\3\x14\0\1"), "password"),
        (zipped({"a.pdf": "%PDF-1.4"}), "holds no corpus text. standard input/a.pdf is a PDF"),
        (zipped({}), "holds no corpus text"),
        (zipped({"[Content_Types].xml": "", "ppt/presentation.xml": ""}), "office document"),
    ],
    ids=["zip", "tar", "tar between members", "checksum", "encrypted", "only a pdf", "empty", "pptx"],
)
def test_a_bad_archive_gets_one_message_and_no_output(ggs, content, message):
    result = ggs("read", input=content, code=1)
    assert message in result.err
    assert result.out == ""


def test_a_broken_member_stops_the_run_unless_it_is_to_be_skipped(ggs, file):
    path = file("a.zip", zipped({"a.xml": "<TEI><text>", "b.txt": "gut"}))
    output = file("old.txt", "alt")
    assert "a.zip/a.xml, line 1: broken XML" in ggs("read", path, "-o", output, code=1).err
    assert output.read_text() == "alt"
    result = ggs("read", "--skip-bad", path)
    assert result.out == "gut\n"
    assert "1 bad file" in result.err


def test_skipping_the_only_file_is_still_an_error(ggs):
    assert "broken XML" in ggs("read", "--skip-bad", input="<TEI><text>", code=1).err


def test_only_plain_accompanying_files_are_skipped(ggs):
    texts = [
        "Index-Analyst.html",
        "Lizenz_Manager.txt",
        "Lizenzmanager.txt",
        "Readme-Autor.md",
        "license manager",
    ]
    others = ["README", "README.de.md", "LICENSE-MIT", "LICENSE-2.0.txt", "Lizenz.txt", "a.java", "b.webp"]
    result = ggs("read", input=zipped({name: name for name in texts + others}))
    assert result.out.splitlines() == texts
    assert "Skipped 7 hidden or accompanying files" in result.err


@pytest.mark.parametrize("codec", ["utf-8", "cp437"])
@pytest.mark.parametrize("name", ["Bäcker.txt", "Größe Übung.txt"])
def test_a_name_in_a_zip_comes_out_right_without_the_flag(ggs, file, tmp_path, name, codec):
    stand_in = "x" * len(name.encode(codec))
    path = file("a.zip", zipped({stand_in: "Text"}).replace(stand_in.encode(), name.encode(codec)))
    ggs("rewrite", "--mode", "affix", path, "--output-dir", tmp_path / "out")
    assert [one.name for one in (tmp_path / "out").iterdir()] == [name]
