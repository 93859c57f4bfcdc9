"""Translation files come back with only their German values changed."""

import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from ggs.editing.changes import Change
from ggs.io import limits
from tests.benchmarks.translations import scores
from tests.conftest import require
from tests.documents.conftest import INCLUSIVE, edited

# In the files below, ⟦old→new⟧ marks what is to change. All else must stay to the byte.
PO = r"""# Der Übersetzer
msgid ""
msgstr ""
"Language: de\n"
"Last-Translator: Der Lehrer\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "Moderator"
msgstr "⟦Moderator→Moderator*in⟧"

msgid "Users"
msgstr "⟦Benutzer→Benutzer*innen⟧"

msgctxt "male"
msgid "Teacher"
msgstr "Lehrer"

msgid "Invite a new \"user\"."
msgstr ""
"Laden Sie ⟦einen→eine*n⟧ "
"⟦neuen→neue*n⟧ Benut"
"⟦zer→zer*in⟧ in \"x\" ein."

msgid "Done.\nEach user gets a mail."
msgstr "Fertig.\n⟦Jeder Benutzer→Jede*r Benutzer*in⟧ erhält eine Nachricht."

#, c-format
msgid "%d user"
msgid_plural "%d users"
msgstr[0] "%d ⟦Benutzer→Benutzer*in⟧"
msgstr[1] "%d ⟦Benutzer→Benutzer*innen⟧"

msgid "All\nteachers"
msgstr "Lehrerinnen und\nLehrer"

# ggs: off
msgid "The user"
msgstr "Der Benutzer"
# ggs: on

msgid "The doctor"
msgstr "⟦Der Arzt→Der*die Ärzt*in⟧"

#~ msgid "The owner"
#~ msgstr "Der Besitzer"
"""
YAML = r"""# Der Benutzer
de:
  Benutzer: ⟦Benutzer→Benutzer*in⟧  # der Benutzer
  anchored: &Lehrer ⟦Der Lehrer→Der*die Lehrer*in⟧ kommt
  alias: *Lehrer
  shared: &both Administrator
  flow: [⟦Ein Arzt→Ein*e Ärzt*in⟧, '⟦Der Kunde→Der*die Kund*in⟧ mag''s']
  quoted: "Sch\xf6n.\n⟦Der Arzt→Der*die \xc4rzt*in⟧"
  folded: >-
    Alle ⟦Lehrerinnen und
    Lehrer sind→Lehrer*innen
    sind⟧ da. Frag ⟦einen
    Moderator→eine*n
    Moderator*in⟧.
  literal: |
    ⟦Jeder Benutzer→Jede*r Benutzer*in⟧ zählt.
  member:
    one: ⟦Teilnehmer→Teilnehmer*in⟧
    other: ⟦Teilnehmer→Teilnehmer*innen⟧
  teacher_female: Lehrerin
  teacher_male: Lehrer
  id: Administrator
  url: https://example.org/Benutzer
  path: /admin/Benutzer
  model: Admin::Benutzer
  tagged: !ruby/class Benutzer
  # ggs: off
  spared: Der Benutzer
  # ggs: on
  last: ⟦Der Benutzer→Der*die Benutzer*in⟧
en:
  admin: Administrator
  shared: *both
sv:
  admin: Moderator
"""
ANDROID = r"""<?xml version="1.0" encoding="utf-8"?>
<resources xmlns:xliff="urn:oasis:names:tc:xliff:document:1.2">
  <string name="Lehrer">Frag ⟦einen <b>Moderator→eine*n <b>Moderator*in⟧</b> &amp; geh.\n⟦Jeder Nutzer→Jede*r Nutzer*in⟧ kann\'s.</string>
  <string name="fixed" translatable="false">Administrator</string>
  <string name="code">Mit <xliff:g example="Lehrer">dem Lehrer</xliff:g></string>
  <string name="page"><![CDATA[<p>Frag ⟦einen Moderator→eine*n Moderator*in⟧.</p>]]></string>
  <string name="other">@string/Benutzer</string>
  <string name="wrapped">Alle ⟦Lehrerinnen und
      Lehrer sind→Lehrer*innen
      sind⟧ da.</string>
  <string name="SYS_EDIT_USER">⟦Benutzer→Benutzer*in⟧ bearbeiten</string>
  <plurals name="count">
    <item quantity="one">%d ⟦Schüler→Schüler*in⟧</item>
    <item quantity="other">%d ⟦Schüler→Schüler*innen⟧</item>
  </plurals>
  <string-array name="roles"><item>⟦Lehrer→Lehrer*in⟧</item><item/></string-array>
  <style name="Look"><item name="font">Lehrer</item></style>
  <!-- ggs: off -->
  <string name="spared">Der Benutzer</string>
  <!-- ggs: on -->
</resources>
"""  # noqa: E501
JSON = r"""{
	"Benutzer": "⟦Der Benutzer→Der*die Benutzer*in⟧ ist <b>da<\/b>",
	"title": "⟦Lehrer→Lehrer*in⟧",
	"team": {"addMember": "⟦Teilnehmer→Teilnehmer*in⟧ hinzufügen",
		"members": "⟦Teilnehmer→Teilnehmer*innen⟧"},
	"guest": "{{count}} ⟦Besucher→Besucher*in⟧",
	"guest_plural": "{{count}} ⟦Besucher→Besucher*innen⟧",
	"label": {"de": "⟦Prüfer→Prüfer*innen⟧", "en": "Reviewers", "it": "Moderator"},
	"label_fr": "Administrator",
	"type": "Administrator",
	"size": 3
}
"""
FILES = {"de.po": PO, "de.yml": YAML, "strings.xml": ANDROID, "de.json": JSON}


