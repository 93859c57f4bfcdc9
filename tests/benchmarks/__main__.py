"""Measure ggs against its peers, and print a Markdown table."""

import argparse
import os
import platform
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.benchmarks import corpora, postings, rewriting, study, training, vectors
from tests.benchmarks.inputs import Inputs
from tests.benchmarks.measuring import Row, output, script

BENCHMARKS = {
    "cbow": training.cbow,
    "neighbours": training.neighbours,
    "similarity": training.similarity,
    "skipgram": training.skipgram,
    "size-300": training.size_300,
    "two-workers": training.two_workers,
    "train-memory": training.memory,
    "affix": rewriting.affix,
    "extract-roles": rewriting.extract_roles,
    "inclusive": rewriting.inclusive,
    "judge": rewriting.judge,
    "folder": rewriting.folder,
    "rewrite-memory": rewriting.memory,
    "postings": postings.growth,
    "corpora": corpora.speed,
    "corpora-memory": corpora.memory,
    "load": vectors.load,
    "matrix-memory": vectors.memory,
    "weat": vectors.weat,
    "eval-all": vectors.eval_all,
    "study": study.eltec,
    "sample": study.sample,
    "help": vectors.start_up,
}
AVX2 = {  # for numba, the BLAS of gensim and numpy, the encoder's two libraries, and numpy itself
    "NUMBA_CPU_NAME": "haswell",
    "NUMBA_CPU_FEATURES": "+avx,+avx2,+fma,+bmi,+bmi2",
    "OPENBLAS_CORETYPE": "Haswell",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "NPY_ENABLE_CPU_FEATURES": "X86_V3",
}


def arguments():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)}")
    parser.add_argument("--shrink", type=int, default=1, metavar="N", help="a trial, on 1/N of each input")
    parser.add_argument("--avx2", action="store_true", help="keep both sides from any wider instructions")
    given = parser.parse_args()
    os.environ.update(AVX2 if given.avx2 else {})
    if unknown := [name for name in given.names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark {unknown[0]}. Choose from {', '.join(BENCHMARKS)}.")
    if given.shrink < 1:
        parser.error("--shrink must be at least 1.")
    return given.names or list(BENCHMARKS), given.shrink


def describe_machine():
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    models = [line.partition(": ")[2] for line in lines if line.startswith("model name")]
    versions = ", ".join(f"{name} {version(name)}" for name in ("gensim", "spacy", "numba", "numpy"))
    processor = models[0] if models else platform.machine()
    machine = (
        f"{processor} with {output(script('helpers.vector_instructions')).strip()}, {os.cpu_count()} cores"
    )
    return f"{machine}; Python {platform.python_version()}, {versions}."


def print_row(cells):
    print("|", " | ".join(cells), "|", flush=True)


def main():
    names, shrink = arguments()
    data = Path(os.environ.get("GGS_DATA", Path(__file__).resolve().parents[3] / "shared" / "data"))
    if not data.is_dir():
        sys.exit(f"There is no data in {data}. Set GGS_DATA.")
    print(describe_machine(), *[f"A trial on 1/{shrink} of each input."] * (shrink > 1), end="\n\n")
    print_row(field.replace("_", " ") for field in Row._fields)
    print_row("---" for _ in Row._fields)
    with tempfile.TemporaryDirectory(prefix="ggs-bench-") as folder:
        inputs = Inputs(data.resolve(), Path(folder), shrink)
        for name in names:
            for row in BENCHMARKS[name](inputs):
                print_row(row)


if __name__ == "__main__":
    main()
