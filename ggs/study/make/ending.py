"""What make prints last, also when there was nothing to do: the answer, and where the results are."""

from pathlib import Path

from ggs.corpus.tables import read_table
from ggs.io.compression import COMPRESSED_SUFFIXES
from ggs.study.messages import gathered
from ggs.study.plan import Settings

SUMMARY = "summary.txt"
_ARCHIVES = (".zip", ".tgz", ".tzst", ".tar", *(f".tar{suffix}" for suffix in COMPRESSED_SUFFIXES))


def ending(settings: Settings, goal: str) -> str:
    out = settings.out
    if goal == "methods":
        return "\n".join(["", *_methods(out), ""])
    if goal == "postings":
        return "\n".join(["", *_postings(settings), ""])
    return f"\n{(out / SUMMARY).read_text(encoding='utf-8')}\nThe report is {out / 'report.html'}\n"


def messages_folder(goal: str) -> str:
    """Those of the study stay apart, since its report gives all that it finds."""
    return f"warnings/{goal}" if goal in ("methods", "postings") else "warnings"


def inclusive_name(settings: Settings) -> str:
    """A folder comes back as a folder. The postings of an archive come out as plain text."""
    name = settings.file_name("POSTINGS")
    return f"inclusive-{name}" + ".txt" * name.endswith(_ARCHIVES)


def _methods(out: Path) -> list[str]:
    rows, folder = read_table(out / "methods.tsv", ("task", "set", "measure")), messages_folder("methods")
    methods = list(rows[0].cells)[3:]
    warnings = gathered(out / folder, lambda step: "glove" not in step or "gn-glove" in methods).warnings
    lines = [*(f"Warning: {warning}" for warning in warnings), ""] if warnings else []
    lines.append(" " * 36 + "".join(f"{name:>9}" for name in methods))
    labels = {"projection": "Bias (lower is better)", "spearman": "Quality on {}"}
    for row in rows:
        if row["task"] in ("projection", "similarity") and row["measure"] in labels:
            cells = (f"{row.number(name):z9.3f}" if row[name] else " " * 9 for name in methods)
            lines.append(f"{labels[row['measure']].format(row['set']):36.36}{''.join(cells)}")
    return [
        *lines,
        "",
        f"What each step skipped is in {out / folder}",
        f"All measures are in {out / 'methods.tsv'}",
    ]


def _postings(settings: Settings) -> list[str]:
    out, inclusive = settings.out, inclusive_name(settings)
    messages = gathered(
        out / messages_folder("postings"),
        lambda step: not step.startswith("rewrite-") or step == f"rewrite-{inclusive}",
    )
    return [
        *(f"Warning: {warning}" for warning in messages.warnings),
        *(f"{step}: {note}" for step, note in messages.notes),
        "",
        f"The findings are in {out / 'findings.tsv'}",
        f"The rewritten postings are {out / inclusive}, and their changes are in {out / 'changes.tsv'}",
        f"The report is {out / 'audit.html'}",
    ]