def version(marked, side):
    return re.sub("⟦([^→]*)→([^⟧]*)⟧", rf"\{side}", marked)


def options(name):
    return ("--field", "*") if name.endswith(".json") else ()


@pytest.mark.parametrize("name", FILES)
def test_only_the_german_values_change_however_the_file_is_saved(fair, ggs, name):
    before, after = version(FILES[name], 1), version(FILES[name], 2)
    assert fair(name, before, *options(name)).out == after
    assert fair(name, after, *options(name)).out == after
    from_windows = ("\ufeff" + text.rstrip().replace("\n", "\r\n") for text in (before, after))
    assert ggs(*INCLUSIVE, *options(name), input=next(from_windows)).out == next(from_windows)


@pytest.mark.parametrize("style", ["star", "colon", "underscore", "slash", "pair", "neutral"])
def test_each_style_leaves_valid_files_with_their_lines(fair, style):
    require(shutil.which("msgfmt"), "no msgfmt; install gettext")
    readers = {
        "de.po": lambda data: subprocess.run(
            ["msgfmt", "-c", "-o", "-", "-"], input=data, capture_output=True, check=True
        ),
        "de.yml": lambda data: yaml.compose(data),
        "strings.xml": ElementTree.fromstring,
        "de.json": json.loads,
    }
    for name, read in readers.items():
        before = version(FILES[name], 1)
        result = fair(name, before, "--style", style, *options(name))
        read(result.bytes)
        assert result.out != before
        assert result.out.count("\n") == before.count("\n")


@pytest.mark.parametrize("name", FILES)
def test_a_review_gives_the_same_file_and_check_names_the_files_places(ggs, fair, file, tmp_path, name):
    before, table = version(FILES[name], 1), tmp_path / "changes.tsv"
    rewritten = fair(name, before, "--changes", table, *options(name))
    assert ggs("apply", table, tmp_path / name).bytes == rewritten.bytes
    found = ggs("check", "--judge", "rules", *options(name), tmp_path / name, code=3).rows
    assert {row["rule"] for row in found} <= {"generic-masculine", "mixed-styles"}
    for row in found:
        assert before.split("\n")[int(row["line"]) - 1][int(row["column"]) - 1 :].startswith(row["text"][:3])
    assert ggs("check", "--judge", "rules", *options(name), file(name, rewritten.bytes)).rows == []


def test_read_and_audit_see_the_german_values_alone(ggs, file, spacy_model):
    path = file("de.yml", "de:\n  a: '<0>Alle</0> &Kunden'\n  b: /a/b\n  c: 3\nen:\n  a: Customers\n")
    assert ggs("read", path).out == "Alle Kunden\n"
    assert [row["masculine"] for row in ggs("audit", "--judge", "rules", path).rows] == ["1"]


