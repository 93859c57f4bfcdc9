"""Wording that asks for one gender only: *Wir suchen nur Männer*, *männliche Bewerber bevorzugt*."""

import re
from collections.abc import Iterator

from ggs.mentions.syntax.words import line_after, line_before

_ADJECTIVES = r"(?:[a-zäöü]+e[nr]?,? ){0,3}"
_PEOPLE = r"(?:Männern?|Frauen|Damen|Herren|Jungs|Mädels|Mädchen|Burschen|Kerle)\b(?!-)"
_ONE = r"(?:Mann|Frau|Dame|Herrn?|Burschen?|Kerl|Mädchen)\b(?![-/*]| [A-ZÄÖÜ])"
_GENDERED = r"(?i:männlich|weiblich)e[nrs]? [A-ZÄÖÜ][\w-]*"
_GROUP = rf"{_ADJECTIVES}(?:{_PEOPLE}|{_GENDERED})"
_ANYBODY = rf"(?:{_GENDERED}|{_PEOPLE}|{_ONE})"
_SEEKING = r"(?i:suchen?|sucht|benötigen|brauchen|wünschen uns|bevorzugen)"
_PATTERN = re.compile(
    rf"\b(?i:nur|ausschlie(?:ß|ss)lich|vorzugsweise|bevorzugt)(?: Bewerbungen)?(?: (?:von|an|für))? {_GROUP}"
    rf"|\b(?i:keine)(?: Bewerbungen von)? {_GROUP}"
    rf"|\b{_SEEKING}(?: [a-zäöü]+){{0,3}}? (?P<sought>(?:(?:nur|einen?) )?{_ADJECTIVES}{_ANYBODY})"
    rf"|\b{_ANYBODY}(?: (?:wird|werden|sind|ist))? (?:gesucht|bevorzugt|nicht erwünscht)\b"
    r"|\b(?i:du bist|sie sind|Geschlecht:) (?:männlich|weiblich)\b"
)
# Lawful measures for equality, notes on grammar, and lists of all genders.
_HARMLESS = re.compile(
    r"(?i)nicht (?:nur|ausschlie)|gleiche\w* (?:Eignung|Qualifikation|Befähigung)|gleichwertig"
    r"|unterrepräsentiert|ermutig|\bdivers\b"
    r"|(?:männlich|weiblich)\w* (?:Form|Schreibweise|Sprachform|Bezeichnung|Anrede)"
)
_WOMEN = re.compile(r"(?i)\b(?:Frau(?:en)?|Damen?|weiblich\w*)\b")
_MEN = re.compile(r"(?i)\b(?:Mann|Männern?|Herr(?:e?n)?|männlich\w*)\b")
_NEGATION = re.compile(r"(?i)kein|nicht")
_SENTENCE_END = re.compile(r"[.!?]\s|\s{3}")
_OF_HIRING = re.compile(r"(?i)such|bewerb|stell|einsatz|team|infrage|frage|berücksichtig|position|job|bitte")


def find_exclusions(text: str) -> Iterator[tuple[int, int]]:
    """A firm may serve one gender (*ein Studio nur für Frauen*), so the sentence must be about hiring."""
    for match in _PATTERN.finditer(text):
        before = _SENTENCE_END.split(line_before(text, match.start()))[-1]
        sentence = before + match[0] + _SENTENCE_END.split(line_after(text, match.end()))[0]
        names_both = _WOMEN.search(sentence) and _MEN.search(sentence) and not _NEGATION.search(sentence)
        is_open = match[0].lower().startswith(("nur", "aus", "vor", "bev", "kei"))
        is_alone = len(sentence.split()) <= len(match[0].split()) + 1
        is_of_customers = is_open and not is_alone and not _OF_HIRING.search(sentence)
        if not (_HARMLESS.search(sentence) or names_both or is_of_customers):
            yield match.span("sought") if match["sought"] else match.span()
