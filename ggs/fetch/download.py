"""Downloading one file, so that a broken download is never taken for a whole one."""

import http.client
import zipfile
from pathlib import Path
from typing import BinaryIO
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from ggs.errors import GgsError, quoted
from ggs.progress import progress

_BLOCK = 1 << 16
_PATIENCE = 60  # seconds without a byte
_WEB_PAGE = (b"<!doctype html", b"<html")


def download(url: str, target: Path) -> None:
    """Save what is at `url`, which may also be the path of a file."""
    shown = quoted(url, 200)
    try:
        with target.open("wb") as out:
            promised = _copy(_with_scheme(url), out)
    except HTTPError as error:
        raise GgsError(
            f"cannot fetch {shown}: the server says {error.code}. Give another address with --from."
        ) from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = error.reason if isinstance(error, URLError) else error
        reason = getattr(cause, "strerror", None) or cause
        raise GgsError(
            f"cannot fetch {shown}: {reason}. Try again, or give another address with --from."
        ) from None
    if fault := _fault(target, promised):
        raise GgsError(f"cannot fetch {shown}: {fault}. Try again, or give another address with --from.")


def _with_scheme(url: str) -> str:
    return url if urlsplit(url).scheme in ("http", "https", "file") else Path(url).resolve().as_uri()


def _copy(url: str, out: BinaryIO) -> int | None:
    """Returns the size that the server announced."""
    with urlopen(Request(url, headers={"User-Agent": "ggs"}), timeout=_PATIENCE) as response:
        length = response.headers.get("Content-Length", "")
        promised = int(length) if length.isdecimal() else None
        with progress(f"Fetching {url.rpartition('/')[2]}", promised) as advance:
            while block := response.read(_BLOCK):
                out.write(block)
                advance(len(block))
    return promised


def _fault(path: Path, promised: int | None) -> str | None:
    size = path.stat().st_size
    with path.open("rb") as stream:
        start = stream.read(100)
    if promised and size < promised:
        return f"the download was cut off after {size:,} of {promised:,} bytes"
    if not size:
        return "it is empty"
    if start.startswith(b"PK\x03\x04") and not zipfile.is_zipfile(path):
        return "the archive is cut off"
    if start.lstrip().lower().startswith(_WEB_PAGE):
        return "it is a web page, not the data"
    return None
