"""Each stated limit, in a process with a cap on memory and time."""

import io
import resource
import zipfile
import zlib

import pytest

MEMORY = 1 << 30
SECONDS = 30


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def zipped(name, blocks):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive, archive.open(name, "w") as member:
        member.writelines(blocks)
    return packed.getvalue()


def nested_zip(depth):
    return zipped("a", [nested_zip(depth - 1)]) if depth else b"Text"


def gzipped(block, copies):
    return zlib.compress(block, wbits=31) * copies


def markdown(text):
    return zipped("a.md", [text])


LONG = b"a" * 17_000_000
BEYOND = {
    "row": (lambda: b'id,text\n1,"' + LONG, "16,000,000 characters"),
    "columns": (lambda: b"id,text\n1,a\n" * 60 + b"," * 1_000_000, "100,000 columns"),
    "json line": (lambda: b'{"text": "a"}\n{"text": "' + LONG, "16,000,000 characters"),
    "xml tag": (lambda: b'<TEI><text n="' + LONG, "16,000,000 characters"),
    "html comment": (lambda: b"<html><!--" + LONG, "16,000,000 characters"),
    "leipzig line": (lambda: zipped("a-sentences.txt", [b"1\t", LONG]), "16,000,000 characters"),
    "wiki line": (lambda: b'<doc id="1" url="" title="">\n' + LONG, "16,000,000 characters"),
    "vrt line": (lambda: b"<s>\n" + b"a\tb\n" * 20 + LONG, "16,000,000 characters"),
    "tei token": (lambda: b"<TEI><text><body><w>" + LONG, "16,000,000 characters"),
    "i5 note": (lambda: b"<idsText><text><body><note>" + LONG, "16,000,000 characters"),
    "header": (lambda: b"text" + b",a" * 200_000, "100,000 columns"),
    "markdown table": (lambda: markdown(b"a|b\n-|-\n" + b"c|d\n" * 3_000_000), "1,000,000 lines"),
    "markdown fence": (lambda: markdown(b"```\n" + b"a\n" * 1_000_000), "1,000,000 lines"),
    "markdown cells": (lambda: markdown(b"a|" * 400_000 + b"\n" + b"-|" * 400_000), "300,000 paragraphs"),
    "markdown paragraph": (lambda: markdown(b"> " + b"*a " * 200_000), "500,000 characters"),
    "json nesting": (lambda: b'{"text":' + b"[" * 1_000_000, "128 levels"),
    "xml nesting": (lambda: b"<TEI><text><body>" + b"<note>" * 1_000_000, "128 levels"),
    "archive nesting": (lambda: nested_zip(5), "more than 4 deep"),
    "zip expansion": (lambda: zipped("a.txt", [b"a" * 1_000_000] * 270), "200 times its size"),
    "expansion inside": (lambda: zipped("a.gz", [gzipped(b"a\n" * 500_000, 5000)]), "200 times its size"),
    "json document": (
        lambda: gzipped(b'[{"a":', 1) + gzipped(b" " * 1_000_000, 260),
        "256,000,000 characters",
    ),
    "json values": (lambda: b'{"text": [' + b"0," * 5_000_001, "5,000,000 values"),
}


@pytest.mark.parametrize(("content", "message"), BEYOND.values(), ids=BEYOND)
def test_input_beyond_a_limit_is_refused(ggs_process, tmp_path, content, message):
    output = tmp_path / "out.txt"
    assert message in ggs_process("read", "-o", output, input=content(), code=1, preexec_fn=cap).err
    assert not output.exists()


def test_memory_that_runs_out_within_the_limits_gives_one_line(ggs_process):
    def small_cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY // 8, MEMORY // 8))

    table = b"a|b\n-|-\n" + b"c|d\n" * 90_000
    result = ggs_process("read", "--format", "markdown", input=table, code=1, preexec_fn=small_cap)
    assert result.err == "Error: out of memory. Use a smaller input, or a machine with more.\n"


def test_nesting_up_to_the_limit_is_read(ggs):
    assert ggs("read", input='{"text":' * 127 + '"a"' + "}" * 127).out == "a\n"
    notes = "<note>" * 125 + "a" + "</note>" * 125
    assert ggs("read", input=f"<TEI><text><body>{notes}</body></text></TEI>").out == "a\n"
    assert ggs("read", input=nested_zip(4)).out == "Text\n"
