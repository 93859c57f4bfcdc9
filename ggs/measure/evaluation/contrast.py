"""WinoBias with the stereotype against WinoBias without it."""

import logging
from collections.abc import Sequence

from ggs.measure.evaluation.task import Measure
from ggs.support.errors import GgsError

log = logging.getLogger(__name__)


def with_contrast(measures: Sequence[Measure], note: str = "") -> list[Measure]:
    """The `measures` of one set, PRO first. If ANTI is there too, also their mean and PRO − ANTI."""
    sides = {measure.measure: measure for measure in measures}
    if len(sides) < len(measures):
        raise GgsError(f"--data has the WinoBias set {measures[0].set} twice. Name one copy.")
    rows = sorted(measures, key=lambda measure: measure.measure != "pro")
    if "pro" in sides and "anti" in sides:
        pro, anti = sides["pro"], sides["anti"]
        both = Measure(
            pro.set, "mean", (pro.value + anti.value) / 2, pro.n + anti.n, pro.missing + anti.missing, note
        )
        rows += [both, both._replace(measure="difference", value=pro.value - anti.value)]
    elif "pro" in sides or "anti" in sides:
        log.warning(f"{measures[0].set} has no mean and no difference, as they need both PRO and ANTI.")
    return rows
