from tests.conftest import ROOT


def test_init_writes_the_pipeline_and_spares_an_edited_one(ggs, tmp_path):
    makefile = tmp_path / "new" / "study" / "Makefile"
    ggs("init", makefile.parent)
    ggs("init", makefile.parent)
    makefile.write_text("mine")
    assert "--force" in ggs("init", makefile.parent, code=1).err
    assert makefile.read_text() == "mine"
    ggs("init", "--force", makefile.parent)
    assert makefile.read_bytes() == (ROOT / "corpora" / "study.mk").read_bytes()
