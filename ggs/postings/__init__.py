"""Job postings: checking them by rules, which `ggs help check` explains, and auditing a batch."""

from collections.abc import Iterable

from ggs.support.errors import check_choice

CHECKS = (
    *("one-gender-only", "no-tag", "binary-tag", "gendered-title"),  # the gravest first
    *("generic-masculine", "generic-feminine", "masculine-pronoun", "mixed-styles", "coded-wording"),
)
OUTPUT_FORMATS = ("tsv", "text", "github", "sarif")
USUAL_CHECKS = CHECKS[:-1]


def chosen_checks(select: Iterable[str] = (), ignore: Iterable[str] = ()) -> tuple[str, ...]:
    """Each item may hold several, parted by commas."""
    selected, ignored = (
        [rule.strip() for item in own for rule in item.split(",")] for own in (select, ignore)
    )
    for rule in (*selected, *ignored):
        check_choice("rule", rule, (*CHECKS, "all"))
    wanted = CHECKS if "all" in selected else selected or USUAL_CHECKS
    return tuple(rule for rule in CHECKS if rule in wanted and rule not in ignored and "all" not in ignored)
