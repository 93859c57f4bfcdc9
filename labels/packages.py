"""Manuals and interface strings from the packages of Debian 12, which `apt-get download` brings."""

import html
import re
import subprocess
from collections.abc import Iterator
from gettext import GNUTranslations
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "build" / "packages"
MANUALS = {
    "debian-edu-doc-de": "*-bookworm-manual.html",
    "debian-handbook": "de-DE/*.html",
    "developers-reference-de": "de/*.html",
    "libreoffice-help-de": "text/*/guide/*.html",
    "debian-faq-de": "de/*.html",
    "debian-reference-de": "*.de.html",
    "gnome-user-docs": "de/*/*.page",
    "gosa-help-de": "node*.html",
    "installation-guide-amd64": "de/*.html",
    "mate-user-guide": "de/*/*.xml",
    **dict.fromkeys(("kgpg", "kleopatra", "kmail", "korganizer"), "de/*/*.docbook"),
}
CATALOGUES = dict.fromkeys(
    ("evolution-common", "gnucash-common", "python3-django", "python3-django-postorius", "sympa"),
    "de/LC_MESSAGES/*.mo",
)
_NO_PROSE = re.compile(r"<!--.*?-->|<(info|bookinfo|indexterm|screen|programlisting)\b.*?</\1>", re.DOTALL)
_BLOCK = re.compile(r"</?(?:p|para|title|term|entry|td|item|phrase)\b[^>]*>")


def files_of(patterns: dict[str, str]) -> list[Path]:
    paths = (path for name, pattern in patterns.items() for path in sorted(_unpacked(name).rglob(pattern)))
    return [_as_text(path) if path.suffix in (".docbook", ".page", ".xml") else path for path in paths]


def strings_of(catalogue: Path) -> Iterator[str]:
    """Without the header, whose key is empty."""
    with catalogue.open("rb") as stream:
        strings = vars(GNUTranslations(stream))["_catalog"]  # it has no public way to list them
    return (text for key, text in strings.items() if key)


def _as_text(path: Path) -> Path:
    """`ggs` reads neither DocBook nor Mallard. An entity such as `&kmail;` is left as its name."""
    blocks = _BLOCK.split(_NO_PROSE.sub("", path.read_text(encoding="utf-8")))
    plain = (re.sub(r"&([\w.-]+);", r"\1", html.unescape(re.sub(r"<[^>]*>", "", one))) for one in blocks)
    copy = path.with_suffix(".txt")
    copy.write_text("\n\n".join(" ".join(one.split()) for one in plain if one.strip()), encoding="utf-8")
    return copy


def _unpacked(name: str) -> Path:
    if not (FOLDER / name).exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", name], cwd=FOLDER, check=True)
        [package] = FOLDER.glob(f"{name}_*.deb")
        subprocess.run(["dpkg-deb", "--extract", package, FOLDER / name], check=True)
    return FOLDER / name
