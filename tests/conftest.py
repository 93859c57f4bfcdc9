import csv
import importlib.util
import io
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from ggs.cli.main import main
from ggs.models.encoder_install import encoder_folder, has_encoder

ROOT = Path(__file__).parent.parent
GGS = str(Path(sys.executable).with_name("ggs"))

os.environ["GGS_DEBUG"] = "1"  # a crash must never pass for a clear message
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@dataclass
class Outcome:
    code: int
    bytes: bytes
    err: str

    @property
    def out(self):
        return self.bytes.decode()

    @property
    def rows(self):
        """The output as a table: a dict for each row."""
        return list(csv.DictReader(io.StringIO(self.out, newline=""), delimiter="\t"))


def checked(outcome, code):
    assert "Traceback" not in outcome.err, outcome.err
    assert outcome.code == code, outcome.err
    return outcome


def as_bytes(data):
    return data.encode() if isinstance(data, str) else data


@pytest.fixture(scope="session")
def ggs():
    """`ggs("ripa", path, input=..., code=0, env=...)` runs the command line in this process, for speed."""

    def run(*args, input=b"", code=0, env=None):
        result = CliRunner().invoke(
            main, [str(arg) for arg in args], input=as_bytes(input), env=env, catch_exceptions=False
        )
        return checked(Outcome(result.exit_code, result.stdout_bytes, result.stderr), code)

    return run


@pytest.fixture(scope="session")
def ggs_process():
    """Like `ggs`, as a process of its own. Further keywords go to `subprocess.run`."""

    def run(*args, input=b"", code=0, env=None, **options):
        done = subprocess.run(
            [GGS, *map(str, args)],
            input=as_bytes(input),
            env=os.environ | (env or {}),
            capture_output=True,
            **options,
        )
        return checked(Outcome(done.returncode, done.stdout, done.stderr.decode()), code)

    return run


@pytest.fixture(scope="session")
def data():
    """The folder of real corpora, vectors and benchmarks, which are not ours to commit."""
    folder = Path(os.environ.get("GGS_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip(f"no data in {folder}; set GGS_DATA")
    return folder.resolve()


@pytest.fixture
def file(tmp_path):
    """`file("a.csv", content)` writes text as UTF-8, or bytes as they are, and gives the path."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_bytes(content))
        return path

    return write


def require(found, reason):
    """Skip without something that CI installs, but fail there."""
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


@pytest.fixture(scope="session")
def spacy_model():
    found = os.environ.get("GGS_SPACY_MODEL") or importlib.util.find_spec("de_core_news_sm")
    require(found, "no spaCy model; run `ggs fetch model`")


@pytest.fixture(scope="session")
def encoder(spacy_model):
    require(has_encoder(), "no encoder; run `ggs fetch model`")


@pytest.fixture(scope="session", params=["model", "rules"])
def judge(request):
    """The options for each judge in turn."""
    request.getfixturevalue("encoder" if request.param == "model" else "spacy_model")
    return "--judge", request.param


def cache_with_encoder(folder):
    """A new cache for GGS_CACHE, which spares `ggs fetch model` the download."""
    folder.mkdir(parents=True, exist_ok=True)
    if has_encoder() and not (link := folder / encoder_folder().name).exists():
        link.symlink_to(encoder_folder())
    return str(folder)
