"""TCF, the stand-off format of WebLicht and the Deutsches Textarchiv."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ggs.formats.base.format import Document, TextFormat
from ggs.formats.base.source import Source
from ggs.formats.base.xml import Event, Start, events, has_root, inside, starts, text_inside
from ggs.formats.base.years import source_year
from ggs.io import limits
from ggs.io.notes import NoCorpusError

_SPACE_TOO_MANY = re.compile(r" (?=[.,;:!?)\]](?:\s|$))|(?<=[(\[]) ")


@dataclass
class _Layers:
    """The layers refer to each other and come in any order, so a file's are held until its end."""

    year: int | None = None
    text: str = ""
    tokens: dict[str, str] = field(default_factory=dict)
    sentence_ends: set[str] = field(default_factory=set)
    corrections: list[tuple[str, list[str], str]] = field(default_factory=list)  # operation, tokens, text


def _documents(source: Source) -> Iterator[Document]:
    layers = _layers(source)
    if layers.tokens and (layers.corrections or not layers.text.strip()):
        yield Document(_sentences(layers), layers.year)
    elif layers.text.strip():
        yield Document([layers.text.strip()], layers.year)
    else:
        raise NoCorpusError(f"{source.name} has neither a text nor a token layer. Export it with one.")


def _layers(source: Source) -> _Layers:
    layers = _Layers()
    stream = events(source.whole_blocks(), source.name)
    for event in starts(stream):
        _add(layers, event, stream)
        limits.check_values(len(layers.tokens), source.name)
    return layers


def _add(layers: _Layers, start: Start, stream: Iterator[Event]) -> None:
    tokens = start.attributes.get("tokenIDs", "").split()
    match start.name:
        case "MetaData":
            layers.year = source_year(inside(stream))
        case "text":
            layers.text += text_inside(stream)
        case "token":
            layers.tokens[start.attributes.get("ID", f"#{len(layers.tokens)}")] = text_inside(stream)
        case "sentence":
            layers.sentence_ends.update(tokens[-1:])
        case "correction":
            operation = start.attributes.get("operation", "replace")
            layers.corrections.append((operation, tokens, text_inside(stream)))


def _normalised(layers: _Layers) -> dict[str, str]:
    tokens = dict(layers.tokens)
    for operation, ids, text in layers.corrections:
        if not ids or not all(id_ in tokens for id_ in ids):
            continue
        if operation == "insert_before":
            tokens[ids[0]] = f"{text} {tokens[ids[0]]}"
        elif operation == "insert_after":
            tokens[ids[-1]] += f" {text}"
        else:
            # The archive writes "hast_du" where the print has one word.
            new = "" if operation == "delete" else text if "_" in tokens[ids[0]] else text.replace("_", " ")
            tokens |= dict.fromkeys(ids, "") | {ids[0]: new}
    return tokens


def _sentences(layers: _Layers) -> Iterator[str]:
    words: list[str] = []
    last = next(reversed(layers.tokens))
    for id_, token in _normalised(layers).items():
        words += token.split()
        if words and (id_ in layers.sentence_ends or id_ == last):
            yield _SPACE_TOO_MANY.sub("", " ".join(words)) + "\n"
            words = []


TCF = TextFormat("TCF", (".xml", ".tcf"), has_root("D-Spin"), _documents, wrapped=True)
