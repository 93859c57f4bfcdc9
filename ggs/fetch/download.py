"""Downloading one file, so that a broken download is never taken for a whole one."""

import codecs
import http.client
import re
import time
import zipfile
from pathlib import Path
from typing import BinaryIO
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from ggs.io.output import open_output
from ggs.io.staging import together
from ggs.support.errors import GgsError, quoted
from ggs.support.progress import progress

_BLOCK = 1 << 16
_PATIENCE = 60  # seconds without a byte
_PAUSE = 1  # seconds before another try
# Pages and servers' errors in XML start in many ways. The only markup that is data is a corpus.
_CORPUS_ROOT = re.compile(r"<(?:\w+:)?(?:TEI|teiCorpus|D-Spin)\b")


class DownloadError(GgsError):
    def __init__(self, url: str, reason: object) -> None:
        self.fault = f"cannot fetch {quoted(url, 200)}: {reason}"
        super().__init__(f"{self.fault}. Try again, or give another address with --from.")


def download(url: str, target: Path, tries: int = 3) -> None:
    """Save what is at `url`, which may also be the path of a file.

    pooch would be no shorter: it takes no files, needs an adapter for progress, and retries even a 404.
    """
    try:
        with together(), open_output(target) as out:
            _copy(_with_scheme(url), out)
    except (OSError, ValueError, http.client.HTTPException) as error:
        if isinstance(error, HTTPError):
            reason, may_pass = f"the server says {error.code}", error.code >= 500 or error.code == 429
        else:
            cause = error.reason if isinstance(error, URLError) else error
            reason = getattr(cause, "strerror", None) or str(cause)
            may_pass = isinstance(cause, ConnectionResetError | TimeoutError | http.client.IncompleteRead)
        if not may_pass or tries == 1:
            raise DownloadError(url, reason) from None
        time.sleep(_PAUSE)
        download(url, target, tries - 1)
    if fault := _fault(target):
        raise DownloadError(url, fault)


def _with_scheme(url: str) -> str:
    return url if urlsplit(url).scheme in ("http", "https", "file") else Path(url).resolve().as_uri()


def _copy(url: str, out: BinaryIO) -> None:
    with urlopen(Request(url, headers={"User-Agent": "ggs"}), timeout=_PATIENCE) as response:
        length = response.headers.get("Content-Length", "")
        size, promised = 0, int(length) if length.isdecimal() else None
        with progress(f"Fetching {url.rpartition('/')[2]}", promised) as advance:
            while block := response.read(_BLOCK):
                size += out.write(block)
                advance(len(block))
    if promised and size < promised:
        raise ConnectionResetError(f"the download was cut off after {size:,} of {promised:,} bytes")


def _fault(path: Path) -> str | None:
    with path.open("rb") as stream:
        start = stream.read(_BLOCK)
    if not start:
        return "it is empty"
    if start.startswith(b"PK\x03\x04") and not zipfile.is_zipfile(path):
        return "the archive is cut off"
    is_wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = start.decode("utf-16" if is_wide else "utf-8-sig", "replace")
    if text.lstrip().startswith("<") and not _CORPUS_ROOT.search(text):
        return "it is a web page, not the data"
    return None
