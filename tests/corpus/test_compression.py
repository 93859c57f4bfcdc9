"""zstd goes wherever gzip does, and no compressed file loses its end in silence."""

import bz2
import lzma
import random
import struct

import pytest

from ggs.io import files
from ggs.io.compression import zstd
from ggs.study.plan import Settings
from tests.corpus.test_containers import tarred, zipped
from tests.vectors.samples import as_text, planted

LINES = '{"text": "Die Lehrer streiken."}\n', '{"text": "Die Ärzte warten."}\n'
TEXT = "Die Lehrer streiken.\nDie Ärzte warten.\n"
FRAMES = [zstd.compress(line.encode()) for line in LINES]
SKIPPABLE = struct.pack("<II", 0x184D2A5E, 5) + b"index"
VECTORS = as_text(planted(["Ärztin", "Arzt"], count=5)).encode()


def with_long_window(data):
    """As from `zstd --long=31` in a pipe (RFC 8878): a window of 2 ** (10 + 21), and one raw block."""
    return b"\x28\xb5\x2f\xfd\0" + bytes([21 << 3]) + (len(data) << 3 | 1).to_bytes(3, "little") + data


PACKED = {
    "frames": b"".join(FRAMES),
    "skippable frames": SKIPPABLE + SKIPPABLE.join(FRAMES) + SKIPPABLE,
    "long window": FRAMES[0] + with_long_window(LINES[1].encode()),
    "tar.zst": zstd.compress(tarred({"a.jsonl": LINES[0].encode(), "b.jsonl": LINES[1].encode()})),
    "in a zip": zipped({"a.jsonl.zst": FRAMES[0], "b.jsonl.zst": FRAMES[1]}),
}


@pytest.mark.parametrize("content", PACKED.values(), ids=PACKED)
def test_zstd_is_read_to_its_end(ggs, content):
    assert ggs("read", input=content).out == TEXT


def test_zstd_that_is_cut_off_anywhere_but_between_frames_is_an_error(ggs):
    whole = FRAMES[0] + SKIPPABLE + FRAMES[1]
    for size in set(range(4, len(whole))) - {len(FRAMES[0]), len(FRAMES[0] + SKIPPABLE)}:
        assert "cut off" in ggs("read", input=whole[:size], code=1).err


@pytest.mark.parametrize("compress", [bz2.compress, lzma.compress, zstd.compress])
def test_a_later_part_with_a_damaged_start_is_an_error(ggs, compress):
    later = compress(random.Random(1).randbytes(300_000).hex().encode())
    assert "damaged" in ggs("read", input=compress(TEXT.encode()) + b"??" + later[2:], code=1).err


def test_zstd_keeps_to_the_limit_on_expansion(ggs, monkeypatch):
    monkeypatch.setattr(files, "MAX_EXPANSION_BYTES", 100_000)
    assert "200 times its size" in ggs("read", input=zstd.compress(b"a\n" * 500_000), code=1).err


def test_a_name_in_zst_is_written_with_a_checksum(ggs, tmp_path):
    ggs("read", "-o", tmp_path / "a.txt.zst", input=TEXT)
    written = (tmp_path / "a.txt.zst").read_bytes()
    assert zstd.decompress(written).decode() == TEXT
    assert "damaged" in ggs("read", input=written.replace(b"Lehrer", b"Kehrer"), code=1).err


def test_vectors_and_tables_go_through_zstd(ggs, file, tmp_path):
    words = file("words.txt.zst", zstd.compress("Ärztin\n".encode()))
    vectors, scores = tmp_path / "hard.bin.zst", tmp_path / "scores.csv.zst"
    ggs("debias", "--method", "hard", "-o", vectors, input=zstd.compress(VECTORS))
    assert len(zstd.decompress(vectors.read_bytes())) < len(VECTORS) / 2
    ggs("ripa", "--words", words, vectors, "-o", scores)
    assert "Ärztin," in zstd.decompress(scores.read_bytes()).decode()


def test_the_folder_of_a_study_is_named_without_the_endings():
    assert Settings({"CORPUS": "data/news.jsonl.zst"}).out.as_posix() == "build/news"


@pytest.mark.parametrize("pack", [zipped, lambda members: zstd.compress(tarred(members))])
def test_vectors_are_taken_from_an_archive_that_has_one_file_of_them(ggs, pack):
    beside = {"README.md": b"Vectors", "__MACOSX/._a.vec": b"\0"}
    assert ggs("ripa", input=pack(beside | {"a.vec": VECTORS})).out == ggs("ripa", input=VECTORS).out
    several = pack({"glove.50d.txt": VECTORS, "glove.100d.txt": VECTORS})
    assert '"glove.100d.txt", "glove.50d.txt". Unpack' in ggs("ripa", input=several, code=1).err
    assert "no file of vectors" in ggs("ripa", input=pack(beside), code=1).err
