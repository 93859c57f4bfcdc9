"""A rewriter for readers, from the options as users give them."""

from collections.abc import Iterable
from typing import Any

from ggs.files import StrPath
from ggs.german.glossary import read_glossary, roles_to_leave
from ggs.german.lexicon import Roles, read_lexicon_choice
from ggs.mentions.judge.choice import choose_judge
from ggs.rewrite.rewriter import Rewriter


def inclusive_rewriter(
    *,
    roles: Roles | None = None,
    words: StrPath | None = None,
    glossary: StrPath | None = None,
    leave: Iterable[str] = (),
    judge: str | None = None,
    min_confidence: float | None = None,
    spacy_model: str | None = None,
    needs_parse: bool = False,
    **settings: Any,
) -> Rewriter:
    """`settings` are the other fields of a `Rewriter`."""
    selection = read_lexicon_choice(roles, words)
    wordings, left = read_glossary(glossary, selection), roles_to_leave(leave, selection)
    chosen = choose_judge(judge, min_confidence, spacy_model, needs_parse, left)
    return Rewriter("inclusive", selection=selection, glossary=wordings, judge=chosen, **settings)
