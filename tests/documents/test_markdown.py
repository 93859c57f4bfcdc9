"""Markdown comes back as Markdown, and its stars survive rendering."""

import json

import pytest
from markdown_it import MarkdownIt

from tests.documents.conftest import INCLUSIVE

render = MarkdownIt().enable(["table", "strikethrough"]).render

CASES = [
    ("Wir suchen einen **guten** Lehrer.", r"Wir suchen eine\*n **gute\*n** Lehrer\*in."),
    ("Wir suchen _einen_ ~~guten~~ *Arzt*.", r"Wir suchen _eine\*n_ ~~gute\*n~~ *Ärzt\*in*."),
    ('Für [Kunden](#Lehrer "Lehrer") da.', r'Für [Kund\*innen](#Lehrer "Lehrer") da.'),
    ("Für [Kunden][Lehrer].\n\n[Lehrer]: /Lehrer", "Für [Kund\\*innen][Lehrer].\n\n[Lehrer]: /Lehrer"),
    ("> 1. Wir suchen einen\r\n>    Lehrer.\r\n", "> 1. Wir suchen eine\\*n\r\n>    Lehrer\\*in.\r\n"),
    ("> Die Lehrerinnen und\n> Lehrer\n> lachen.", "> Die\nLehrer\\*innen\n> lachen."),
    ("| a \\| b | Kunden |\n|-|-|\n| Kunden | |", "| a \\| b | Kund\\*innen |\n|-|-|\n| Kund\\*innen | |"),
    ("## Für Kunden ##", r"## Für Kund\*innen ##"),
    ("Für Kunden\n===", "Für Kund\\*innen\n==="),
    (r"Wir suchen einen Kfz\-Mechatroniker.", r"Wir suchen eine\*n Kfz\-Mechatroniker\*in."),
    ("Wir suchen einen `C`-Entwickler.", r"Wir suchen eine\*n `C`-Entwickler\*in."),
    ("Wir suchen einen B&auml;cker.", r"Wir suchen eine\*n B&auml;cker\*in."),
    ("Für <b>Kunden</b>, <code>Kunden</code>.", r"Für <b>Kund\*innen</b>, <code>Kunden</code>."),
    ("<p>\n  Für Kunden\n</p>\n\nFür Kunden", "<p>\n  Für Kund*innen\n</p>\n\nFür Kund\\*innen"),
    ("```\nFür Kunden\n\nFür Kunden\n```\n\n    Für Kunden\n\n``Für ` Kunden``", None),
    ("![Für Kunden](Kunden.png) <https://example.org/Kunden> <!-- Für Kunden -->", None),
    (r"Wir suchen eine\*n Lehrer\*in.", None),
    ("Wir suchen eine*n Lehrer*in.", None),
]


@pytest.mark.parametrize(("before", "after"), CASES)
def test_only_the_words_change(ggs, file, spacy_model, before, after):
    assert ggs(*INCLUSIVE, file("a.md", before)).out == (after or before)


@pytest.mark.parametrize(("style", "mark"), [("star", "*"), ("underscore", "_"), ("colon", ":")])
def test_the_marks_survive_rendering(fair, style, mark):
    out = fair("a.md", "Wir suchen einen Lehrer und *einen Koch*.", "--style", style).out
    assert render(out) == "<p>Wir suchen eine·n Lehrer·in und <em>eine·n Köch·in</em>.</p>\n".replace(
        "·", mark
    )


@pytest.mark.parametrize(
    "text",
    [
        "Wir suchen **Lehrerinnen** und **Lehrer**.",
        "Wir suchen Lehrerinnen **und Lehrer für uns**.",
        "Wir suchen [Lehrerinnen](/w) und [Lehrer](/m).",
        "Wir suchen einen [Lehrer].\n\n[Lehrer]: /stellen",
    ],
)
def test_a_phrase_that_would_break_a_link_or_emphasis_is_left_and_counted(fair, text):
    done = fair("a.md", text)
    assert done.out == text
    assert "markup in the way" in done.err


def test_markdown_that_opens_with_html_is_no_page(ggs, spacy_model, file):
    text = '<p align="center"><img src="logo.png"></p>\n\n# Stelle\n\nWir suchen Lehrer.\n'
    expected = text.replace("Lehrer", r"Lehrer\*innen")
    assert ggs(*INCLUSIVE, file("a.md", text)).out == expected
    assert ggs(*INCLUSIVE, "--format", "markdown", input=text).out == expected


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("**Neu:** Wir suchen Lehrer.", r"**Neu:** Wir suchen Lehrer\*innen."),
        ("Ab 1\\. Mai:\n\n    Wir suchen Lehrer.", "Ab 1\\. Mai:\n\n    Wir suchen Lehrer\\*innen."),
        ("Für [Kunden](/Kunden)<br>da.", r"Für [Kund\*innen](/Kunden)<br>da."),
        (r"Wir suchen einen Kfz\\-Mechaniker.", r"Wir suchen eine\\*n Kfz\\-Mechaniker\\*in."),
        ("Wir suchen Lehrer ab Mai**.", "Wir suchen Lehrer*innen ab Mai**."),
        ("<p>**Neu:** Wir suchen Lehrer.</p>", "<p>**Neu:** Wir suchen Lehrer*innen.</p>"),
        ('Wir suchen <a href="/w">Lehrerinnen</a> und <a href="/m">Lehrer</a>.', None),
    ],
)
def test_a_field_gets_escapes_only_if_it_is_markdown(fair, before, after):
    assert json.loads(fair("a.json", json.dumps({"text": before})).out) == {"text": after or before}


def test_the_notation_is_not_read(ggs, file):
    text = "# Wir\n\n- sind **sehr** [gut](https://example.org)\\!\n\n```\ncode\n```\n"
    assert ggs("read", file("a.md", text)).out == "Wir\nsind sehr gut!\n"
    assert ggs("read", input=json.dumps({"text": text})).out == "Wir\nsind sehr gut!\n"


def test_an_audit_counts_through_the_notation(ggs, spacy_model, file):
    texts = [
        r"Wir suchen eine\\*n Erzieher\\*in. Unsere Kolleg\\*innen freuen sich auf dich.",
        r"Wir suchen einen Kfz\-Mechatroniker für unsere Werkstatt.",
        "Wir suchen einen **sorgfältigen** Buchhalter.",
        "Du berätst [Kunden](https://example.org/a) am Telefon.",
    ]
    rows = ggs("audit", "--judge", "rules", input=json.dumps([{"text": text} for text in texts])).rows
    assert [row["masculine"] + row["inclusive"] for row in rows] == ["02", "10", "10", "10"]


def test_escaped_stars_are_trained_on_as_stars(ggs, file):
    rewritten = ggs("rewrite", file("a.md", "Der Lehrer lacht.\n")).out
    assert rewritten == "[ART] Lehrer\\*in lacht.\n"
    assert "\nLehrer*in " in ggs("train", "--min-count", 1, input=rewritten).out
