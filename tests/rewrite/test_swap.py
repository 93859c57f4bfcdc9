"""The grammar of `--mode swap`, and its coin."""

import csv
import io
import json

import pytest

from ggs.editing.changes import apply_changes
from ggs.editing.chunks import CHUNK_SIZE
from ggs.io.wordlists import lexicon_rows
from ggs.rewrite.rewriter import Rewriter

# Each becomes the other.
BOTH_WAYS = [
    # Nouns, in every case and number
    ("Der alte Vater schläft.", "Die alte Mutter schläft."),
    ("Wir besuchen den kranken Bruder.", "Wir besuchen die kranke Schwester."),
    ("Wir helfen unserem Sohn.", "Wir helfen unserer Tochter."),
    ("Das Haus des Vaters brennt.", "Das Haus der Mutter brennt."),
    ("Der Brief kommt vom Onkel.", "Der Brief kommt von der Tante."),
    ("Wir gehen zum Großvater.", "Wir gehen zur Großmutter."),
    ("Ein junger, kluger Mann kam.", "Eine junge, kluge Frau kam."),
    ("Der in Bonn lebende Neffe schrieb.", "Die in Bonn lebende Nichte schrieb."),
    ("Ein kleiner Junge weint.", "Ein kleines Mädchen weint."),
    ("Ich sehe den Jungen.", "Ich sehe das Mädchen."),
    ("Wir reden mit den Männern.", "Wir reden mit den Frauen."),
    ("Das ist für Vater und Tochter.", "Das ist für Mutter und Sohn."),
    ("Ich fragte den Alten.", "Ich fragte die Alte."),
    ("Das ist ein männlicher Zug.", "Das ist ein weiblicher Zug."),
    ("Einer der Söhne lachte.", "Eine der Töchter lachte."),
    # Forms of address
    ("Sehr geehrter Herr Roth!", "Sehr geehrte Frau Roth!"),
    ("Wir sprachen mit Herrn Dr. Roth.", "Wir sprachen mit Frau Dr. Roth."),
    ("Ich frage Herrn Roth.", "Ich frage Frau Roth."),
    ("Ein Herr wartet.", "Eine Dame wartet."),
    ("Meine Damen und Herren!", "Meine Herren und Damen!"),
    # Names
    ("Lieber Karl, komm!", "Liebe Marie, komm!"),
    ("»Nein«, versetzte Karl.", "»Nein«, versetzte Marie."),
    ("Das ist Karls Buch.", "Das ist Maries Buch."),
    ("Das ist Hans' Buch.", "Das ist Gretes Buch."),
    ("Da kommt Ernst Lehmann.", "Da kommt Rose Lehmann."),
    # Pronouns
    ("Er lacht, weil er gewinnt.", "Sie lacht, weil sie gewinnt."),
    ("Karl kam. Ich sah ihn und half ihm.", "Marie kam. Ich sah sie und half ihr."),
    ("Karl kam. Die Mutter küsste ihn.", "Marie kam. Der Vater küsste sie."),
    ("Als ich kam, schlief er.", "Als ich kam, schlief sie."),
    ("Karl kam, ohne dass wir an ihn dachten.", "Marie kam, ohne dass wir an sie dachten."),
    ("Karl ruft seine Mutter.", "Marie ruft ihren Vater."),
    ("Karl will in sein Haus.", "Marie will in ihr Haus."),
    ("Der Mann, der dort steht, winkt.", "Die Frau, die dort steht, winkt."),
    ("Der Mann, den ich kenne, winkt.", "Die Frau, die ich kenne, winkt."),
    ("Der Sohn, mit dem ich sprach, winkt.", "Die Tochter, mit der ich sprach, winkt."),
    ("Der Onkel, dessen Hund bellt, winkt.", "Die Tante, deren Hund bellt, winkt."),
    ("Der Junge, der dort steht, winkt.", "Das Mädchen, das dort steht, winkt."),
    ("Ich sprach mit Karl, dem Sohn.", "Ich sprach mit Marie, der Tochter."),
    # What stays beside what changes
    ("Karl sagt, dass sie kommen.", "Marie sagt, dass sie kommen."),
    ("Karl, haben Sie Ihren Hut?", "Marie, haben Sie Ihren Hut?"),
    ("Karl fragt: Wo seid ihr?", "Marie fragt: Wo seid ihr?"),
    ("Karl will hier sein.", "Marie will hier sein."),
    ("Karl kennt Firmen, die ihre Preise erhöhen.", "Marie kennt Firmen, die ihre Preise erhöhen."),
    ("Karl hat einen Hut, der glänzt.", "Marie hat einen Hut, der glänzt."),
    ("Da kommt Herr Walter.", "Da kommt Frau Walter."),
]

# The text; with the affix alone; swapped too.
ROLES = [
    (
        "Ein guter Arzt tut, was er kann.",
        "[ART] guter Ärzt*in tut, was er kann.",
        "[ART] gute Ärzt*in tut, was sie kann.",
    ),
    ("Danke, Frau Abgeordnete!", "Danke, Frau Abgeordnete!", "Danke, Herr Abgeordneter!"),
    ("Liebe Frau Kollegin!", "Liebe Frau Kolleg*in!", "Lieber Herr Kolleg*in!"),
    (
        "Die Ärztin, die ihren Hut sucht.",
        "[ART] Ärzt*in, die ihren Hut sucht.",
        "[ART] Ärzt*in, der seinen Hut sucht.",
    ),
]

