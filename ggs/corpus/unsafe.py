"""Files that look like plain text, but in which a rewrite would also change names, labels and code."""

from ggs.formats import FORMATS
from ggs.formats.base.source import Source
from ggs.io.accompanying import is_code
from ggs.io.notes import NoCorpusError
from ggs.io.output import format_suffix

_KINDS = {
    "AsciiDoc": ".adoc .asciidoc",
    "reStructuredText": ".rst .rest",
    "XLIFF": ".xlf .xliff .sdlxliff",
    "a translation memory": ".tmx .tbx",
    "a resource file": ".properties .strings .stringsdict .xcstrings .resx .resw .ftl .rc",
    "Org markup": ".org",
    "wiki markup": ".textile .mediawiki .creole .dokuwiki",
    "Typst": ".typ",
    "Texinfo": ".texi .texinfo",
    "a manual's source": ".pod .rdoc .roff .man .dita .ditamap",
    "a bibliography": ".bib .ris",
    "a file of subtitles": ".ass .ssa",
    "a mail, calendar or address file": ".eml .mbox .ics .vcf",
    "a patch": ".diff .patch",
    "a template": ".j2 .jinja .jinja2 .twig .liquid .njk .hbs .mustache .erb .ejs .haml .slim .pug .tmpl",
}
_CODE = "source code or a file of settings"
_KIND_OF_ENDING = {ending: kind for kind, endings in _KINDS.items() for ending in endings.split()}


def unsafe_kind(name: str) -> str | None:
    """What a message calls such a file. An ending that a format has is left to that format."""
    suffix = format_suffix(name)
    if any(suffix in one.endings or suffix in one.related_endings for one in FORMATS.values()):
        return None
    return _KIND_OF_ENDING.get(suffix) or (_CODE if is_code(suffix or name) else None)


def refuse_unsafe(source: Source) -> None:
    """Unless the user has named a format."""
    kind = unsafe_kind(source.name) or (_CODE if source.magic.startswith((b"#!/", b"<?php")) else None)
    if kind and not source.options.format:
        raise refusal(source.name, kind)


def refusal(name: str, kind: str) -> NoCorpusError:
    return NoCorpusError(
        f"{name} is {kind}, in which ggs cannot tell the prose from the rest. "
        "Give --format text to take all of it for prose, and look over each change."
    )
