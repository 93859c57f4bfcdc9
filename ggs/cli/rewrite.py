"""`ggs rewrite`."""

import sys
from typing import Any

import click

from ggs.cli.corpus_options import corpus_options, destination_options
from ggs.cli.house_style import (
    config_option,
    decisions_option,
    judge_options,
    language_option,
    roles_option,
    style_options,
    tag_option,
    title_option,
)
from ggs.cli.options import FILE, examples, typed
from ggs.rewrite import SCOPES
from ggs.rewrite.modes import MODES, check_mode


class _ModeChoice(click.Choice[str]):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        check_mode(value)
        return super().convert(value, param, ctx)


@click.command(
    epilog=examples(
        "ggs rewrite --mode affix corpus.txt | ggs train -o vectors.txt",
        "ggs rewrite --mode inclusive --style colon letter.txt",
        "ggs rewrite --mode inclusive --style neutral --glossary ours.tsv letter.txt",
        "ggs rewrite --mode inclusive --field description --changes changes.tsv postings.csv",
        "ggs rewrite --mode inclusive --output-dir fair --changes changes.xlsx postings/",
        "ggs rewrite --mode inclusive --decisions decisions.txt --diff docs/ | git apply",
    )
)
@click.option(
    "--mode",
    type=_ModeChoice(list(MODES)),
    default="affix",
    help="Rewrite in this way. It must be named to write a Word file, or to replace the input.",
)
@style_options
@click.option(
    "--mend-tags",
    is_flag=True,
    help="In inclusive mode, give each job title exactly one gender tag for all, and replace (m/w) anywhere. "
    "A table's title is then rewritten even if --field does not name it.",
)
@tag_option
@title_option
@decisions_option
@config_option
@click.option(
    "--scope",
    type=click.Choice(SCOPES),
    default="generic",
    help="In inclusive mode, leave particular persons as they are, or change all mentions, and pronouns "
    "for people and first parts of compounds too.",
)
@roles_option
@click.option(
    "--paper",
    is_flag=True,
    help="As in the paper, change only the listed forms and a determiner right before them.",
)
@click.option(
    "--changes",
    type=FILE,
    help="Write a table of each change with its place and rule, and of each doubtful case that was left. "
    "Under a name in .xlsx it is a workbook to review in, with a row for each phrase.",
)
@language_option
@click.option(
    "--diff",
    is_flag=True,
    help="Write a unified diff that `git apply` takes, instead of the text. It needs text files, not Word.",
)
@click.option(
    "--track-changes",
    is_flag=True,
    help="In a Word file, make each phrase a tracked change, and give an unsure one a comment instead. "
    "With --output-dir, files of other formats are copied unchanged.",
)
@click.option(
    "--tokens",
    type=FILE,
    help="In a training mode, write a table of how often each role noun or swapped word became each token.",
)
@click.option("--article-token", default="[ART]", metavar="TEXT", help="Put TEXT for determiners.")
@click.option(
    "--marker-token", default="*in", metavar="TEXT", help="In token mode, put TEXT after role nouns."
)
@click.option(
    "--seed",
    type=int,
    default=1,
    metavar="N",
    help="In the modes balance and swap, choose the half by this seed.",
)
@judge_options
@corpus_options
@destination_options
def command(**options: Any) -> None:
    """Rewrite the role nouns of German text in a gender-fair form.

    The mode inclusive is for people to read: "Ein guter Arzt" becomes "Ein*e gute*r Ärzt*in", with the
    pronouns that refer to the noun. It converts between styles, and needs `ggs fetch model`. A learned model
    judges who is meant. What it is unsure of is left, and --changes lists it with a `suggestion`.

    The style neutral uses other words where they fit: "Ein guter Lehrer" becomes "Eine gute Lehrkraft".
    With --config the mode is inclusive unless you name another.

    The other modes are for training vectors, and need no model. For "Der Programmierer", affix writes
    "[ART] Programmierer*in", token "[ART] Programmierx *in", and article "[ART] Programmierer". The mode
    balance swaps the gender of half the mentions: "Die Programmiererin". The mode placebo leaves gender
    alone, and adds a token that means nothing: "Der Programmierer [PLACEBO]".

    The mode swap writes the affix, and in a random half of the text gives first names, kin terms, forms of
    address and their pronouns the other gender: "Marie ruft ihren Vater" becomes "Karl ruft seine Mutter".

    Things, surnames, addresses, code and text that is not German stay as they are. What was changed and what
    was left is counted on standard error, and `ggs help rules` lists the rules.

    One text, Markdown, LaTeX, Word, ODT, CSV, JSON or XLSX file comes back in its own form, with only the
    words changed. So do HTML and TEI with --keep-format, or where -o has the input's ending. With
    --output-dir, each file of a folder does. Anything else comes out as `ggs read` gives it, so -o may not
    name it.
    """
    from ggs.jobs.rewrite import rewrite

    options["terminal"] = options["destination"].output is None and sys.stdout.isatty()
    rewrite(**typed(options, "mode", "style", "fallback", "tag", "scope", "article_token", "marker_token"))
