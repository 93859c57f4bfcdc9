"""What Word files and workbooks share: a zip archive of XML parts."""

import io
import shutil
from collections.abc import Callable, Collection, Iterable
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ggs.io.archives import archive_faults, zip_name


def repacked(
    archive: ZipFile, name: str, changed: Collection[str], edit: Callable[[str, bytes], Iterable[bytes]]
) -> bytes:
    """The archive, with what `edit` makes of each part that is `changed`."""
    with archive_faults(name):
        if not changed and archive.fp:
            archive.fp.seek(0)
            return archive.fp.read()
        packed = io.BytesIO()
        with ZipFile(packed, "w") as copy:
            for info in archive.infolist():
                entry = ZipInfo(zip_name(info), info.date_time)
                entry.compress_type, entry.external_attr = ZIP_DEFLATED, info.external_attr
                with archive.open(info) as old, copy.open(entry, "w") as new:
                    if info.filename in changed:
                        new.writelines(edit(info.filename, old.read()))
                    else:
                        shutil.copyfileobj(old, new)
        return packed.getvalue()
