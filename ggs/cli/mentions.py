from typing import Any

import click

from ggs.cli.corpus_options import corpus_options
from ggs.cli.house_style import config_option, judge_options, roles_option
from ggs.cli.options import examples, table_option


@click.command(
    epilog=examples(
        "ggs mentions novels.zip -o mentions.tsv",
        "ggs mentions --field speech --keep speaker --keep date speeches.csv",
    )
)
@click.option(
    "--keep", multiple=True, metavar="COLUMN", help="Copy this field into the table. Repeat it for more."
)
@roles_option
@config_option
@judge_options
@corpus_options
@table_option
def command(**options: Any) -> None:
    """List each role noun with its place, its grammar, and who is meant.

    There is a row a mention, and a pair form is one mention. `lemma` is the role's masculine. `form` is
    masculine, feminine, inclusive or neutral, and `style` says how an inclusive one is written. `year` comes
    from the document's metadata, or else from the end of the file's name.

    `verdict` is generic, particular, organisation, or other for a thing, a name, a term or foreign text.
    `ggs rewrite --mode inclusive` goes by the same verdicts, and changes the generic nouns. `rule` is model,
    or one of `ggs help rules`, and `confidence` is the probability that the verdict is right. Where generic
    is likeliest but below --min-confidence, the rule is unsure and the verdict is the next likeliest.

    It needs `ggs fetch model`. With --spacy-model none, the rules that need a parse are left out, and the
    case is a guess from word order.
    """
    from ggs.jobs.mentions import mentions

    mentions(**options)
