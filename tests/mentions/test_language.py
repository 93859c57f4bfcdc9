import pytest

from ggs.mentions.syntax.language import is_foreign_at, language_of


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Wir suchen einen Product Manager.", "de"),
        ("Product Manager (m/w/d)", "de"),
        ("Head of Accounting (f/m/d)", "de"),
        ("Head of Travel / Personal Assistant to the CFO", "de"),
        ("Chef de Partie", "de"),
        ("Support Mitarbeiter (m/w/d)", "de"),
        ("New Business Manager (all genders)", "de"),
        ("IT SUPPORT MITARBEITER MARKETING (M/W/D)", "de"),
        ("Support senior managers during audits", "en"),
        ("Senior Entwickler (a) remote", "de"),
        ("Du berichtest an den Head of Sales and Marketing.", "de"),
        ("", "de"),
        ("our product manager", "en"),
        ("a Senior Manager with five years in Zürich", "en"),
        ("The Manager leads a small team.", "en"),
        ("Reporting directly to the Manager", "en"),
        ("WE ARE LOOKING FOR A MANAGER", "en"),
        ("Nous recherchons un Manager pour notre équipe.", "fr"),
        ("Cerchiamo un Manager con esperienza nella vendita.", "it"),
    ],
)
def test_language_is_told_by_function_words(text, language):
    assert language_of(text) == language


@pytest.mark.parametrize(
    ("text", "foreign"),
    [
        ("Wir wachsen und suchen Sie. You will report to our Manager. Wir freuen uns.", True),
        ("We are growing and need you. Sie berichten an den Manager. We are waiting.", False),
        ("Senior Manager\nYou will lead our team.", True),
        ("You will lead our team.\n\nSenior Manager", False),
    ],
)
def test_each_sentence_has_its_own_language_and_a_heading_follows_its_passage(text, foreign):
    assert is_foreign_at(text, text.index("Manager")) == foreign


def test_a_heading_in_a_foreign_document_is_foreign():
    assert is_foreign_at("Senior Manager", 7, default=True)
