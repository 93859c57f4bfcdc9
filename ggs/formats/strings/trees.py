"""The strings of a tree of keys and values, as in YAML and JSON."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from ggs.editing.interface import InterfaceString
from ggs.editing.paragraphs import Paragraph
from ggs.formats.base.options import EVERY_FIELD
from ggs.formats.base.source import Source
from ggs.formats.strings.languages import FOREIGN_STRINGS, GERMAN, is_german, language_code, named_language
from ggs.formats.strings.prose import NOT_PROSE, is_prose
from ggs.support.errors import quoted

TreePath = tuple[str | int, ...]  # the number of the document, and then keys and positions in lists

_LANGUAGE_KEYS = ("lang", "language", "locale", "sprache", "@@locale", "@language")
_ENDS_IN_CODE = re.compile(r"(.+)[_.-]([a-z]{2}|[A-Z]{2})|(.*[a-z])([A-Z][a-z])")  # title_en, titleEn
_VARIANT = re.compile(r"(|.*[_.-])(zero|one|two|few|many|other|singular|plural)")
# Of the values. With less text or more numbers, a file that names no language holds settings or data.
_TEXT_SHARE, _NUMBER_SHARE = 0.7, 0.05
_NEAREST_KEYS = 3


class TreeValue(NamedTuple):
    path: TreePath
    text: str
    paragraph: Callable[[], Paragraph] | None  # None for a number, an alias and the like


def tree_strings(leaves: Sequence[TreeValue], source: Source) -> Iterator[Paragraph]:
    """Those that are German prose."""
    named, languages = named_language(source), leaf_languages(leaves)
    groups = defaultdict(list)
    for leaf, (code, _) in zip(leaves, languages, strict=True):
        groups[code or named].append(leaf.text)
    german = {code for code, texts in groups.items() if is_german(code, texts)}
    english = {path: leaf.text for leaf, (code, path) in zip(leaves, languages, strict=True) if code == "en"}
    texts = sum(bool(leaf.paragraph) and (" " in leaf.text or leaf.text[:1].isupper()) for leaf in leaves)
    numbers = sum(not leaf.paragraph or leaf.text.isdigit() for leaf in leaves)
    is_mostly_text = texts >= _TEXT_SHARE * len(leaves) and numbers <= 1 + _NUMBER_SHARE * len(leaves)
    paths = {leaf.path for leaf in leaves}
    is_asked_for = source.options.fields and EVERY_FIELD not in source.options.fields
    for leaf, (code, path) in zip(leaves, languages, strict=True):
        code, keys = code or named, tuple(key for key in path if isinstance(key, str))[-_NEAREST_KEYS:]
        is_in_list = any(isinstance(key, int) for key in path[1:])
        is_translation = code == GERMAN or (is_mostly_text and not is_in_list)
        if not leaf.paragraph or not any(map(str.isalpha, leaf.text)):
            continue
        if not is_prose(leaf.text, () if is_asked_for else keys, is_translation):
            source.notes.add(NOT_PROSE, quoted(leaf.text))
        elif code not in german:
            source.notes.add(FOREIGN_STRINGS, source.name)
        elif is_translation:
            number = _variant(leaf.path, paths)
            yield leaf.paragraph()._replace(interface=InterfaceString(keys, english.get(path, ""), number))
        else:
            yield leaf.paragraph()


def leaf_languages(leaves: Sequence[TreeValue]) -> list[tuple[str, TreePath]]:
    """The language that the tree gives each leaf, if any, and its path without the key that does so."""
    with_german, declared = set(), {}
    tops: defaultdict[TreePath, set[str | int]] = defaultdict(set)
    for path, text, _ in leaves:
        tops[path[:1]].update(path[1:2])
        with_german |= {(*path[:at], stem) for at, stem, code in _coded_keys(path) if code == GERMAN}
        if path and path[-1] in _LANGUAGE_KEYS and (code := language_code(text)):
            declared[path[:-1]] = code
    # Rails' files have nothing but languages at the top.
    by_language = {top for top, keys in tops.items() if all(language_code(str(key)) for key in keys)}

    def language(path: TreePath) -> tuple[str, TreePath]:
        for at, stem, code in _coded_keys(path):
            is_top = at == 1 and path[:1] in by_language and len(path) > 2
            is_sure = language_code(code, is_sure=True) and (stem or path[at] == code or at == 1)
            if is_top or is_sure or (*path[:at], stem) in with_german:
                return code, (*path[:at], *filter(None, [stem]), *path[at + 1 :])
        outer = (path[:at] for at in range(len(path) if declared else 0, 0, -1))
        return next(filter(None, map(declared.get, outer)), ""), path

    return [language(leaf.path) for leaf in leaves]


def _coded_keys(path: TreePath) -> Iterator[tuple[int, str, str]]:
    """Where a key may name a language, what else it says, and the code: "en" or "title_en"."""
    for at, key in enumerate(path):
        if isinstance(key, str) and (coded := _coded(key)):
            yield at, *coded


@lru_cache(maxsize=1 << 12)
def _coded(key: str) -> tuple[str, str] | None:
    if code := language_code(key):
        return "", code
    found = _ENDS_IN_CODE.fullmatch(key)
    code = language_code((found[2] or found[4]).lower()) if found else ""
    return (found[1] or found[3], code) if found and code else None


def _variant(path: TreePath, paths: set[TreePath]) -> Literal["sg", "pl"] | None:
    """By "one" and "other", "user_one" and "user_other", or "user" and "user_plural"."""
    key = str(path[-1])
    if found := _VARIANT.fullmatch(key):
        stem, form = found.groups()
        has_both = {(*path[:-1], f"{stem}one"), (*path[:-1], f"{stem}other")} <= paths
        if has_both or form in ("singular", "plural"):  # "other" alone is a choice in a list
            return "sg" if form in ("one", "singular") else "pl"
    return "sg" if (*path[:-1], f"{key}_plural") in paths else None
