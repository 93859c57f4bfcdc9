"""The wheel, built from the tracked files and run in a new environment outside the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.conftest import ROOT

PACKAGES = {"ggs": "ggs", "lexicons": "ggs/lexicons", "corpora": "ggs/corpora", "man": "ggs/man"}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_wheel_is_whole_and_runs_the_pipe(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    tracked = [Path(name) for name in run("git", "ls-files", cwd=ROOT).splitlines()]
    for name in tracked:
        (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "source" / name)
    pip = [sys.executable, "-m", "pip"]
    run(*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, tmp_path / "source")
    shutil.rmtree(tmp_path / "source")

    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    [site] = home.glob("lib/*/site-packages")
    run(*pip, "--python", home / "bin" / "python", "install", "--no-deps", *tmp_path.glob("*.whl"))
    # The dependencies are borrowed, which saves a download. The checkout's own ggs is not among them.
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    wanted = [Path(PACKAGES[name.parts[0]], *name.parts[1:]) for name in tracked if name.parts[0] in PACKAGES]
    assert [name for name in wanted if not (site / name).exists()] == []
    assert (home / "share" / "man" / "man1" / "ggs-rewrite.1").exists()

    def shell(line):
        environment = os.environ | {
            "PATH": f"{home / 'bin'}:{os.environ['PATH']}",
            "GGS_CACHE": str(tmp_path),
        }
        return run("bash", "-o", "pipefail", "-c", line, cwd=tmp_path, env=environment)

    assert shell("python -c 'import ggs.lexicons as l; print(l.__file__)'").startswith(str(site))
    assert "--mode" in shell("ggs help rewrite")
    assert "\tLehrer*in\t" in shell(
        'ggs rewrite --mode affix "$(ggs fetch sample)" | ggs train --engine fast '
        "| ggs debias --method hsr | ggs ripa"
    )
    assert "ggs train" in shell("ggs init study && make -C study --dry-run")
