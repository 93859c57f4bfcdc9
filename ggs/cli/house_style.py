"""The options that decide verdicts and wording, which a house style can keep."""

import click

from ggs.cli.options import FILE, group
from ggs.german.tags import USUAL_TAG
from ggs.mentions.judge import DEFAULT_CONFIDENCE, JUDGES
from ggs.rewrite import ENDINGS, FIRST, HOUSE_KEYS, QUOTATIONS, REPORT_LANGUAGES
from ggs.rewrite.styles import STYLE_NAMES, STYLES

config_option = click.option(
    "--config",
    type=FILE,
    help=f"Take the house style from this TOML file. Its keys are the options {', '.join(HOUSE_KEYS)}. "
    "Options on the command line win.",
)
roles_option = click.option(
    "--roles", type=FILE, help="Take exactly the rows of this roles file as role nouns."
)
decisions_option = click.option(
    "--decisions",
    type=FILE,
    help="Leave and pass the places in this file, which `ggs apply --remember` writes.",
)
language_option = click.option(
    "--report-language",
    type=click.Choice(REPORT_LANGUAGES),
    help="Write the workbook of --changes, the comments of --track-changes, or the page of --html in this "
    "language. The default is en.",
)
tag_option = click.option("--tag", default=USUAL_TAG, metavar="TEXT", help="Give job titles this gender tag.")
title_option = click.option(
    "--title-field", metavar="NAME", help="Take the title from this field, not from title or Titel."
)
style_options = group(
    click.option(
        "--style",
        type=click.Choice(STYLE_NAMES),
        default="star",
        help="Write Lehrer*innen, Lehrer:innen, Lehrer_innen, Lehrer/-innen, LehrerInnen, Lehrerinnen und "
        "Lehrer, or Lehrkräfte.",
    ),
    click.option(
        "--fallback",
        type=click.Choice(list(STYLES)),
        default="pair",
        help="In the style neutral, write this style where no neutral word fits.",
    ),
    click.option(
        "--endings",
        type=click.Choice(ENDINGS),
        help="Double a word by its ending, einem*r, or write both forms, einem*einer. The default is short.",
    ),
    click.option(
        "--first",
        type=click.Choice(FIRST),
        help="Write der*die or die*der. The default is masculine, and in pair forms feminine. A pair that "
        "the text has already keeps its order.",
    ),
    click.option(
        "--quotations",
        type=click.Choice(QUOTATIONS),
        help="Leave quoted speech and quoted law as they are, or change them too. The default is leave, "
        "except with --scope all.",
    ),
    click.option(
        "--glossary",
        type=FILE,
        help="Use your own wording, in every style. A line of FILE has a role, its singular with the "
        "article, and its plural: Lehrer, die Lehrperson, Lehrpersonen.",
    ),
)
rule_options = group(
    click.option(
        "--select",
        multiple=True,
        metavar="RULES",
        help="Look only for these findings, parted by commas; or for all. By default, for all but "
        "coded-wording.",
    ),
    click.option("--ignore", multiple=True, metavar="RULES", help="Do not look for these."),
)
judge_options = group(
    click.option(
        "--words",
        type=FILE,
        help="Add and exclude role nouns. A line of FILE is a noun, a masculine and its feminine, or -Noun.",
    ),
    click.option(
        "--leave",
        multiple=True,
        metavar="NOUN",
        help="Never take this role or its compounds as generic: Kunden, for a firm that serves firms. Repeat "
        "it for more.",
    ),
    click.option(
        "--judge",
        type=click.Choice(JUDGES),
        help="Let the learned model or the rules decide who is meant. The default is the model, which "
        "needs `ggs fetch model`.",
    ),
    click.option(
        "--min-confidence",
        type=click.FloatRange(0, 1),
        metavar="P",
        help="Take a noun as generic only if the model gives that a probability of P. More means fewer wrong "
        f"changes, and more missed ones. The default is {DEFAULT_CONFIDENCE}.",
    ),
    click.option(
        "--spacy-model",
        metavar="NAME|PATH",
        help="Parse with this spaCy model, not GGS_SPACY_MODEL or the one from `ggs fetch model`.",
    ),
)
check_options = group(rule_options, style_options, tag_option, decisions_option, config_option, judge_options)
