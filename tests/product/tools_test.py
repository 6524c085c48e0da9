"""The scripts in tools/. These tests do not need SCOWL."""

from pathlib import Path

import pytest

import helpers
from tools import build_words

STEMS = "cat carry hope stop tall taller tallest teach teacher mas for"
DICTIONARY = set(STEMS.split())


@pytest.mark.parametrize(
    "word", ["cats", "carries", "hoped", "stopping", "taller", "tallest"]
)
def test_inflections_are_found(word):
    assert build_words.is_inflected(word, DICTIONARY)


@pytest.mark.parametrize("word", ["teacher", "forest", "mass", "thing"])
def test_lookalikes_are_kept(word):
    assert not build_words.is_inflected(word, DICTIONARY)


def test_a_fair_word_has_one_solution_and_five_to_eight_letters():
    everyday = ["design", "fig", "mango", "umbrella", "pineapple"]
    fair = build_words.fair_words(everyday, {*everyday, "signed"})
    assert fair == ["mango", "umbrella"]


def test_a_rebuild_keeps_and_names_the_users_words(bank, capsys):
    for _ in range(2):
        build_words.extend_wordbank(bank, ["mango", "umbrella"])
        assert bank.read_bytes() == b"lemon\nmango\numbrella\n"
        assert capsys.readouterr().out.endswith(": lemon\n")


def test_the_outline_has_every_step_under_its_own_heading():
    assert helpers.run(helpers.ROOT / "tools/outline.py", cwd=".")[0] == 0
    design = Path("design.txt").read_text(encoding="utf-8").splitlines()
    comments = [line for line in design if line]
    depths = [line.index("# ") for line in comments]
    assert {line.split()[0] for line in comments} == {"#"}
    assert set(depths) == {0, 4, 8, 12}
    for above, depth, next_depth in zip(comments, depths, depths[1:]):
        assert next_depth <= depth + 4
        assert next_depth < 8 or next_depth <= depth or above.endswith(":")
    graded = helpers.WORDLE.read_text(encoding="utf-8").split("# THE EXTRAS")[0]
    lines = graded.splitlines()
    for above, line in zip(lines, lines[1:]):
        assert not line.startswith("def ") or above in comments, line
