"""Methods that remove gender bias from trained vectors."""

from typing import TYPE_CHECKING

from ggs.support.registry import Registry

if TYPE_CHECKING:
    from ggs.debias.method import Method

METHODS: "Registry[Method]" = Registry(
    "method",
    __name__,
    {
        "hard": "hard:METHOD",
        "hsr": "hsr:METHOD",
        "gp": "gp:METHOD",
        "leace": "leace:METHOD",
    },
)
