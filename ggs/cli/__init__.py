"""The command line: a file a command, each a thin layer over a typed function."""

from typing import TYPE_CHECKING

from ggs.support.registry import Registry

if TYPE_CHECKING:
    import click

# In the order of the pipeline, which is the order that `ggs --help` shows.
COMMANDS: "Registry[click.Command]" = Registry(
    "command",
    __name__,
    {
        "read": "read:command",
        "extract-roles": "extract_roles:command",
        "mentions": "mentions:command",
        "rewrite": "rewrite:command",
        "train": "train:command",
        "embed": "embed:command",
        "ripa": "ripa:command",
        "debias": "debias:command",
        "analogy": "analogy:command",
        "compare": "compare:command",
        "eval": "eval:command",
        "tabulate": "tabulate:command",
        "check": "check:command",
        "apply": "apply:command",
        "audit": "audit:command",
        "plan": "plan:command",
        "survey": "survey:command",
        "score": "score:command",
        "report": "report:command",
        "fetch": "fetch:command",
        "init": "init:command",
        "help": "help:command",
    },
)
