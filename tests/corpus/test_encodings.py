"""Bytes become the text that was meant, or a message."""

import gzip
import html
import io
import zipfile

import pytest

TEI = "<TEI><text><body><p>Łódź</p></body></text></TEI>"
ASCII = "Der Arzt lacht.\n" + ("Nur ASCII. " * 20 + "\n") * 10_000  # two megabytes


def page(charset, text):
    return f'<!doctype html>\n<html><meta charset="{charset}"><p>{text}</p></html>\n'


@pytest.mark.parametrize("codec", ["utf-8", "cp1252", "utf-16-le"])
@pytest.mark.parametrize(
    "text",
    [
        "ä",
        "Öl",
        "groß",
        "Café",
        "5 €",
        "BMW für alle",
        "OTTO kömmt",
        "„Fuß“ ruft er",
        "Öl 0.5 0.25 " * 9 + "1",
    ],
)
def test_a_few_letters_are_enough(ggs, text, codec):
    text += "  ." * codec.startswith("utf-16") * 2  # without a mark, it takes five letters
    assert ggs("read", input=text.encode(codec)).out == text + "\n"


@pytest.mark.parametrize("text", ["Łódź", "Привет", "日本語", "Şal"])
def test_utf_8_needs_no_german_letter(ggs, text):
    assert ggs("read", input=text).out == text + "\n"


def test_the_end_mark_of_dos_does_not_make_a_text_binary(ggs):
    assert ggs("read", input=("Für alle.\r\n" * 20 + "\x1a").encode("cp1252")).out.startswith("Für alle.\n")


def test_big_endian_text_without_a_mark_must_be_named(ggs):
    content = "Wir grüßen schön.\n".encode("utf-16-be")
    assert "--encoding" in ggs("read", input=content, code=1).err
    assert ggs("read", "--encoding", "utf-16", input=content).out == "Wir grüßen schön.\n"


def zipped(data):
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("a.txt", data)
    return out.getvalue()


@pytest.mark.parametrize("codec", ["utf-8", "cp1252"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress, zipped])
def test_the_first_umlaut_may_come_after_megabytes(ggs, file, codec, pack):
    text = ASCII + "Für alle.\n"
    assert ggs("read", file("a", pack(text.encode(codec)))).out == text


@pytest.mark.parametrize("codec", ["utf-8", "cp1252"])
def test_a_new_umlaut_is_written_as_those_that_come_much_later(edit, file, codec):
    text = ASCII + "Für alle.\n"
    out, _ = edit(file("a.gz", gzip.compress(text.encode(codec))), {"Arzt": "Ärzt*in"})
    assert out == text.replace("Arzt", "Ärzt*in").encode(codec)


@pytest.mark.parametrize("before", range(262_141, 262_145))
@pytest.mark.parametrize("codec", ["utf-8", "cp1252"])
def test_the_first_letter_may_lie_between_two_blocks(ggs, before, codec):
    text = "a" * before + "„é\n"
    assert ggs("read", input=text.encode(codec)).out == text


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (page("ISO-8859-15", "5 €").encode("iso8859-15"), "5 €"),
        (page("windows-1250", "Łódź").encode("cp1250"), "Łódź"),
        (page("macintosh", "schön").encode("mac-roman"), "schön"),
        (page("latin1", "„5 €“").encode("cp1252"), "„5 €“"),
        (("<!-- <meta charset=koi8-r> -->" + page("utf-8", "schön")).encode(), "schön"),
        (page("shift_jis", "日本語").encode("shift_jis"), "日本語"),
        (page("utf-16", "schön").encode(), "schön"),
        (page("rot13", "schön").encode(), "schön"),
        (page("no-such", "schon").encode(), "schon"),
        (("<?xml version='1.0' encoding='ISO-8859-2'?>" + TEI).encode("latin2"), "Łódź"),
    ],
)
def test_markup_is_read_in_the_encoding_that_it_declares(ggs, content, text):
    result = ggs("read", input=content)
    assert result.out == text + "\n"
    assert "Warning" not in result.err


def test_a_page_within_a_table_declares_nothing(ggs, file):
    table = "id,text\n1,<meta charset=koi8-r><p>schön</p>\n"
    assert ggs("read", file("a.csv", table.encode("cp1252"))).out == "schön\n"


@pytest.mark.parametrize(
    ("charset", "codec"),
    [("latin1", "utf-8"), ("shift_jis", "utf-8"), ("utf-8", "cp1252"), ("iso-8859-15", "cp1252")],
)
def test_a_declaration_that_the_bytes_disprove_is_an_error(ggs, file, charset, codec):
    path = file("a.html", page(charset, "„Grüße“").encode(codec))
    error = ggs("read", path, code=1).err
    assert "a.html, line 2: the byte" in error
    assert "--encoding" in error
    assert ggs("read", "--encoding", codec, path).out == "„Grüße“\n"


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (b"Eins\nGr\xc3", 2),
        (b"Eins\nEr rief: \xe2\x80", 2),
        ("Привет\n".encode() * 1000 + b"\xff\n", 1001),
        (("Für\n" + ASCII).encode() + "Für\n".encode("cp1252"), 10_003),
        (("Für\n" + ASCII).encode("cp1252") + "5 €\n".encode(), 10_003),
        (page("iso-8859-15", "Für " + ASCII + "„").encode("cp1252"), 10_003),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_damaged_and_mixed_files_are_refused_with_their_line(ggs, file, content, line):
    message = ggs("read", file("a", content), code=1).err
    assert f"a, line {line}: the byte" in message
    assert "Save it as UTF-8" in message


@pytest.mark.parametrize(
    "content",
    ["»Eins«\n".encode() + b"\xff\n", "Привет\n".encode() + b"\xff\n", b"F\xfcr\n" + "Für\n".encode()],
)
def test_damage_among_the_first_letters_is_refused_too(ggs, content):
    assert "--encoding" in ggs("read", input=content, code=1).err


def test_a_page_is_written_in_the_encoding_that_it_declares(ggs, file):
    path = file("a.html", page("shift_jis", "Der Arzt lacht.").encode("shift_jis"))
    out = ggs("rewrite", "--keep-format", path).bytes
    assert html.unescape(out.decode("shift_jis")) == page("shift_jis", "[ART] Ärzt*in lacht.")


def test_a_stray_null_does_not_make_a_short_text_binary(ggs):
    assert ggs("read", input="Der Arzt lacht.\0\nEr geht.\n").out.endswith("Er geht.\n")
    assert ggs("read", input="Die Ärzte lachen.\0\nSie gehen.\n").out.startswith("Die Ärzte")
