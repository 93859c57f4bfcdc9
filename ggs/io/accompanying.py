"""The files that systems and repositories put beside the data, which are known by their paths."""

import re

_HIDDEN = r"(?:^|/)(?:\.(?!\.?/)|__MACOSX(?:/|$)|~\$|(?:thumbs\.db|desktop\.ini)$)"
# What Spark and Hugging Face write beside a table.
_OF_DATA_SETS = r"(?:^|/)(?:_success|_(?:common_)?metadata|dataset_infos?\.json)$"
# The bare name, at most with a language or the name of a licence. "Lizenz_Manager.txt" is a posting.
_NOTES = (
    r"(?:^|/)(?:readme|liesmich|licen[cs]e|lizenz|copying|changelog|citation|makefile)"
    r"(?:[._-](?:de|en|fr|mit|apache|bsd|[al]?gpl|mpl|lesser|cc0?|by|sa|nc|nd|v?\d\.\d))*"
    r"(?:\.(?:txt|md|markdown|rst|adoc|html?|cff|bib|am|in))?$"
)
_CODE = (
    r"\.(?:s?css|less|[cm]?js|jsx|tsx?|vue|map|py[ci]?|ipynb|r|rb|php|java|class|jar|kt|swift|go|rs|[ch](?:pp)?"
    r"|sh|bat|ps1|mk|sql|dtd|xsd|xslt?|rng|rnc|ya?ml|toml|ini|cfg|lock|md5|sha256)$"
)
_MEDIA = re.compile(
    r"\.(?:png|jpe?g|gif|svg|webp|avif|heic|bmp|tiff?|ico|eps|psd|woff2?|[ot]tf|eot|mp[34]|wav|ogg|mov|webm)$",
    re.IGNORECASE,
)
_OTHERS = re.compile(f"{_HIDDEN}|{_OF_DATA_SETS}|{_NOTES}|{_CODE}", re.IGNORECASE)


def is_media(path: str) -> bool:
    return _MEDIA.search(path) is not None


def is_accompanying(path: str) -> bool:
    return is_media(path) or _OTHERS.search(path) is not None
