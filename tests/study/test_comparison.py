import itertools

import numpy as np
import pytest
from scipy import stats

import ggs as library
from ggs.study.comparison import compare
from ggs.study.scores import Score, ScoredWord, lines
from ggs.support import statistics
from ggs.support.errors import GgsError

CONTRACT = ["gender", "first", "second", "n", "median_first", "median_second", "change", "p", "p_adjusted"]


@pytest.fixture
def scores(tmp_path):
    """`scores("base", male=[...], female=[...])` writes a table and returns the argument that names it."""
    numbers = itertools.count()

    def write(name, header="word\tgender\ttoken\tcount\tripa", **genders):
        path = tmp_path / f"{name}-{next(numbers)}.tsv"
        rows = [
            f"{gender}{index}\t{gender}\tx\t\t{value}"
            for gender, values in genders.items()
            for index, value in enumerate(values)
        ]
        path.write_text("\n".join([header, *rows]) + "\n")
        return f"{name}={path}"

    return write


def seeds(scores, name, medians):
    return [scores(name, male=[median - 1, median, median + 2]) for median in medians]


def numbers(row, columns):
    return [float(row[column]) for column in columns.split()]


def test_one_run_each_gives_the_papers_statistics(ggs, scores):
    a, b, c, d = np.random.default_rng(1).normal([[-0.3], [0.1], [0.2], [0.5]], 0.4, (4, 80))
    male, female = ggs("compare", scores("base", male=a, female=c), scores("affix", male=b, female=d)).rows
    assert list(male)[:9] == CONTRACT
    assert "nouns_first" not in male
    for row, gender, x, y in [(male, "male", a, b), (female, "female", c, d)]:
        p = stats.wilcoxon(x, y).pvalue
        assert [row[column] for column in [*CONTRACT[:4], "test"]] == [
            gender,
            "base",
            "affix",
            "80",
            "wilcoxon",
        ]
        assert numbers(row, "median_first median_second change") == pytest.approx(
            [np.median(x), np.median(y), abs(np.median(x)) - abs(np.median(y))]
        )
        assert numbers(row, "p p_adjusted p_wilcoxon p_shapiro_first p_shapiro_second") == pytest.approx(
            [p, 2 * p, p, stats.shapiro(x).pvalue, stats.shapiro(y).pvalue], rel=1e-8, abs=0
        )
        assert row["change_low"] == row["noise"] == ""


def test_the_bonferroni_factor_can_be_given_and_p_stays_below_one(ggs, scores):
    # All six words rise, which 2 of the 64 patterns of signs match.
    files = scores("a", male=[0] * 6), scores("b", male=[1, 2, 3, 4, 5, 6])
    assert numbers(ggs("compare", *files, "--tests", 18).rows[0], "p p_adjusted") == [2 / 64, 36 / 64]
    assert ggs("compare", *files, "--tests", 40).rows[0]["p_adjusted"] == "1"


def test_words_are_matched_by_name_and_those_left_out_are_counted(ggs, tmp_path):
    (tmp_path / "a").write_text("word\tgender\tripa\nArzt\tmale\t1\nKoch\tmale\t3\nWirt\tmale\t90\n")
    (tmp_path / "b").write_text("word\tgender\tripa\nKoch\tmale\t3\nArzt\tmale\t1\nKöchin\tfemale\t7\n")
    result = ggs("compare", f"a={tmp_path}/a", f"b={tmp_path}/b")
    assert [numbers(row, "n median_first median_second p") for row in result.rows] == [[2, 2, 2, 1]]
    assert "left out 1 of 3 male role nouns" in result.err
    assert "Warning: a against b: left out 1 of 1 female role nouns" in result.err


def test_forms_that_the_original_never_used_can_be_left_out(ggs, scores):
    files = scores("base", female=[1]), scores("affix", female=[2, 8, 9]), scores("token", female=[3, 8, 9])
    assert numbers(ggs("compare", *files).rows[2], "n median_first") == [3, 8]
    result = ggs("compare", *files, "--words-of", "base")
    assert numbers(result.rows[2], "n median_first") == [1, 2]
    assert "Left out 2 words that base does not have" in result.err


