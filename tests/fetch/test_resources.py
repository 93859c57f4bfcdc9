"""Downloads come from a server on 127.0.0.1; the catalogue's own addresses are never called."""

import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from ggs.fetch.catalogue import catalogue
from ggs.fetch.resources import cached_benchmarks
from tests.fetch.conftest import zipped

CORPUS = zipped({"werk_1800.txt": "Der Lehrer liest.\n"})


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def test_the_list_gives_each_name_its_source_and_licence(ggs):
    rows = ggs("fetch", "--list").rows
    assert {"model", "dta", "eltec", "winobias"} <= {row["name"] for row in rows}
    assert all(row["source"] and row["licence"] for row in rows)


def test_a_fetched_corpus_can_be_read_and_is_then_taken_from_the_cache(ggs, serve, cache):
    path = ggs("fetch", "dta", "--from", serve(CORPUS, length=len(CORPUS))).out.strip()
    assert files_in(cache) == ["corpora/dta-gebrauchsliteratur.zip"]
    assert ggs("read", path).out == "Der Lehrer liest.\n"
    again = ggs("fetch", "dta")
    assert (again.out.strip(), again.err) == (path, "")


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((CORPUS[:50], 200, len(CORPUS)), "cut off after 50 of"),
        ((CORPUS[:50],), "archive is cut off"),
        ((b"", 404), "the server says 404"),
        ((b"",), "it is empty"),
        ((b"<!DOCTYPE html><p>Log in",), "web page"),
        ((b'<?xml version="1.0"?><html>Log in',), "web page"),
        ((b"\xef\xbb\xbf\n<!--" + b" " * 999 + b"--><p>Log in",), "web page"),
        (("<head>Log in".encode("utf-16"),), "web page"),
        ((b'{"message": "Rate limit exceeded"}',), "no archive"),
        ((CORPUS.replace(b"Lehrer", b"Leerer"),), "damaged"),
    ],
)
def test_a_bad_download_leaves_the_cache_as_it_was(ggs, serve, cache, answer, message):
    path = Path(ggs("fetch", "dta", "--from", serve(CORPUS)).out.strip())
    assert message in ggs("fetch", "dta", "--from", serve(*answer), code=1).err
    assert len(files_in(cache)) == 1
    assert path.read_bytes() == CORPUS


def test_a_busy_server_and_a_broken_connection_get_another_try_but_a_missing_file_does_not(ggs, serve):
    address = serve(CORPUS, before=[(b"", 503, None), (CORPUS[:50], 200, len(CORPUS))])
    assert Path(ggs("fetch", "dta", "--from", address).out.strip()).read_bytes() == CORPUS
    assert "404" in ggs("fetch", "dta", "--from", serve(CORPUS, before=[(b"", 404, None)]), code=1).err


def test_a_local_file_can_stand_in_and_a_missing_one_is_named(ggs, tmp_path):
    (tmp_path / "my copy.zip").write_bytes(CORPUS)
    assert Path(ggs("fetch", "dta", "--from", tmp_path / "my copy.zip").out.strip()).read_bytes() == CORPUS
    assert "none.zip" in ggs("fetch", "dta", "--from", tmp_path / "none.zip", code=1).err


def test_eltec_keeps_each_novel_once(ggs, serve):
    archive = zipped(
        {f"ELTeC-deu-d1ee/{name}": "<TEI/>" for name in ("level0/A.xml", "level1/A.xml", "README.md")}
    )
    with zipfile.ZipFile(ggs("fetch", "eltec", "--from", serve(archive)).out.strip()) as kept:
        assert kept.namelist() == ["level1/A.xml"]


def test_of_gums_repository_only_ontogum_is_kept_with_its_splits(ggs, serve):
    wanted = ["gum/LICENSE.txt", "gum/coref/ontogum/conll/GUM_a.conll", "gum/splits.md"]
    archive = zipped(dict.fromkeys([*wanted, "gum/coref/gum/conll/GUM_a.conll", "gum/xml/GUM_a.xml"], "x"))
    with zipfile.ZipFile(ggs("fetch", "ontogum", "--from", serve(archive)).out.strip()) as kept:
        assert kept.namelist() == wanted


