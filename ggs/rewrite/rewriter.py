"""The settings of a rewriting, as a function from texts to their changes."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ggs.changes import Change
from ggs.errors import UsageError, check_choice, quoted
from ggs.german.language import is_german
from ggs.german.lexicon import LexiconChoice
from ggs.rewrite import MODES, SCOPES, STYLES
from ggs.rewrite.find import find_candidates
from ggs.rewrite.find_listed import find_listed
from ggs.rewrite.mentions import Text

FOREIGN_TEXT = "text is not German"


@dataclass(frozen=True)
class Rewriter:
    """Plain settings that can be sent to a worker, which loads the lexicon and the model once."""

    mode: str = "affix"
    style: str = "star"
    scope: str = "generic"
    selection: LexiconChoice = field(default_factory=LexiconChoice)
    paper: bool = False
    seed: int = 1
    article_token: str = "[ART]"
    marker_token: str = "*in"
    spacy_model: str | None = None
    whole_documents: bool = False  # each text is one, such as a posting, and has a language of its own

    def __post_init__(self) -> None:
        check_choice("mode", self.mode, MODES)
        check_choice("style", self.style, STYLES)
        check_choice("scope", self.scope, SCOPES)
        if self.paper and self.mode not in ("affix", "token", "article", "placebo"):
            raise UsageError(
                f"--paper goes with --mode affix, token, article or placebo, not with {self.mode}."
            )
        for option, token in ("--article-token", self.article_token), ("--marker-token", self.marker_token):
            if token.split() != [token]:
                raise UsageError(f"{option} must be one word without spaces, not {quoted(token)}.")

    def __call__(self, texts: Sequence[str]) -> list[list[Change]]:
        """The changes of each text and the doubtful places that were left, in order."""
        found = [self._find(text) for text in texts]
        changes = MODES[self.mode](found, self)
        return [_in_order(own, text.is_foreign) for own, text in zip(changes, found, strict=True)]

    def _find(self, text: str) -> Text:
        lexicon = self.selection.lexicon()
        if self.paper:
            return Text(text, find_listed(text, lexicon), is_foreign=False)
        is_foreign = self.whole_documents and not is_german(text)
        return Text(text, find_candidates(text, lexicon, is_foreign), is_foreign)


def _in_order(changes: list[Change], is_foreign: bool) -> list[Change]:
    """Sorted, and of two that claim the same word only the first."""
    ordered = [Change(0, 0, None, FOREIGN_TEXT)] if is_foreign else []
    done = 0
    for change in sorted(changes, key=lambda change: (change.start, change.replacement is None, -change.end)):
        if change.start >= done:
            ordered.append(change)
            done = change.end
    return ordered
