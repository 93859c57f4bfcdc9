"""Studies of sample corpora whose bias is known. `python -m tests.study.planted` gives the docs' figures."""

import sys
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from click.testing import CliRunner
from threadpoolctl import threadpool_limits

from ggs.cli.main import main
from ggs.corpora.sample import sample_text
from ggs.study.folder import open_study
from ggs.study.stereotype.results import read_stereotype


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.stderr


def stereotype_of(text, folder, rewritings, seeds):
    """make's steps as far as the scores, in this process, which saves each command's start-up."""
    corpus, out = folder / "corpus.txt", folder / "out"
    folder.mkdir(exist_ok=True)
    corpus.write_text(text, encoding="utf-8")
    conditions = ["base", *rewritings]
    settings = f"CORPUS={corpus}", f"OUT={out}", f"SEEDS={seeds}", f"CONDITIONS={' '.join(conditions)}"
    run("plan", "--save", "--", "all", *settings)
    run("read", corpus, "-o", out / "text/base.txt")
    run("extract-roles", corpus, "-o", out / "roles.tsv")
    run("survey", out)
    study = open_study(out)
    with threadpool_limits(1):
        for seed in study.seeds:
            for name in conditions:
                path, vectors = study.text_file(name, seed), out / f"vectors/{name}-{seed}"
                if not path.exists():
                    options = "--roles", out / "roles.tsv", "--tokens", path.with_suffix(".tokens")
                    run("rewrite", corpus, "--mode", name, *options, "-o", path)
                run("train", path, "--seed", seed, "--counts", f"{vectors}.counts", "-o", f"{vectors}.bin")
            run("score", out, *(f"{name}-{seed}" for name in conditions))
    return read_stereotype(study)


def misses_zero(estimate):
    return not estimate.low <= 0 <= estimate.high


def proof(corpora, contexts, rewritings):
    """A line for each condition, over so many corpora of the full size with five seeds each."""
    studies = []
    for seed in range(1, corpora + 1):
        with TemporaryDirectory() as folder:
            text = sample_text(seed=seed, contexts=contexts)
            studies.append(stereotype_of(text, Path(folder), rewritings, 5).effects)
    for name in studies[0]:
        slopes = [study[name].slope for study in studies]
        yield (
            f"bias in the forms{' and contexts' * contexts}, {name}: "
            f"mean slope {fmean(slope.value for slope in slopes):.3f}, "
            f"{sum(map(misses_zero, slopes))} of {corpora} intervals miss zero\n"
        )


if __name__ == "__main__":
    sys.stdout.writelines(proof(30, False, ["affix"]))
    sys.stdout.writelines(proof(3, True, ["affix", "swap"]))
