"""Manuals and interface strings from the packages of Debian 12, which `apt-get download` brings."""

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
}
CATALOGUES = dict.fromkeys(
    ("evolution-common", "gnucash-common", "python3-django", "python3-django-postorius", "sympa"),
    "de/LC_MESSAGES/*.mo",
)


def files_of(patterns: dict[str, str]) -> list[Path]:
    return [path for name, pattern in patterns.items() for path in sorted(_unpacked(name).rglob(pattern))]


def strings_of(catalogue: Path) -> Iterator[str]:
    """Without the header, whose key is empty."""
    with catalogue.open("rb") as stream:
        strings = vars(GNUTranslations(stream))["_catalog"]  # it has no public way to list them
    return (text for key, text in strings.items() if key)


def _unpacked(name: str) -> Path:
    if not (FOLDER / name).exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", name], cwd=FOLDER, check=True)
        [package] = FOLDER.glob(f"{name}_*.deb")
        subprocess.run(["dpkg-deb", "--extract", package, FOLDER / name], check=True)
    return FOLDER / name
