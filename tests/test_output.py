"""`-o` and the ways in which a command can end, shown with `ggs read`."""

import bz2
import gzip
import lzma
import os
import resource
import signal
import subprocess
import time

import pytest

from tests.conftest import GGS

TEXT = "Die Ärztin kommt.\n"


@pytest.fixture
def old(tmp_path):
    """An output file from an earlier run, alone in its folder."""
    (tmp_path / "out").mkdir()
    path = tmp_path / "out" / "old.txt"
    path.write_text("old")
    return path


def untouched(old):
    return old.read_text() == "old" and list(old.parent.iterdir()) == [old]


def shell(line):
    return subprocess.run(["bash", "-c", line, GGS], input=TEXT.encode(), capture_output=True)


def test_the_output_may_be_the_input_and_keeps_its_permissions(ggs, old):
    old.chmod(0o600)
    ggs("read", old, "-o", old)
    assert (old.read_text(), old.stat().st_mode & 0o777) == ("old\n", 0o600)


def test_a_failed_run_leaves_the_old_file(ggs, old):
    assert "missing.txt" in ggs("read", "-", "missing.txt", "-o", old, input=TEXT, code=1).err
    assert untouched(old)


def test_the_output_is_checked_before_the_input_is_read(ggs, tmp_path):
    assert "folder does not exist" in ggs("read", "missing.txt", "-o", tmp_path / "no" / "x", code=1).err
    assert "not a folder" in ggs("read", "missing.txt", "-o", tmp_path, code=1).err


def test_an_unwritable_folder_is_one_message(ggs):
    assert "cannot write /proc/x" in ggs("read", "-o", "/proc/x", input=TEXT, code=1).err


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_compressed_output_has_the_same_bytes_under_any_name(ggs, tmp_path, suffix, module):
    first, second = tmp_path / f"a.{suffix}", tmp_path / f"b.{suffix}"
    ggs("read", "-o", first, input=TEXT)
    ggs("read", "-o", second, input=first.read_bytes())
    assert module.decompress(first.read_bytes()).decode() == TEXT
    assert first.read_bytes() == second.read_bytes()


def test_a_symbolic_link_is_written_through(ggs, old, tmp_path):
    (tmp_path / "link").symlink_to(old)
    ggs("read", "-o", tmp_path / "link", input=TEXT)
    assert (tmp_path / "link").is_symlink()
    assert old.read_text() == TEXT


def test_dev_stdout_appends_where_the_shell_appends(old):
    shell(f'"$0" read -o /dev/stdout >> {old}')
    assert old.read_text() == "old" + TEXT


def test_named_pipes_and_process_substitution_work(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert shell(f'cat {tmp_path}/pipe & "$0" read -o {tmp_path}/pipe; wait').stdout.decode() == TEXT
    assert (tmp_path / "pipe").is_fifo()
    assert shell('"$0" read <(echo Arzt | gzip) -o >(tr A-Z a-z)').stdout == b"arzt\n"


def test_a_closed_pipe_ends_the_command_quietly():
    done = shell('yes "Ein Satz." | "$0" read | head -1')
    assert (done.stdout, done.stderr) == (b"Ein Satz.\n", b"")


@pytest.mark.parametrize("redirection", ["-o /dev/full", "> /dev/full"])
def test_a_full_device_is_one_message(redirection):
    done = shell(f'"$0" read {redirection}')
    assert done.returncode == 1
    assert done.stderr.count(b"\n") == done.stderr.count(b"No space left") == 1


def test_a_disk_that_fills_up_leaves_the_old_file(ggs_process, old):
    def cap():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    assert (
        f"cannot write {old}"
        in ggs_process("read", "-o", old, input=TEXT * 99_999, code=1, preexec_fn=cap).err
    )
    assert untouched(old)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_the_old_file_and_nothing_else(old, number):
    with subprocess.Popen(
        [GGS, "read", "-o", old],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as process:
        while untouched(old) and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(number)
        assert process.wait() == -number
        assert process.stderr.read() == b""
    assert untouched(old)


def test_the_c_locale_changes_nothing(ggs_process):
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert ggs_process("read", input=TEXT, env=plain).out == TEXT
    assert ggs_process("help", "rewrite", env=plain).out == ggs_process("help", "rewrite").out