@pytest.mark.parametrize("body", [b"other numbers", zipped({"data/SemBias.txt": "other numbers"})], ids=len)
def test_a_benchmark_with_a_wrong_checksum_is_not_kept(ggs, serve, cache, body):
    assert (
        "SemBias.txt does not have the catalogue's checksum"
        in ggs("fetch", "sembias", "--from", serve(body), code=1).err
    )
    assert files_in(cache) == []


def test_a_download_without_the_benchmark_names_the_missing_file(ggs, serve):
    assert "no file SemBias.txt" in ggs("fetch", "sembias", "--from", serve(CORPUS), code=1).err


def test_benchmarks_are_laid_out_as_in_the_data_folder(ggs, serve, cache, data):
    for one in catalogue().values():
        if one.kind == "benchmark":
            archive = zipped({f"repo/{name}": (data / one.path / name).read_bytes() for name in one.files})
            ggs("fetch", one.name, "--from", serve(archive))
    assert all((cache / name).read_bytes() == (data / name).read_bytes() for name in files_in(cache))
    assert cache / "english" / "SemBias.txt" in cached_benchmarks("en")
    assert len(cached_benchmarks("de")) == 10


def test_a_folder_can_stand_in_for_a_corpus(ggs, file, tmp_path):
    for level in "level0", "level1":
        file(f"clone/{level}/A.xml", f"<TEI><text><body><p>{level}</p></body></text></TEI>")
    assert ggs("read", ggs("fetch", "eltec", "--from", tmp_path / "clone").out.strip()).out == "level1\n"
    assert "no file wortpaare" in ggs("fetch", "gurevych", "--from", tmp_path / "clone", code=1).err


def test_a_folder_can_stand_in_for_a_benchmark(ggs, cache, data):
    ggs("fetch", "gurevych", "--from", data / "german")
    assert files_in(cache) == [f"german/similarity/{name}" for name in catalogue()["gurevych"].files]


@pytest.mark.parametrize("name", ["SemBias.txt", "renamed.txt"])
def test_a_repository_that_has_moved_on_is_named_as_the_cause(ggs, serve, monkeypatch, name):
    entry = replace(catalogue()["sembias"], url=serve(zipped({name: "other numbers"})))
    monkeypatch.setitem(catalogue(), "sembias", entry)
    assert "repository has changed" in ggs("fetch", "sembias", code=1).err


def test_the_sample_needs_no_download(ggs):
    assert "Lehrer" in Path(ggs("fetch", "sample").out.strip()).read_text(encoding="utf-8")


def test_a_usable_model_is_not_fetched_again_and_a_missing_encoder_is_a_failure(ggs_process, tmp_path, serve):
    (tmp_path / "config.cfg").touch()
    hub = serve(b"").rpartition("/")[0]  # it knows no HEAD request
    done = ggs_process("fetch", "model", env={"GGS_SPACY_MODEL": str(tmp_path), "HF_ENDPOINT": hub}, code=1)
    assert done.out == ""
    assert done.err.startswith("Error: the spaCy model is there, but cannot fetch the encoder")
    assert done.err.count("\n") == 1
    assert not list((tmp_path / "cache").iterdir())


def test_an_archive_that_is_not_the_model_installs_nothing(ggs, serve):
    assert "does not hold the package" in ggs("fetch", "model", "--from", serve(CORPUS), code=1).err


@pytest.mark.parametrize("arguments", [(), ("nothing",), ("dta", "--list")])
def test_wrong_usage_says_what_to_give(ggs, arguments):
    error = ggs("fetch", *arguments, code=2).err
    assert "--list" in error or "Choose from model, sample, dta" in error
