"""Numbers and lists as the report writes them. What is unknown is a dash."""

from collections.abc import Sequence
from math import isnan

from ggs.support.statistics import Estimate


def enumerated(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def plain(value: float, digits: int = 3) -> str:
    return "–" if isnan(value) else f"{value:z,.{digits}f}".replace("-", "−")


def signed(value: float, digits: int = 3) -> str:
    text = plain(value, digits)
    return f"+{text}" if round(value, digits) > 0 else text


def span(low: float, high: float, digits: int = 3) -> str:
    return "–" if isnan(low) else f"{signed(low, digits)} to {signed(high, digits)}"


def interval(estimate: Estimate, digits: int = 3) -> str:
    return (
        "no interval" if isnan(estimate.low) else f"95% interval {span(estimate.low, estimate.high, digits)}"
    )


def p_value(p: float) -> str:
    return "–" if isnan(p) else f"{p:.0e}".replace("e-0", "e-") if p < 0.001 else f"{p:.3f}"
