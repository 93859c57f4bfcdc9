"""`ggs fetch model --from FOLDER`. `make test` has tried the download."""

import pytest

from ggs.models.encoder_install import ENCODER, REVISION, TOKENIZER, WEIGHTS, encoder_folder

TEXT = "Der Fahrer wurde bei dem Unfall leicht verletzt. Sie sind Elektriker und suchen Arbeit."


def test_a_folder_gives_the_same_judge_as_the_download(ggs, ggs_process, encoder, tmp_path):
    from huggingface_hub import snapshot_download

    files = [WEIGHTS, TOKENIZER]
    folder = snapshot_download(ENCODER, revision=REVISION, allow_patterns=files, local_dir=tmp_path / "files")
    env = {"GGS_CACHE": str(tmp_path / "cache"), "HF_HUB_OFFLINE": "1"}
    assert "Warning" not in ggs_process("fetch", "model", "--from", folder, env=env).err
    ours = ggs_process("mentions", "--judge", "model", input=TEXT, env=env)
    assert ours.rows == ggs("mentions", input=TEXT).rows


@pytest.mark.parametrize(("content", "cause"), [(None, "No such file"), (b"{}", f"at revision {REVISION}")])
def test_a_folder_with_other_files_fails_and_keeps_nothing(ggs, spacy_model, tmp_path, content, cause):
    if content:
        (tmp_path / TOKENIZER).write_bytes(content)
    done = ggs("fetch", "model", "--from", tmp_path, env={"GGS_CACHE": str(tmp_path / "cache")}, code=1)
    assert TOKENIZER in done.err
    assert cause in done.err
    assert not list((tmp_path / "cache").iterdir())


def test_a_damaged_encoder_is_named_with_the_fix(ggs_process, spacy_model, file, tmp_path):
    folder = file(f"{encoder_folder().name}/model.bin", b"cut off").parent
    error = ggs_process("mentions", input=TEXT, env={"GGS_CACHE": str(tmp_path)}, code=1).err
    assert f"cannot load the encoder in {folder}" in error