def test_seeds_are_the_unit_of_welchs_test(ggs, scores):
    a, b = [-0.5, -0.4, -0.6, -0.45, -0.55], [-0.1, -0.45, -0.2, -0.3]
    (row,) = ggs("compare", *seeds(scores, "base", a), *seeds(scores, "affix", b), "--tests", 2).rows
    welch = stats.ttest_ind(b, a, equal_var=False)
    assert (row["test"], row["seeds_first"], row["seeds_second"]) == ("welch", "5", "4")
    assert numbers(row, "median_first median_second change shift") == pytest.approx(
        [-0.5, -0.2625, 0.2375, 0.2375]
    )
    assert numbers(row, "p p_adjusted") == pytest.approx([welch.pvalue, 2 * welch.pvalue])
    assert numbers(row, "shift_low shift_high") == pytest.approx(welch.confidence_interval())
    assert numbers(row, "change_low change_high") == pytest.approx(welch.confidence_interval())
    assert numbers(row, "change_agree shift_agree") == [3, 3]
    assert float(row["noise"]) == pytest.approx((1.0 + 1.15) / (10 + 6))
    assert float(row["p_wilcoxon"]) == 0.25  # three words of the first seed, all rising


def test_only_conditions_that_share_a_run_are_paired(ggs, scores):
    medians = {"base": [0.5, 0.9, 0.2], "hsr": [0.4, 0.79, 0.11], "affix": [0.1, 0.3, 0.4]}
    files = [file for name, values in medians.items() for file in seeds(scores, name, values)]
    rows = ggs("compare", *files, "--paired", "base,hsr").rows
    paired = stats.ttest_rel(medians["base"], medians["hsr"])
    assert [row["test"] for row in rows] == ["paired", "welch", "welch"]
    assert numbers(rows[0], "p change_low change_high") == pytest.approx(
        [paired.pvalue, *paired.confidence_interval()]
    )


def test_a_swing_across_zero_is_a_shift_but_no_change(ggs, scores):
    files = *seeds(scores, "base", [-0.3, -0.31, -0.29]), *seeds(scores, "token", [0.3, 0.32, 0.28])
    (row,) = ggs("compare", *files).rows
    assert float(row["p_adjusted"]) < 0.001
    assert numbers(row, "shift change change_p_adjusted") == pytest.approx([0.6, 0, 1], abs=1e-9)
    assert float(row["change_low"]) < 0 < float(row["change_high"])


@pytest.mark.parametrize(
    ("a", "b"), [([0.1, 0.1, 0.1], [0.2, 0.2, 0.2]), ([0.1], [0.2, 0.3]), ([1, 1, 2], [5, 6, 7])]
)
def test_copies_of_a_run_and_a_lone_run_prove_nothing(ggs, scores, a, b):
    result = ggs("compare", *seeds(scores, "a", a), *seeds(scores, "b", b))
    assert result.rows[0]["p"] == result.rows[0]["p_adjusted"] == ""
    assert "No p for a against b" in result.err


def test_analogies_also_give_the_mean_nouns_and_roles(ggs, tmp_path, scores):
    header = "word\tgender\tripa\tnouns\troles\n"
    (tmp_path / "a").write_text(header + "Arzt\tmale\t1\t4\t1\nKoch\tmale\t3\t7\t2\n")
    (tmp_path / "b").write_text(header + "Arzt\tmale\t2\t10\t9\nKoch\tmale\t5\t8\t8\n")
    (row,) = ggs("compare", f"a={tmp_path}/a", f"b={tmp_path}/b").rows
    assert numbers(row, "nouns_first nouns_second roles_first roles_second") == [5.5, 9, 1.5, 8.5]
    assert "each kind apart" in ggs("compare", f"a={tmp_path}/a", scores("b", male=[1]), code=1).err


