"""The format that a file's name promises. An output has that format, or is refused."""

from pathlib import Path

from ggs.io.files import StrPath
from ggs.support.errors import UsageError

COMPRESSED_SUFFIXES = (".gz", ".bz2", ".xz")

# Any other ending, such as .counts or .vec, promises nothing.
_PROMISING = frozenset(
    """.csv .tsv .tab .json .jsonl .ndjson .xml .tei .tcf .conll .conllu .vrt .html .htm .xhtml .yaml .yml
    .xlsx .xlsm .xls .ods .docx .doc .odt .rtf .pptx .epub .pdf .svg .png .jpg .jpeg .zip .tar .tgz .7z .rar
    .zst .parquet .feather .sqlite .npy .npz .pkl .pickle .kv .h5 .safetensors .rds .sav .dta""".split()  # noqa: SIM905
)
_ANY_TEXT = (".txt", ".md", ".tex")
TABLE_ENDINGS = (".tsv", ".csv", ".xlsx", ".tab")
VECTOR_ENDINGS = (".txt", ".vec", ".bin")
PAGE_ENDINGS = (".html", ".htm")


def format_suffix(path: StrPath | None) -> str:
    """The ending that names a file's format, in lower case: `.bin` for `vectors.BIN.gz`."""
    name = Path(str(path or "").lower())
    return Path(name.stem).suffix if name.suffix in COMPRESSED_SUFFIXES else name.suffix


def check_ending(path: str, content: str, endings: tuple[str, ...]) -> None:
    """Refuse a name that promises a format other than those of `endings`, the usual one first."""
    suffix = format_suffix(path)
    is_text = (suffix == ".txt" and not endings[0].startswith((".xls", ".doc", ".dot"))) or endings[
        0
    ] == ".txt"
    if suffix not in endings and (suffix in _PROMISING or (suffix in _ANY_TEXT and not is_text)):
        choices = " or ".join(endings[:3])
        raise UsageError(f"{path} would hold {content}, and be no {suffix} file. End its name in {choices}.")