STRINGS = """
Eine*n neue*n {{ role }} Benutzer*in anlegen <= Einen neuen {{ role }} Benutzer anlegen
Der*die %s Benutzer*in wurde gelöscht. <= Der %s Benutzer wurde gelöscht.
Lade eine*n {{app}}-Nutzer*in ein <= Lade einen {{app}}-Nutzer ein
Benutzer*in #VAR1# wurde gelöscht <= Benutzer #VAR1# wurde gelöscht
Frag $t(Benutzer), @:Benutzer, {{ Benutzer }}, {Benutzer}, %(Benutzer)s
Frag %{Benutzer}, #BENUTZER# oder :Benutzer
Frag <link>eine*n Moderator*in</link> <= Frag <link>einen Moderator</link>
Frag <1>den*die</1> <b>Lehrer*in</b> <= Frag <1>den</1> <b>Lehrer</b>
Eine*n Be&nutzer*in hinzufügen <= Einen Be&nutzer hinzufügen
Eine*n _Benutzer*in hinzufügen <= Einen _Benutzer hinzufügen
Benutzer*in|Benutzer*innen <= Benutzer|Benutzer
{1} Ein*e Nutzer*in|[2,*] :count Nutzer*innen <= {1} Ein Nutzer|[2,*] :count Nutzer
{n, plural, one {# Nutzer*in} other {# Nutzer*innen}} <= {n, plural, one {# Nutzer} other {# Nutzer}}
{n, plural, one {Ein} other {#}} Benutzer
{g, select, male {Der Autor} other {Der*die Autor*in}} <= {g, select, male {Der Autor} other {Der Autor}}
{r, select, Lehrer {Hallo} other {Tag}}
Du bist jetzt Administrator*in. <= Du bist jetzt Administrator.
Anzahl Benutzer*innen <= Anzahl Benutzer
Leiter*in <= Leiter-/in
Übersetzt vom Entwickler Peter Roth.
Drucker
Neuer Ordner
Der Server antwortet nicht.
Der Editor wurde geschlossen.
Passwortmanager
Zeile(n) nicht gefunden
"""


def test_the_strings_of_an_interface(ggs, file, judge):
    rows = [line.split(" <= ") for line in STRINGS.strip().split("\n")]
    path = file("de.yml", yaml.dump({"de": [row[-1] for row in rows]}, allow_unicode=True))
    result = ggs("rewrite", "--mode", "inclusive", *judge, path)
    assert yaml.safe_load(result.out)["de"] == [row[0] for row in rows]


def test_a_pair_form_repeats_no_placeholder_and_gtk_gets_its_underscore_doubled(fair):
    content = "de:\n  a: Der %s Benutzer ist da.\n"
    assert fair("de.yml", content, "--style", "pair").out.count("%s") == 1
    assert fair("de.yml", "de:\n  user: _Benutzer\n", "--style", "underscore").out.endswith(
        " _Benutzer__in\n"
    )


def test_plain_text_and_records_keep_their_placeholders(fair):
    before = "Fragen Sie <0>einen Moderator</0> nach {{ Benutzer }}.\n\nEin Benutzer | {n} Benutzer\n"
    after = "Fragen Sie <0>eine*n Moderator*in</0> nach {{ Benutzer }}.\n\n"
    after += "Ein*e Benutzer*in | {n} Benutzer*innen\n"
    assert fair("a.txt", before).out == after
    assert fair("a.csv", "text\nEinen &Benutzer hinzufügen\n").out == "text\nEine*n &Benutzer*in hinzufügen\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.po", 'msgid ""\nmsgstr "Language: sv\\n"\n\nmsgid "Admin"\nmsgstr "Administrator"\n'),
        ("values-pl/strings.xml", '<resources><string name="a">Administrator</string></resources>'),
        ("locales/it/common.json", '{"admin": "Administrator"}'),
        ("messages.en.yaml", "admin: Administrator\n"),
        ("strings.json", '{"admin": "Administrator", "hint": "Ask your manager for the key."}'),
    ],
)
def test_a_file_in_another_language_stays(fair, name, content):
    result = fair(name, content, *options(name))
    assert result.out == content
    assert "in another language" in result.err


