import pytest

from ggs.models.spacy_model import find_model, load_model
from ggs.support.errors import GgsError


def test_the_model_is_found_by_name_or_folder_and_loaded_once(spacy_model):
    folder = find_model()
    assert find_model(str(folder)) == find_model(str(folder.parent)) == folder
    assert load_model(exclude=["ner"]) is load_model(str(folder), exclude=["ner"])


def test_the_option_comes_before_the_variable(tmp_path, monkeypatch):
    for name in ("option", "variable"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "config.cfg").touch()
    monkeypatch.setenv("GGS_SPACY_MODEL", str(tmp_path / "variable"))
    assert find_model().name == "variable"
    assert find_model(str(tmp_path / "option")).name == "option"


@pytest.mark.parametrize("name", ["no_such_model", "/no/such/folder", "json"], ids=len)
def test_a_missing_model_says_in_one_line_how_to_get_one(name):
    with pytest.raises(GgsError, match=r"^[^\n]*--spacy-model[^\n]*ggs fetch model[^\n]*$"):
        load_model(name)


def test_a_damaged_model_is_named(tmp_path):
    (tmp_path / "config.cfg").write_text("[nlp")
    with pytest.raises(GgsError, match="cannot load the spaCy model in"):
        load_model(str(tmp_path))
