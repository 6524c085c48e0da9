"""The rules that build the word lists. These tests do not need SCOWL."""

import pytest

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