def test_a_file_of_settings_keeps_its_enum_values_and_field_chooses(fair):
    content = "hr:\n  role: Administrator\n  port: 80\n  x: MODERATOR\n  a: einen Lehrer\n  b: Ein Arzt\n"
    assert fair("a.yml", content).out == content.replace("einen Lehrer", "eine*n Lehrer*in").replace(
        "Ein Arzt", "Ein*e Ärzt*in"
    )
    assert fair("a.yml", content, "--field", "b").out == content.replace("Ein Arzt", "Ein*e Ärzt*in")


def test_every_text_of_json_records(fair):
    content = '{"role": "Lehrer", "a": {"b": ["Alle Lehrer"]}, "en": "Manager"}\n' * 2
    assert fair("a.jsonl", content, "--field", "*").out == content.replace("Alle Lehrer", "Alle Lehrer*innen")


def test_a_folder_has_its_translations_rewritten_and_its_settings_copied(ggs, file, tmp_path, spacy_model):
    for name in "config/locales/de.yml", "mkdocs.yml":
        file(f"in/{name}", "a: Alle Lehrer\n")
    ggs(*INCLUSIVE, tmp_path / "in", "--output-dir", tmp_path / "out")
    assert (tmp_path / "out/config/locales/de.yml").read_text() == "a: Alle Lehrer*innen\n"
    assert (tmp_path / "out/mkdocs.yml").read_text() == "a: Alle Lehrer\n"


def test_an_ascii_file_gets_new_umlauts_in_the_charset_that_it_declares(fair):
    content = (
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=ISO-8859-1\\n"\n\nmsgid "a"\nmsgstr "Ein Arzt"\n'
    )
    assert fair("a.po", content).out == content.replace("Ein Arzt", "Ein*e \\304rzt*in")


@given(
    st.sampled_from(
        [
            "a: Der Qu da",
            "a: Qu",
            "a: [Qu]",
            "a: 'Qu da'",
            'a: "Qu\n  da"',
            "a: |-\n  Qu da",
            "a: >-\n  Der\n  Qu",
        ]
    ),
    st.lists(st.sampled_from([*"'\"\\#:,[]{}*&!-?@ä", ": ", " #", "no", "1", "a b"]), min_size=1, max_size=4),
)
def test_any_new_words_are_read_back_from_each_style_of_yaml(tmp_path_factory, content, parts):
    path, new = tmp_path_factory.getbasetemp() / "any.yml", "".join(parts).strip()
    path.write_text(content)
    result = edited(path, lambda one: [Change(one.text.index("Qu"), one.text.index("Qu") + 2, new)])
    expected = yaml.safe_load(content.replace("Qu", "Yu"))["a"]
    expected = [new] if isinstance(expected, list) else expected.replace("Yu", new)
    assert yaml.safe_load(result)["a"] == expected or (result == content.encode() and "\\" in new)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.po", 'msgid "a"\nmsgstr "b\n', "a.po, line 2: broken gettext"),
        ("a.po", 'msgid "a"\n\nmsgid "b"\nmsgstr ""\n', "line 3: broken gettext (msgid cannot follow msgid)"),
        ("a.po", 'msgid "a"\n', "the last entry has no msgstr"),
        ("a.yml", "ä: 1\nb: [\nc: }\n", "a.yml, line 3: broken YAML"),
        ("a.yml", "ä: 1\nb: \x07\n", "a.yml, line 2: broken YAML"),
        ("a.yml", "[" * 1000, "deeper than 128 levels"),
        ("a.yml", "a: " + "x" * (limits.STRING_CHARACTERS + 1), "a value has more than 200,000 characters"),
        ("a.xml", "<resources><string>", "broken XML"),
        ("a.json", '{"a": "Hallo Welt"}', "give --field '*'"),
    ],
    ids=range(9),
)
def test_bad_input_is_named(ggs, file, name, content, message):
    assert message in ggs("read", file(name, content), code=1).err


def test_aliases_are_never_expanded(ggs, file):
    levels = (f"a{at}: &a{at} [{', '.join([f'*a{at - 1}'] * 9)}]\n" for at in range(1, 40))
    assert ggs("read", file("a.yml", "a0: &a0 [Ein Satz]\n" + "".join(levels))).out == "Ein Satz\n"


def test_the_scores_against_peoples_own_edits(data, encoder):
    totals = scores(data / "edits").values()
    nouns, found, same = (sum(own[kind] for own in totals) for kind in ("nouns", "found", "same"))
    assert nouns == 416
    assert found / nouns > 0.92
    assert same / nouns > 0.88
