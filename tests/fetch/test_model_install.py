"""`ggs fetch model` in an environment without pip, as `uv tool install` leaves it. All sources are local."""

import io
import json
import shutil
import subprocess
import sysconfig
import tarfile
import venv
from pathlib import Path

import pytest

from ggs.models.encoder_install import encoder_folder
from tests.fetch.conftest import zipped

MODEL = {"de_core_news_sm/__init__.py": "", "de_core_news_sm/de_core_news_sm-3.8.0/config.cfg": "local"}
PACKAGE = {
    "name": "spacy-model-de_core_news_sm",
    "version": "3.8.0",
    "build": "0",
    "build_number": 0,
    "depends": [],
    "noarch": "python",
    "subdir": "noarch",
}
# conda goes by the alias, mamba by the mirrors.
CONDARC = """
channel_alias: {0}
mirrored_channels:
  conda-forge: ["{0}/conda-forge"]
"""
WITH_RELEASES = (
    "import sys; from ggs.models import spacy_install; from ggs.cli.main import run; "
    "spacy_install._RELEASES = sys.argv.pop(); run()"
)


@pytest.fixture
def fetch_model(tmp_path, file):
    """It finds the clients in tmp_path/bin, conda-forge in tmp_path, and releases in tmp_path/releases."""
    venv.create(tmp_path / "tool", symlinks=True)
    [site] = tmp_path.glob("tool/lib/*/site-packages")
    for part in Path(sysconfig.get_path("purelib")).iterdir():
        if not part.name.startswith(("pip", "de_core")):
            (site / part.name).symlink_to(part)
    (tmp_path / "bin").mkdir()
    (tmp_path / ".condarc").write_text(CONDARC.format(tmp_path.as_uri()))
    file(f".cache/ggs/{encoder_folder().name}/model.bin", "is there already")
    environment = {
        "PATH": str(tmp_path / "bin"),
        "HOME": str(tmp_path),
        "HF_HUB_OFFLINE": "1",
    }

    def run():
        releases = (tmp_path / "releases").as_uri()
        command = [tmp_path / "tool/bin/python", "-c", WITH_RELEASES, "fetch", "model", releases]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert done.stdout == ("" if done.returncode else f"{site}/de_core_news_sm/de_core_news_sm-3.8.0\n")
        return done

    return run


@pytest.fixture
def broken_clients(file, fetch_model):
    file("bin/micromamba", "#!/no/such/shell").chmod(0o755)
    file("bin/conda", "#!/bin/sh\nprintf 'NoSpaceLeftError: disk full\\nAsk for help.' >&2; exit 1").chmod(
        0o755
    )


@pytest.fixture(params=["micromamba", "mamba", "conda"])
def client(request, fetch_model, tmp_path):
    name = request.param
    (tmp_path / "bin" / name).symlink_to(shutil.which(name) or pytest.skip(f"no {name} on PATH"))
    return name


def test_each_conda_client_brings_the_model(fetch_model, file, client):
    files = {f"site-packages/{name}": text for name, text in MODEL.items()}
    files |= {"info/index.json": json.dumps(PACKAGE), "info/files": "\n".join(files)}
    name = f"{PACKAGE['name']}-3.8.0-0.tar.bz2"
    with tarfile.open(package := file(f"conda-forge/noarch/{name}", ""), "w:bz2") as archive:
        for path, text in files.items():
            member = tarfile.TarInfo(path)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    listing = {"packages": {name: PACKAGE | {"size": package.stat().st_size}}}
    file("conda-forge/noarch/repodata.json", json.dumps(listing))
    done = fetch_model()
    assert done.returncode == 0, done.stderr
    assert Path(done.stdout.strip(), "config.cfg").read_text() == "local"


def test_a_client_s_own_reason_is_passed_on(fetch_model, file, client):
    file("conda-forge/noarch/repodata.json", json.dumps({"packages": {}}))
    [message] = fetch_model().stderr.splitlines()
    assert PACKAGE["name"] in message.partition(f"{client}: ")[2].partition("spaCy's release")[0]


def test_after_clients_that_fail_the_wheel_is_taken(fetch_model, broken_clients, file):
    file("releases/de_core_news_sm-3.8.0/de_core_news_sm-3.8.0-py3-none-any.whl", zipped(MODEL))
    assert fetch_model().returncode == 0


def test_if_every_way_fails_each_cause_is_named_and_none_is_guessed(fetch_model, broken_clients):
    [message] = fetch_model().stderr.splitlines()
    for cause in "micromamba: it does not start", 'conda: "NoSpaceLeftError: disk full"', "whl", "--from":
        assert cause in message
    assert "network" not in message
