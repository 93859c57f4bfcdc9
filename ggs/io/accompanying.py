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
    r"|sh|bat|ps1|mk|sql|dtd|xsd|xslt?|rng|rnc|toml|ini|cfg|lock|md5|sha256"
    r"|sass|svelte|astro|[cm]ts|coffee|cs|vb|cc|cxx|m|pl|pm|lua|dart|scala|groovy|gradle|exs?|erl|hs|jl|clj|el"
    r"|bash|zsh|cmd|cmake|tf|proto|graphql|jsp|aspx|cshtml|sty|cls|bst|conf|webmanifest|drawio|puml|mmd)$"
    r"|(?:^|/)(?:makefile|dockerfile|(?:package(?:-lock)?|composer|[jt]sconfig|_category_)\.json|sitemap\.xml)$"
    r"|(?:^|/)(?:_\w+|mkdocs|(?:\w+[._-])?(?:config|settings|compose|lock)|environment|pubspec|action"
    r"|meta(?:data)?)(?:\.(?:dev|prod|test|local|override))?\.ya?ml$"
)
_MEDIA = re.compile(
    r"\.(?:png|jpe?g|gif|svg|webp|avif|heic|bmp|tiff?|ico|eps|psd|woff2?|[ot]tf|eot|mp[34]|wav|ogg|mov|webm"
    r"|svgz|xcf|ai|emf|wmf|m4[av]|flac|avi|mkv|mo|wasm)$",
    re.IGNORECASE,
)
_OTHERS = re.compile(f"{_HIDDEN}|{_OF_DATA_SETS}|{_NOTES}|{_CODE}", re.IGNORECASE)


def is_media(path: str) -> bool:
    return _MEDIA.search(path) is not None


def is_code(path: str) -> bool:
    return re.search(_CODE, path, re.IGNORECASE) is not None


def is_accompanying(path: str) -> bool:
    return is_media(path) or _OTHERS.search(path) is not None
