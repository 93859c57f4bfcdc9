"""Opening the folder of release 1.0 or 1.1, which has no plan.json. Nothing in it is changed."""

import logging
import shlex
from pathlib import Path

from ggs.corpus.tables import Row, read_table
from ggs.measure.direction.fit import Recipe, fit_direction
from ggs.models.vectors.reader import read_vectors
from ggs.study.checks import COLUMNS, words_table
from ggs.study.plan import BASE, Plan
from ggs.support.errors import GgsError

OLD_SETTINGS = "settings/report"  # make's variables in capitals, and what it worked out from them
_UNCHECKED = (
    "This study was run without a check, so only its base vectors are checked. "
    "Run it again with a new Makefile for the controls that it lacks."
)


def migrate(folder: Path) -> tuple[Plan, dict[str, list[Row]], str]:
    """Its plan, the tables that it lacks, and a remark for its report."""
    path = folder / OLD_SETTINGS
    try:
        old = dict(item.split("=", 1) for item in shlex.split(path.read_text(encoding="utf-8")))
        seeds, tests, conditions = int(old["SEEDS"]), int(old["tests"]), old["conditions"].split()
    except (ValueError, KeyError):
        raise GgsError(f"{path} is damaged. Run make again, which writes the settings anew.") from None
    is_first, is_paper = "DIRECTION" not in old, "paper" in old
    controls = ["experiment1-controlled", "nouns", "nouns-controlled"] + ["experiment2-nouns"] * (
        not is_first
    )
    plan = Plan(
        variables={name: value for name, value in old.items() if name.isupper()}
        | {"DIRECTION": old.get("DIRECTION", "paper")},
        follows_paper=is_paper,
        seeds=seeds,
        conditions=conditions,
        evaluated=[] if is_paper else old.get("scored", old["conditions"]).split(),
        experiments={
            "experiment1": [name for name in conditions if name != "hard"],
            "experiment2": conditions,
        },
        controls=[] if is_paper else controls,
        tests=tests,
        like_with_like=not (is_first or is_paper),
        same_words="same_words" in old,
        reading=old.get("reading", ""),
        training=old.get("training", ""),
        corpus_checksum=old.get("corpus_checksum", ""),
    )
    return (plan, _unwritten(folder, plan), _UNCHECKED) if is_first else (plan, {}, "")


def _unwritten(folder: Path, plan: Plan) -> dict[str, list[Row]]:
    """Release 1.0 had no survey, and did not check its direction, the paper's. Base vectors still can be."""
    if any(row["direction"] for row in read_table(folder / "experiment1/base-1.tsv", ["word"])):
        raise GgsError(
            "the Makefile of release 1.0 takes a wrong direction. Replace it: ggs init --force DIR"
        )
    seeds = range(1, plan.seeds + 1)
    tables: dict[str, list[Row]] = {"words.tsv": []}
    tables |= {f"direction/{name}-{seed}.tsv": [] for name in plan.conditions for seed in seeds}
    paths = [folder / f"vectors/{BASE}-{seed}.bin" for seed in seeds]
    logging.disable(logging.WARNING)  # that release gave them all when it ran
    try:
        for path in paths if all(path.is_file() for path in paths) else ():
            rows = words_table(fit_direction(read_vectors(path), Recipe("paper")), None).rows
            tables[f"direction/{path.stem}.tsv"] = [
                Row(str(path), dict(zip(COLUMNS, map(str, row[:-1]), strict=False))) for row in rows
            ]
    finally:
        logging.disable(logging.NOTSET)
    return tables