STAYING = [
    "Der Tisch ist alt. Er wackelt.",
    "Die Regierung sagt zu, dass sie ihren Plan ändert.",
    "Die Kinder spielen. Ich rufe sie.",
    "Kommen Sie, ich helfe Ihnen.",
    "Ihr findet alles auf der Karte.",
    "Man tut seine Pflicht.",
    "Im August blüht die Rose, und das ist mein Ernst.",
    "Junge Leute wohnen in der Karl-Marx-Straße bei Sankt Peter.",
    "Das hat Hofmann über die Gebärmutter und das Stockerl geschrieben.",
    "Schreiben Sie an Anna@example.org.",
    "We know that Mary is the one who has it.",
    "Da steht ein gar wunderliches Mann.",
]


def outcomes(text):
    """With 16 fair coins, both sides show."""
    return {apply_changes(text, Rewriter("swap", seed=seed)([text])[0]) for seed in range(16)}


@pytest.mark.parametrize("pair", BOTH_WAYS, ids=lambda pair: pair[0])
def test_a_person_changes_gender_with_all_that_agrees(pair):
    for sentence in pair:
        assert outcomes(sentence) == set(pair)


@pytest.mark.parametrize(("text", "affixed", "swapped"), ROLES)
def test_a_role_gets_the_affix_in_both_halves(text, affixed, swapped):
    assert outcomes(text) == {affixed, swapped}


def test_a_title_before_a_first_name_is_one_person():
    endings = {text.partition(" ")[2] for text in outcomes("Kanzler Karl Roth sagt im Saal, er gehe.")}
    assert endings == {"Karl Roth sagt im Saal, er gehe.", "Marie Roth sagt im Saal, sie gehe."}


@pytest.mark.parametrize("text", STAYING)
def test_what_is_not_one_man_or_woman_stays(text):
    assert outcomes(text) == {text}


def test_every_name_of_the_direction_has_one_counterpart_of_the_other_gender():
    pairs = lexicon_rows("de/name-pairs.tsv")
    genders = {name: gender for pair in pairs for name, gender in zip(pair, ("male", "female"), strict=False)}
    assert len(genders) == 2 * len(pairs)
    assert dict(lexicon_rows("de/first-names.tsv")).items() <= genders.items()


def swapped(ggs, text, *options):
    return ggs("rewrite", "--mode", "swap", *options, input=text).out


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_half_of_a_plain_text_is_swapped_four_paragraphs_at_a_time(ggs, between):
    lines = swapped(ggs, f"Der Vater lacht.{between}" * 1600).split(between)[:-1]
    assert all(len(set(lines[at : at + 4])) == 1 for at in range(0, 1600, 4))
    # Four standard deviations of 400 fair coins are 40.
    assert abs(lines.count("Die Mutter lacht.") / 4 - 200) < 40


def test_a_text_without_line_ends_has_passages_too(ggs):
    assert 0.25 < swapped(ggs, "Der Vater lacht. " * 10_000).count("Mutter") / 10_000 < 0.75


def test_the_seed_alone_chooses_the_half(ggs):
    first, again, other = (swapped(ggs, "Der Vater lacht.\n" * 200, "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other


def test_all_fields_of_a_record_share_a_coin_in_any_batch_and_worker(ggs_process):
    record = json.dumps({"title": "Der Vater lacht.", "text": "Der Vater lacht.\n\n" * 30}) + "\n"
    count = 3 * CHUNK_SIZE // len(record)
    options = "rewrite", "--mode", "swap", "--field", "title", "--field", "text", "--jobs"
    one, two = (ggs_process(*options, jobs, input=record * count).out for jobs in (1, 2))
    mothers = [line.count("Mutter") for line in one.splitlines()]
    assert one == two
    assert set(mothers) == {0, 31}
    assert abs(mothers.count(31) - count / 2) < 2 * count**0.5


def test_a_short_document_has_one_coin(ggs):
    page = "# Der Vater lacht\n\n" + "## Der Sohn\n\nDer Vater lacht.\n\n" * 10
    counts = {swapped(ggs, page, "--format", "markdown", "--seed", seed).count("Mutter") for seed in range(8)}
    assert counts == {0, 11}


def test_tokens_and_changes_list_what_was_swapped(ggs, tmp_path):
    tokens, changes = tmp_path / "tokens.tsv", tmp_path / "changes.tsv"
    text = "Karl sagt, er sei Arzt wie der Vater.\n" * 40
    count = swapped(ggs, text, "--tokens", tokens, "--changes", changes).count("Marie")
    assert 0 < count < 40
    assert tokens.read_text().splitlines()[1:] == [
        "Arzt\tÄrzt*in\t40",
        f"Karl\tMarie\t{count}",
        f"Vater\tMutter\t{count}",
        f"er\tsie\t{count}",
    ]
    rows = list(csv.DictReader(io.StringIO(changes.read_text()), delimiter="\t"))
    articles, nouns = ([row["phrase"] for row in rows if row["before"] == word] for word in ("der", "Vater"))
    assert articles == nouns
    assert len(nouns) == count
