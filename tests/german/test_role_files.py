import pickle

import pytest

from ggs.german.lexicon import load_lexicon, read_lexicon_choice
from ggs.support.errors import GgsError

HEADER = "masculine\tfeminine\tmasculine_count\tfeminine_count\tsource\n"


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "list.txt").write_bytes(text.encode(encoding))
        return tmp_path / "list.txt"

    return save


def pairs(lexicon):
    return [f"{role.masculine}/{role.feminine}" for role in lexicon.roles()]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (HEADER + "Arzt\tÄrztin\t3\t1\tlexicon\nKunde\tKundin\t2\t0\tlexicon\n", "utf-8"),
        (
            "Meine Rollen;;\r\nFeminine;Masculine;Notiz\r\nÄrztin;Arzt;gut\r\n;;\r\nKundin ;Kunde;\r\n",
            "cp1252",
        ),
        (HEADER + "Arzt\t\t\t\t\n#Maler\tMalerin\t1\t1\tlexicon\n\tKundin\n", "utf-16"),
        (HEADER + "Arzt\tÄrztin\nKunde\tKundin\n", "utf-8"),
        ("Arzt\n# Kommentar\nKundin\nÄrzte\n", "utf-8-sig"),
        ("masculine\nArzt\nKunde\n", "utf-8"),
        ("A\u0308rztin Arzt\nkunde,kundin\n", "utf-8"),
        ("Ärzt*innen\nKund/-in\n", "utf-8"),
        ('["ARZT", "Kunde"]', "utf-8"),
    ],
)
def test_a_roles_file_as_people_save_it_gives_the_same_roles(saved, text, encoding):
    assert pairs(load_lexicon(saved(text, encoding))) == ["Arzt/Ärztin", "Kunde/Kundin"]


def test_exactly_the_rows_are_roles_in_all_their_forms(saved):
    lexicon = load_lexicon(saved(HEADER + "Arzt\tÄrztin\t3\t1\tlexicon\n"))
    words = ["Ärzten", "Ärztinnen", "ARZT", "Zahnarzt", "Lehrer", "Logistikerin"]
    assert [word for word in words if lexicon.lookup(word)] == words[:3]


def test_a_row_of_the_users_own_is_declined_by_its_ending(saved):
    lexicon = load_lexicon(
        saved("Quuxologe Quuxologin\nFriseur Friseuse\nZugereister Zugereiste\nCEO CEOin\n")
    )
    assert lexicon.lookup("CEO")
    found = [lexicon.lookup(word)[0].role.masculine for word in ("Quuxologen", "Friseusen", "Zugereistem")]
    assert found == ["Quuxologe", "Friseur", "Zugereister"]


def test_a_guessed_counterpart_and_a_defining_word_are_reported(saved, caplog):
    assert pairs(load_lexicon(saved("Gast\nEnkel\nTochter\n"))) == ["Gast/Gastin"]
    assert "left out Enkel, Tochter" in caplog.text
    assert "Gast/Gastin" in caplog.text


def test_a_roles_file_without_rows_is_reported(saved, caplog):
    assert not load_lexicon(saved(HEADER)).lookup("Lehrer")
    assert "lists no role" in caplog.text


def test_deleting_a_row_changes_no_other_token(saved):
    lexicon = load_lexicon(saved("Bürger\n"))
    assert lexicon.token(lexicon.roles()[0], "male", "token") == "Bürgerx"


def test_the_users_roles_never_share_a_token(saved):
    lexicon = load_lexicon(saved("Quuxer Quuxerin\nQuuxe Quuxin\n"))
    assert [lexicon.token(role, "male", "token") for role in lexicon.roles()] == ["Quuxerx", "Quuxx"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            HEADER + "Arzt\tÄrztin\t1\t1\tlexicon\nLeitender Arzt\tÄrztin\t1\t1\t\n",
            'line 3: .*"Leitender Arzt',
        ),
        (HEADER + "\t\t1\t1\tlexicon\n", "line 2: the row has neither"),
        ("Arzt\tÄrztin\t3\t1\tlexicon\n", "line 1: expected a role noun"),
        ("masculine\tweiblich\nArzt\tÄrztin\n", "needs a header with the columns masculine, feminine"),
        ("Arzt\n42\n", 'line 2: .*"42"'),
    ],
)
def test_a_broken_roles_file_is_refused_with_its_line(saved, text, message):
    with pytest.raises(GgsError, match=message):
        load_lexicon(saved(text))


def test_a_word_file_adds_and_excludes(saved):
    lexicon = load_lexicon(words=saved("Gast Gästin\n+Drucker\n-Lehrerin\n'-IT-Berater\n"))
    assert lexicon.lookup("Gästinnen")[0].role.masculine == "Gast"
    assert lexicon.lookup("Stammgästin")[0].role.masculine == "Stammgast"
    assert not lexicon.lookup("Drucker")[0].doubts
    words = ["Lehrern", "Lehrerinnen", "IT-Berater", "Berater", "Ballettlehrer"]
    assert [word for word in words if lexicon.lookup(word)] == words[3:]


def test_a_selection_works_where_its_file_is_not(saved):
    path = saved("Arzt\n")
    sent = pickle.dumps(read_lexicon_choice(path))
    path.unlink()
    assert pairs(pickle.loads(sent).lexicon()) == ["Arzt/Ärztin"]


def test_a_guess_of_extract_roles_does_not_make_a_role_of_every_such_word(ggs, file):
    text = "Das Abenteuer der Abenteuerin. Ein Bremser sprach mit dem Bremser. Danke, Gernot Bremser."
    roles = file("roles.tsv", ggs("extract-roles", input=text + " Die Bremserin kam.").out)
    assert "Bremser\t" in roles.read_text(encoding="utf-8")
    alone = ggs("rewrite", "--mode", "affix", input=text).out
    assert alone.startswith("Das Abenteuer ") and alone.endswith("Gernot Bremser.")
    assert ggs("rewrite", "--mode", "affix", "--roles", roles, input=text).out == alone
    vouched = file("own.tsv", "masculine\tfeminine\tsource\nBremser\tBremserin\t\n")
    assert "[ART] Bremser*in sprach" in ggs("rewrite", "--mode", "affix", "--roles", vouched, input=text).out
