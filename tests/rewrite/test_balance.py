import pytest

PAIRS = [
    ("Ein guter Arzt hilft.", "Eine gute Ärztin hilft."),
    ("Wir fragen den alten Lehrer.", "Wir fragen die alte Lehrerin."),
    ("Wir helfen unserem Kunden.", "Wir helfen unserer Kundin."),
    ("Das Buch des Studenten fehlt.", "Das Buch der Studentin fehlt."),
    ("Die Zahl der Lehrer steigt.", "Die Zahl der Lehrerinnen steigt."),
    ("Dann sagte am Morgen der Lehrer nichts.", "Dann sagte am Morgen die Lehrerin nichts."),
    ("Wir reden mit den Ärzten.", "Wir reden mit den Ärztinnen."),
    ("Sie geht zum Bäcker.", "Sie geht zur Bäckerin."),
    ("Der Brief kommt vom Anwalt.", "Der Brief kommt von der Anwältin."),
    ("Ein Angestellter kündigt.", "Eine Angestellte kündigt."),
    ("Der Beamte prüft.", "Die Beamtin prüft."),
    ("Jeder Kaufmann rechnet.", "Jede Kauffrau rechnet."),
]


def balanced(ggs, sentence, copies, *options):
    return ggs("rewrite", "--mode", "balance", *options, input=f"{sentence}\n" * copies).out.splitlines()


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair[0])
def test_the_phrase_changes_its_gender_as_a_whole_in_either_direction(ggs, pair):
    for sentence in pair:
        assert set(balanced(ggs, sentence, 30)) == set(pair)


def test_half_the_mentions_are_swapped(ggs):
    # Four standard deviations of 1,000 fair coins are 63.
    assert abs(balanced(ggs, "Der Lehrer lacht.", 1000).count("Die Lehrerin lacht.") - 500) < 63


def test_the_seed_alone_chooses_the_half(ggs):
    first, again, other = (balanced(ggs, "Der Lehrer lacht.", 50, "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    "sentence", ["Liebe Kolleginnen und Kollegen!", "Die Lehrer*innen lachen.", "Danke, Herr Pfarrer."]
)
def test_forms_for_both_genders_and_forms_of_address_stay(ggs, sentence):
    assert set(balanced(ggs, sentence, 30)) == {sentence}
