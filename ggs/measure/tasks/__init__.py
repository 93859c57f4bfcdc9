"""The tasks of `ggs eval`, in the order of Yang and Feng's tables, and then our own."""

from typing import TYPE_CHECKING

from ggs.support.registry import Registry

if TYPE_CHECKING:
    from ggs.measure.evaluation.task import Task

TASKS: "Registry[Task]" = Registry(
    "task",
    __name__,
    {
        "projection": "biased:PROJECTION",
        "sembias": "sembias:TASK",
        "clustering": "biased:CLUSTERING",
        "correlation": "neighbours:CORRELATION",
        "profession": "neighbours:PROFESSION",
        "weat": "weat:TASK",
        "classification": "biased:CLASSIFICATION",
        "similarity": "similarity:TASK",
        "sts": "sts:TASK",
        "winobias": "winobias:TASK",
        "coreference": "coreference:TASK",
        "direction": "direction:TASK",
        "norms": "norms:TASK",
    },
)
