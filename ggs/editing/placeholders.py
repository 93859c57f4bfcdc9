"""What a program puts into its strings: placeholders, numbered tags, access keys and variants for a count.

A placeholder reads as one word that no change may touch. Tags and access keys read as nothing.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from ggs.editing.changes import Change
from ggs.editing.icu import icu_choices
from ggs.editing.views import ProtectedSpan, TextSpan, View

_AFTER_COLON = re.compile(r":(?<![^\s|\"'„«»(>]:)(?!in(?:nen)?\b)[A-Za-z_]\w++")
# Each kind starts with a plain sign, which lets the search skip ahead.
PLACEHOLDER = re.compile(
    r"%(?<![\d%]%)(?:[A-Za-z_]\w{2,40}+%(?![sd]\b)|\{[^{}\n]{1,80}+\}|<\w++>[\d.]*+[a-z]|L?\d(?![\d$.a-z])"
    r"|(?:\d++\$|\([^()\n]{1,80}+\))?[-+#0,]?[\d.]{0,6}+l{0,2}[sdifugxnr@](?![a-zäöüß]))"
    r"|\{(?:\{[^{}\n]{1,200}+\}\}|%[^{}\n]{1,200}?%\}| ?[$@-]?[\w.:!<>=#'\[\]-]{0,80}+ ?\}"
    r"|\w++, ?(?:number|date|time)[^{}\n]{0,80}+\})"
    r"|\$(?:\{[^{}\n]{1,200}+\}|t\((?:[^()\n]|\([^()\n]*+\)){1,200}+\)|[A-Za-z_]\w*+\$?|\d(?![\d.,]))"
    r"|#(?:[A-Z][A-Z\d_]*+#|\{[^{}\n]{1,200}+\})"
    r"|@(?<!\w@)(?:\.\w++)?:(?:\([^()\n]{1,200}+\)|\{[^{}\n]{1,200}+\}|\w++(?:[./|-]\w++)*+)"
    rf"|{_AFTER_COLON.pattern}"
)
_NUMBERED_TAG = re.compile(r"<(/?)(\d{1,3}) ?/?>")
_TAG = re.compile(r"<(/?)([\w:-]{1,40}+)(?:\s[^<>]{0,500}+|/)?>")
_LETTER, _SMALL = r"[^\W\d_]", "[a-zäöüß]"
# &Datei and Da&tei, but not AT&T, &amp; or ?a=1&b=2
_AMPERSAND = re.compile(rf"&(?:(?<![^\s(\"„]&)(?={_LETTER}{{2}})|(?<={_LETTER}&)(?={_SMALL}))(?!\w*+[;=])")
# GTK and LibreOffice: _Datei, Da_tei, ~Datei; but not Lehrer_in, ein_e, der_die or user_name
_OTHER_KEY = re.compile(
    rf"(?<![\w~])(?:(?=[A-ZÄÖÜ]){_LETTER}++)?([_~])"
    rf"(?!(?<={_LETTER}.)(?:in(?:nen\w*+)?|e?[nmr]?|die|der|eine[rs]?|frau)\b){_LETTER}{_SMALL}*+(?![\w~])"
)
_GLUED_BAR = re.compile(r"(?<=[^\s|])\|(?=[^\s|])(?!in(?:nen)?\b)")
_SIGNS = re.compile(rf"{PLACEHOLDER.pattern}|[{{}}|]|%(?! |$)")


class _PlaceholderView(View):
    def harms_protected(self, changes: Sequence[Change]) -> bool:
        """A pair form would repeat a placeholder, and printf has only one value for it."""
        old = " ".join(self.text[one.start : one.end] for one in changes)
        new = " ".join(one.replacement or "" for one in changes)
        return _SIGNS.findall(old) != _SIGNS.findall(new) or super().harms_protected(changes)


def placeholder_view(text: str, is_interface: bool = False) -> View | None:
    """None if `text` has nothing of the kind. Some notations are sure only in a string of an interface."""
    pattern = PLACEHOLDER if any(sign in text for sign in "%{$#@") else _AFTER_COLON  # which is far quicker
    found, choices = list(pattern.finditer(text)), list(_choice_spans(text))
    tags = list(_tags(text, is_interface))
    keys = [TextSpan(*one.span(), "", True) for one in _AMPERSAND.finditer(text)] if "&" in text else []
    other_keys = list(_OTHER_KEY.finditer(text)) if is_interface and len(text) < 100 else []
    if has_other_key := len(other_keys) == 1 and text.replace("__", "").count(other_keys[0][1]) == 1:
        keys.append(TextSpan(*other_keys[0].span(1), "", True))
    bars = _GLUED_BAR.finditer(text) if "|" in text and (is_interface or found) else ()
    frozen = _apart(
        [*choices, *_placeholder_spans(text, found), *(TextSpan(*one.span(), " | ") for one in bars)]
    )
    spans = [*frozen, *keys, *(TextSpan(*tag.span(), "", True) for pair in tags for tag in pair)]
    if not spans:
        return None
    # GTK takes any underscore for an access key, unless it is doubled.
    is_doubled = has_other_key and other_keys[0][1] == "_"
    spans += [TextSpan(*one.span(), "_") for one in re.finditer("__", text)] if is_doubled else []
    view = _PlaceholderView(text, _apart(spans), _doubled if is_doubled else str)
    at = {span.start: view.text_offset(span.start) for span in view.spans}
    edges = [(at.get(pair[0].start()), at.get(pair[-1].start())) for pair in tags]
    view.protect(
        chain(
            (
                ProtectedSpan(at[one.start], at[one.start] + len(one.text), True)
                for one in frozen
                if one.start in at
            ),
            (ProtectedSpan(at[one.start], at[one.start] + 1) for one in keys if one.start in at),
            (ProtectedSpan(start, end) for start, end in edges if start is not None and end and start < end),
        )
    )
    return view


def _doubled(new: str) -> str:
    return new.replace("_", "__")


def _apart(spans: list[TextSpan]) -> list[TextSpan]:
    """In order, without those that lie in an earlier one."""
    kept: list[TextSpan] = []
    for span in sorted(spans, key=lambda one: (one.start, -one.end)):
        kept += [span] if not kept or span.start >= kept[-1].end else []
    return kept


def _placeholder_spans(text: str, found: list[re.Match[str]]) -> Iterator[TextSpan]:
    is_open = False
    for one in found:
        start, end = one.span()
        before, after, word = text[start - 1 : start], text[end : end + 2], "".join(one[0].split())
        # "%1$sBenutzer%2$s" gets its tags at run time, but "Kunde%s" its ending.
        opens = one[0][0] == "%" and after[:1].isupper()
        if opens or (is_open and before.isalpha()):
            yield TextSpan(start, end, "", True)
        elif after[:1] == "-" and after[1:].isupper():  # {{app}}-Nutzer
            yield TextSpan(start, end + 1, f"{word} ")
        else:
            yield TextSpan(start, end, word + " " * (len(after) == 2 and after.istitle() and after.isalpha()))
        is_open = opens


def _choice_spans(text: str) -> Iterator[TextSpan]:
    """What lies between the branches reads as one word, apart from theirs unless a word goes on."""
    for choice in icu_choices(text):
        space = "" if re.match(r"[\w-]", text[choice.end : choice.end + 1]) else " "
        edges = [choice.start, *(edge for one in choice.branches for edge in one[1:]), choice.end]
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            word = "".join(text[start:end].split())
            yield TextSpan(start, end, space * (start > choice.start) + word + space * (end < choice.end))


def _tags(text: str, is_interface: bool) -> Iterator[list[re.Match[str]]]:
    """Pairs of tags, and numbered ones that stand alone. A lone <Name> is text."""
    opened = defaultdict(list)
    for tag in (_TAG if is_interface else _NUMBERED_TAG).finditer(text) if "<" in text else ():
        if tag[0].endswith("/>"):
            yield [tag]
        elif not tag[1]:
            opened[tag[2]].append(tag)
        elif opened[tag[2]]:
            yield [opened[tag[2]].pop(), tag]
    # Beside HTML, </0> has been taken off already, as a comment.
    yield from ([tag] for name, own in opened.items() if name.isdigit() for tag in own)
