"""The public functions that read and rewrite text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ggs.api.arguments import Rows, house_style, read_options, rows_of, strings, text_of_paragraphs
from ggs.corpus.reader import read_text
from ggs.corpus.writeback.pieces import text_pieces
from ggs.corpus.writeback.placing import edit_pieces
from ggs.errors import UsageError
from ggs.files import StrPath
from ggs.german.lexicon import Roles, read_lexicon_choice
from ggs.mentions.extract import count_roles
from ggs.mentions.judge.choice import choose_judge
from ggs.mentions.rows import COLUMNS, Lister
from ggs.rewrite.rewriter import Rewriter
from ggs.tables import Table


def read_corpus(
    *paths: StrPath,
    fields: Sequence[str] = (),
    from_year: int | None = None,
    to_year: int | None = None,
    modernize: bool = False,
) -> Iterator[str]:
    """The paragraphs of files, folders or archives, one at a time and without line ends. As `ggs read`."""
    options = replace(read_options(paths, fields), from_year=from_year, to_year=to_year, modernize=modernize)
    return _lines(read_text(paths, options))


def extract_roles(
    paragraphs: Iterable[str], *, method: str = "lexicon", min_count: int = 1, exclude: Sequence[str] = ()
) -> Rows:
    """The rows of `ggs extract-roles`. The other functions take them, or some of them, as `roles`."""
    rows = count_roles(text_of_paragraphs(paragraphs), method, min_count, strings(exclude))
    return [row._asdict() for row in rows]


def find_mentions(
    text: str,
    *,
    roles: Roles | None = None,
    words: StrPath | None = None,
    spacy_model: str | None = None,
    judge: str | None = None,
    min_confidence: float | None = None,
) -> Rows:
    """The rows of `ggs mentions` for `text`, with None for an empty cell. `words` names a file."""
    lister = Lister(read_lexicon_choice(roles, words), choose_judge(judge, min_confidence, spacy_model))
    return rows_of(Table(COLUMNS, [row for piece in text_pieces([text], "") for row in lister([piece])]))


def rewrite_text(
    text: str,
    mode: str = "affix",
    *,
    style: str = "star",
    scope: str = "generic",
    roles: Roles | None = None,
    words: StrPath | None = None,
    seed: int = 1,
    spacy_model: str | None = None,
    judge: str | None = None,
    min_confidence: float | None = None,
    fallback: str = "pair",
    glossary: StrPath | None = None,
    leave: Sequence[str] = (),
) -> str:
    """`text` with its role nouns rewritten, as by `ggs rewrite`. `words` and `glossary` name files."""
    if mode == "inclusive":
        judging = {"judge": judge, "min_confidence": min_confidence, "spacy_model": spacy_model}
        house = {"style": style, "fallback": fallback, "glossary": glossary, "words": words, "leave": leave}
        rewriter = house_style({"roles": roles, "scope": scope, **house, **judging}, needs_parse=True)
    elif judge not in (None, "rules") or min_confidence is not None or glossary or leave:
        raise UsageError('judge, min_confidence, glossary and leave need the mode "inclusive".')
    else:
        rewriter = Rewriter(mode, style, scope, read_lexicon_choice(roles, words), seed=seed)
    return "".join(edit_pieces(rewriter.edit, [piece])[0][0] for piece in text_pieces([text], ""))


def _lines(chunks: Iterable[str]) -> Iterator[str]:
    start = ""
    for chunk in chunks:
        *lines, start = (start + chunk).split("\n")
        yield from lines
