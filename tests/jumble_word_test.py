"""Task 2: jumble_word."""

import random
import sys
from pathlib import Path

try:
    import pytest
except ImportError:
    sys.exit("These tests need pytest. Install it with: python -m pip install pytest")

sys.path.insert(1, str(Path(__file__).resolve().parent.parent))  # To run from tests/.
from jumble import jumble_word


def test_it_shuffles_the_letters():
    assert sorted(jumble_word("design")) == sorted("design")
    assert jumble_word("design") != "design"


def test_the_order_comes_from_random(monkeypatch):
    monkeypatch.setattr(random, "shuffle", list.reverse)
    assert jumble_word("design") == "ngised"


@pytest.mark.parametrize("shuffle", [random.Random(2).shuffle, lambda letters: None])
def test_the_same_letters_in_another_order(monkeypatch, shuffle):
    monkeypatch.setattr(random, "shuffle", shuffle)
    rng = random.Random(3)
    for _ in range(500):
        word = "".join(rng.choices("abc", k=rng.randint(2, 6)))
        jumbled = jumble_word(word)
        assert sorted(jumbled) == sorted(word)
        assert (jumbled != word) == (len(set(word)) > 1)


@pytest.mark.parametrize("word", ["", "a", "aaa"])
def test_a_word_with_one_order_comes_back(word):
    assert jumble_word(word) == word


def test_an_accent_stays_on_its_letter():
    assert sorted(jumble_word("cafe\u0301")) == sorted("caf\u00e9")


if __name__ == "__main__":
    sys.exit(pytest.main([__file__, *sys.argv[1:]]))