def test_box_plots_are_written_in_each_format_with_the_same_bytes_each_time(ggs, scores, tmp_path):
    files = *seeds(scores, "base", [0.1, 0.2]), *seeds(scores, "$<a>$", [0.3, 0.5])
    ggs("compare", *files, *(f"--plot={tmp_path}/{name}" for name in ["a.svg", "b.svg", "a.pdf"]))
    assert "$&lt;a&gt;$" in (tmp_path / "a.svg").read_text()
    assert (tmp_path / "a.svg").read_bytes() == (tmp_path / "b.svg").read_bytes()
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Arzt\tmale\tnan", 'line 2: expected a number in column ripa, found "nan"'),
        ("Arzt\tm\t1", 'line 2: expected male, female or nothing as the gender, found "m"'),
        ("Arzt\tmale\t1\nArzt\tmale\t2", 'line 3: "Arzt" has a row already'),
        ("", "has no scores"),
        ("Arzt\tmale\t1", "no two conditions have a word in common"),
    ],
)
def test_bad_scores_get_a_message_and_leave_the_output_whole(ggs, scores, tmp_path, rows, message):
    (tmp_path / "bad").write_text(f"word\tgender\tripa\n{rows}\n")
    (tmp_path / "out").write_text("old")
    assert (
        message
        in ggs("compare", scores("a", male=[1]), f"b={tmp_path}/bad", "-o", tmp_path / "out", code=1).err
    )
    assert (tmp_path / "out").read_text() == "old"


def test_wrong_usage_says_what_to_type(ggs, scores):
    a, b = scores("a", male=[1]), scores("b", male=[2])
    assert "NAME=FILE" in ggs("compare", a, "b.tsv", code=2).err
    assert "at least two conditions" in ggs("compare", a, a, code=2).err
    assert "the conditions are a, b" in ggs("compare", a, b, "--paired", "a,c", code=2).err
    assert "a has 2 seeds, b has 1 seed" in ggs("compare", a, a, b, "--paired", "a,b", code=2).err


def simulated_study(random, shift):
    """Four conditions of five runs. As on real text, a run moves all its words together (deviation 0.04)."""
    words = [ScoredWord(str(index), gender) for gender in ("male", "female") for index in range(30)]
    leanings = random.normal(0.2, 0.3, len(words))

    def run(centre):
        scores = leanings + centre + random.normal(0, 0.04) + random.normal(0, 0.03, len(words))
        return dict(zip(words, map(Score, scores), strict=True))

    return {
        name: [run(centre) for _ in range(5)] for name, centre in zip("abcd", [0, 0, 0, shift], strict=True)
    }


def test_noise_alone_gives_at_most_five_percent_false_alarms_where_the_papers_test_gives_many():
    random = np.random.default_rng(1)
    studies = [compare(simulated_study(random, shift=0)) for _ in range(100)]
    assert np.mean([any(row.p_adjusted < 0.05 for row in rows) for rows in studies]) <= 0.05
    assert np.mean([any(row.change_p_adjusted < 0.05 for row in rows) for rows in studies]) <= 0.05
    assert np.mean([any(row.p_wilcoxon * len(rows) < 0.05 for row in rows) for rows in studies]) > 0.9


def test_five_seeds_find_a_real_shift_after_adjustment_over_the_whole_study():
    random = np.random.default_rng(2)
    studies = [compare(simulated_study(random, shift=0.25), tests=32) for _ in range(20)]
    assert np.mean([row.p_adjusted < 0.05 for rows in studies for row in rows if row.second == "d"]) > 0.9


