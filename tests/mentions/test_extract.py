import pytest

TEXT = (
    "Der Lehrer dankt den Lehrern und einer Lehrerin.\n"
    "Liebe Kolleginnen und Kollegen!\n"
    "Ein IT-Berater fragt die Logistiker*innen.\n"
    "Aber der Vater trinkt Wasser im Zimmer.\n"
    "Frau Fischer sagt, der Drucker ist defekt.\n"
    "Die Studierenden lachen.\n"
)


def masculines(outcome):
    return [row["masculine"] for row in outcome.rows]


def test_roles_are_counted_in_all_forms_and_the_most_frequent_comes_first(ggs):
    outcome = ggs("extract-roles", input=TEXT)
    assert outcome.out == (
        "masculine\tfeminine\tmasculine_count\tfeminine_count\tsource\n"
        "Lehrer\tLehrerin\t2\t1\tlexicon\n"
        "Kollege\tKollegin\t1\t1\tlexicon\n"
        "Logistiker\tLogistikerin\t1\t1\tderivation\n"
        "IT-Berater\tIT-Beraterin\t1\t0\tcompound\n"
    )
    assert "1 neutral plural" in outcome.err


def test_rare_and_excluded_roles_are_left_out_and_counted(ggs, tmp_path):
    (tmp_path / "no.txt").write_text("kollegin\nLogistikern\n")
    outcome = ggs("extract-roles", "--min-count", 2, "--exclude", tmp_path / "no.txt", input=TEXT)
    assert masculines(outcome) == ["Lehrer"]
    assert "2 as excluded" in outcome.err
    assert "1 with a count below 2" in outcome.err


@pytest.mark.parametrize("mode", ["affix", "token"])
def test_rewriting_with_the_extracted_roles_is_rewriting_without_them(ggs, tmp_path, mode):
    ggs("extract-roles", "-o", tmp_path / "roles.tsv", input=TEXT)
    listed = ggs("rewrite", "--mode", mode, "--roles", tmp_path / "roles.tsv", input=TEXT)
    assert listed.out == ggs("rewrite", "--mode", mode, input=TEXT).out != TEXT


def test_several_processes_give_the_same_file(ggs, ggs_process):
    text = TEXT * 1000
    assert ggs_process("extract-roles", "--jobs", 2, input=text).out == ggs("extract-roles", input=text).out


def test_a_corpus_without_roles_gives_the_header_and_a_warning(ggs):
    outcome = ggs("extract-roles", input="Es regnet.\n")
    assert outcome.out.count("\n") == 1
    assert "Warning: the list of roles is empty" in outcome.err


def test_the_papers_method_keeps_uninflected_words_from_verbs_whatever_they_mean(ggs, spacy_model):
    text = "Der Maler sieht die Malerin, den Malern fehlt Wasser.\nDer Arzt ruft die Kinder, Maler!\n"
    outcome = ggs("extract-roles", "--method", "paper", input=text)
    assert [list(row.values()) for row in outcome.rows] == [
        ["Maler", "Malerin", "2", "1", "paper"],
        ["Wasser", "Wasserin", "1", "0", "paper"],
    ]


def test_the_papers_method_says_how_to_get_a_model(ggs):
    outcome = ggs("extract-roles", "--method", "paper", "--spacy-model", "missing", input=TEXT, code=1)
    assert "ggs fetch model" in outcome.err


@pytest.mark.parametrize(
    "word", ["Bürger/-innengeldbezieher", "Kund*innenberater", "B2B-Kunde", "000Handelspartner"]
)
def test_every_role_that_is_extracted_can_be_read_back(ggs, tmp_path, word):
    text = f"Da kommt ein {word}. Da geht ein Lehrer.\n"
    ggs("extract-roles", "-o", tmp_path / "roles.tsv", input=text)
    assert word in (tmp_path / "roles.tsv").read_text(encoding="utf-8")
    assert ggs("rewrite", "--roles", tmp_path / "roles.tsv", input=text).out.endswith("[ART] Lehrer*in.\n")
