from typing import TYPE_CHECKING

import click

from ggs.cli.console import table_output
from ggs.cli.corpus_options import corpus_options, judge_options, roles_option
from ggs.cli.house_style import config_option
from ggs.cli.options import TABLE, examples, output_option

if TYPE_CHECKING:
    from ggs.corpus.options import ReadOptions
    from ggs.parallel import Executor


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
@output_option(TABLE)
def command(
    paths: tuple[str, ...],
    reading: "ReadOptions",
    executor: "Executor",
    keep: tuple[str, ...],
    roles: str | None,
    config: str | None,
    words: str | None,
    leave: tuple[str, ...],
    judge: str | None,
    min_confidence: float | None,
    spacy_model: str | None,
    output: str | None,
) -> None:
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
    from ggs.corpus.reader import read_pieces
    from ggs.corpus.records.fields import kept_names
    from ggs.corpus.writeback.pieces import batches
    from ggs.german.glossary import roles_to_leave
    from ggs.german.lexicon import read_lexicon_choice
    from ggs.mentions.judge.choice import choose_judge
    from ggs.mentions.rows import COLUMNS, Lister
    from ggs.tables import Table

    columns = [*COLUMNS, *kept_names(keep, COLUMNS)]
    with table_output(output) as write:
        selection = read_lexicon_choice(roles, words)
        chosen = choose_judge(judge, min_confidence, spacy_model, leave=roles_to_leave(leave, selection))
        lister = Lister(selection, chosen, bool(reading.fields))
        parts = executor.map(lister, batches(read_pieces(paths, reading, keep)))
        write(Table(columns, (row for part in parts for row in part)))