@pytest.mark.parametrize("paired", [False, True])
@pytest.mark.parametrize("means", [(0, 0), (-1, 0), (-1, 0.1), (-1, 1)])
def test_the_interval_of_the_change_holds_the_truth_also_near_zero(means, paired):
    random = np.random.default_rng(3)
    runs = random.normal(means, 0.2, (500, 5, 2)) + paired * random.normal(0, 0.2, (500, 5, 1))
    estimates = [statistics.towards_zero(*study.T, paired) for study in runs]
    truth = abs(means[0]) - abs(means[1])
    assert np.mean([estimate.low <= truth <= estimate.high for estimate in estimates]) > 0.92


def test_only_planned_contrasts_count_for_the_adjustment(ggs, scores):
    medians = {"base": [0.1, 0.2], "affix": [3, 3.1], "token": [6, 6.1]}
    rows = ggs(
        "compare", "--planned=base", *(f for name in medians for f in seeds(scores, name, medians[name]))
    ).rows
    assert [(row["first"], row["tests"]) for row in rows] == [("base", "2"), ("base", "2"), ("affix", "3")]
    assert [float(row["p_adjusted"]) / float(row["p"]) for row in rows] == pytest.approx([2, 2, 3])


@pytest.mark.parametrize(("paired", "n"), [(True, 2), (True, 5), (False, 2), (False, 5)])
def test_the_detectable_shift_is_found_four_times_in_five(ggs, scores, paired, n):
    a = np.arange(n) / 100
    b = a[::-1] + 1
    files = *seeds(scores, "a", a), *seeds(scores, "b", b)
    [row] = ggs("compare", "--tests=18", *files, *["--paired=a,b"] * paired).rows
    shift, (x, y) = float(row["detectable"]), np.random.default_rng(4).normal(size=(2, n, 40_000))
    if paired:
        p = stats.ttest_1samp(shift + x * np.std(b - a, ddof=1), 0).pvalue
    else:
        p = stats.ttest_ind(shift + x * a.std(ddof=1), y * a.std(ddof=1)).pvalue
    assert np.mean(p * 18 < 0.05) == pytest.approx(0.8, abs=0.007)


def test_scores_along_different_directions_are_not_compared(ggs, scores):
    header = "word\tgender\ttoken\tcount\tripa\tdirection"
    paper, balanced = (scores("a", header, male=[f"1\t{name}"]) for name in ("paper", "balanced"))
    other = scores("b", header, male=["2\tbalanced"])
    assert "Warning" not in ggs("compare", balanced, other).err
    for files in [paper, other], [paper, balanced, other]:
        assert 'a has scores along "paper" and b has' in ggs("compare", *files, code=1).err
    assert "old does not name its direction" in ggs("compare", scores("old", male=[1]), other).err
    row = {"word": "Arzt", "gender": "male", "ripa": 1}
    with pytest.raises(GgsError, match="same --direction"):
        library.compare_scores({name: [[row | {"direction": name}]] for name in ("paper", "balanced")})


def test_same_words_gives_a_condition_one_median_in_all_rows(ggs, scores):
    files = (
        scores("base", male=[1, 2, 9, 9, 9]),
        scores("affix", male=[3, 4, 5]),
        scores("token", male=[0] * 5),
    )
    assert [row["median_first"] for row in ggs("compare", *files).rows[:2]] == ["2", "9"]
    outcome = ggs("compare", "--same-words", *files)
    assert [row["median_first"] for row in outcome.rows[:2]] == ["2", "2"]
    assert "Left out 2 words that not every run has" in outcome.err


def test_a_table_of_medians_repeats_base_wherever_its_words_differ():
    def run(*values):
        return [{ScoredWord(str(index), "male"): Score(value) for index, value in enumerate(values)}]

    conditions = {
        "base": run(1, 2, 9, 9, 9),
        "affix": run(3, 4, 5),
        "token": run(8, 8, 8, 8, 8),
        "hsr": run(*[7] * 5),
    }
    assert [(line.name, *line.medians()) for line in lines(conditions)["male"]] == [
        ("base", 2),
        ("affix", 4),
        ("base", 9),
        ("token", 8),
        ("hsr", 7),
    ]
