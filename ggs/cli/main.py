"""The `ggs` command: finds the subcommand, and turns every failure into one message and an exit status."""

import gc
import io
import os
import signal
import sys
from contextlib import nullcontext
from types import FrameType
from typing import Any

import click

from ggs import __version__
from ggs.cli import COMMANDS
from ggs.cli.console import messages, warnings_to
from ggs.cli.options import examples, quiet_option
from ggs.support.errors import GgsError, UsageError


class _Stopped(BaseException):
    """A signal arrived, or the reader left. Unwinding removes temporary files."""

    def __init__(self, number: int) -> None:
        self.number = number


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command = COMMANDS[cmd_name]
        command.name = cmd_name
        if not any(param.name == "quiet" for param in command.params):
            quiet_option(command)
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        with messages():
            return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        # A step is known by its command and its last argument, which in a study is its output or its run.
        folder, last = os.environ.get("GGS_WARNINGS"), "".join(ctx.args[-1:]).rstrip("/").rpartition("/")[2]
        try:
            with (
                warnings_to(lambda: f"{folder}/{ctx.invoked_subcommand}-{last}") if folder else nullcontext()
            ):
                status = super().invoke(ctx)
            ctx.exit(status or 0)  # only now, since the outputs are kept also where `check` has findings
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except BrokenPipeError:
            raise _Stopped(signal.SIGPIPE) from None
        except UsageError as error:
            raise click.UsageError(str(error)) from None
        except MemoryError:
            pass  # its traceback holds on to the memory, so even the message has to wait
        except Exception as error:
            raise click.ClickException(_describe(error)) from None
        gc.collect()
        raise click.ClickException("out of memory. Use a smaller input, or a machine with more.")


def _describe(error: Exception) -> str:
    if isinstance(error, GgsError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    if os.environ.get("GGS_DEBUG"):
        raise error
    return (
        f"a fault in ggs ({type(error).__name__}: {error}). Run with GGS_DEBUG=1, and report what it prints."
    )


@click.group(
    "ggs",
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True, "max_content_width": 100},
    epilog=examples(
        "ggs rewrite --mode inclusive posting.txt",
        "ggs rewrite --mode affix corpus.txt | ggs train | ggs debias --method hsr | ggs ripa",
        "ggs help rewrite",
    ),
)
@click.version_option(__version__, prog_name="ggs", message="%(prog)s %(version)s")
@quiet_option
def main() -> None:
    """Rewrite German into gender-neutral forms, train word vectors, and measure and remove their bias.

    Commands read files, or standard input with none or "-". They write data to standard output or to -o FILE,
    and messages to standard error.
    """


def _stop(number: int, frame: FrameType | None) -> None:
    raise _Stopped(number)


def _unless_out_of_memory(fault: "sys.UnraisableHookArgs") -> None:
    """Generators that are closed while memory is out fail too, and would each print a traceback."""
    if not issubclass(fault.exc_type, MemoryError):
        sys.__unraisablehook__(fault)


def run() -> None:
    """Run as a program. After a signal it tidies up and dies of that signal, as shells and make expect."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _stop)
    sys.unraisablehook = _unless_out_of_memory
    gc.set_threshold(100_000)  # streaming makes millions of small objects, and next to no cycles
    try:
        main(prog_name="ggs")
    except _Stopped as stopped:
        stopped_by = stopped.number
    except SystemExit:
        _drop_unwritable_output()
        gc.freeze()  # collecting numba's or spaCy's objects on the way out would take a third of a second
        raise
    signal.signal(stopped_by, signal.SIG_DFL)
    signal.raise_signal(stopped_by)


def _drop_unwritable_output() -> None:
    """Keep Python from reporting a full disk a second time as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os._exit(1)
