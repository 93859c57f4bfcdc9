"""Gender-fair German: rewrite text, train word vectors, and measure and remove their gender bias.

The names in `__all__` are the public interface. All modules are private.
"""

from typing import TYPE_CHECKING

from ggs.support.errors import GgsError

__version__ = "1.2.0"

__all__ = [
    "GgsError",
    "analogy_answers",
    "apply_review",
    "audit_postings",
    "check_direction",
    "check_postings",
    "compare_scores",
    "debias_vectors",
    "embed_vectors",
    "evaluate_vectors",
    "extract_roles",
    "find_mentions",
    "gender_direction",
    "read_corpus",
    "read_vectors",
    "report_findings",
    "rewrite_files",
    "rewrite_text",
    "ripa_scores",
    "train_vectors",
    "word_counts",
    "write_vectors",
]

if TYPE_CHECKING:
    from ggs.library import (
        analogy_answers,
        apply_review,
        audit_postings,
        check_direction,
        check_postings,
        compare_scores,
        debias_vectors,
        embed_vectors,
        evaluate_vectors,
        extract_roles,
        find_mentions,
        gender_direction,
        read_corpus,
        read_vectors,
        report_findings,
        rewrite_files,
        rewrite_text,
        ripa_scores,
        train_vectors,
        word_counts,
        write_vectors,
    )
else:

    def __getattr__(name: str) -> object:
        """The functions load on first use, so that `ggs --help` stays quick."""
        if name not in __all__:
            raise AttributeError(f"module 'ggs' has no attribute {name!r}")
        from importlib import import_module

        return getattr(import_module("ggs.library"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
