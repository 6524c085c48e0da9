"""Task 1: select_word."""

import random
import sys
from pathlib import Path
from unittest.mock import Mock, mock_open

try:
    import pytest
except ImportError:
    sys.exit("These tests need pytest. Install it with: python -m pip install pytest")

sys.path.insert(1, str(Path(__file__).resolve().parent.parent))  # To run from tests/.
from jumble import select_word


def test_it_returns_a_word_from_the_file(tmp_path):
    bank = tmp_path / "bank.txt"
    bank.write_text("lemon\nmango\n")
    assert select_word(str(bank)) in ("lemon", "mango")


def test_it_makes_one_random_pick_among_the_distinct_words(tmp_path, monkeypatch):
    bank = tmp_path / "bank.txt"
    bank.write_text("lemon\nMango\nLemon\n")
    monkeypatch.setattr(random, "choice", Mock(return_value="mango"))
    assert select_word(bank) == "mango"
    random.choice.assert_called_once_with(["lemon", "mango"])


def test_text_can_stand_in_for_the_file(monkeypatch):
    monkeypatch.setattr("builtins.open", mock_open(read_data="apple\n"))
    assert select_word("wordbank.txt") == "apple"


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_file_that_cannot_be_opened_raises_os_error(tmp_path, name):
    with pytest.raises(OSError):
        select_word(tmp_path / name)


@pytest.mark.parametrize("text", ["", "123\n", "{\\rtf1 lemon }"])
def test_a_file_without_words_raises_value_error(tmp_path, text):
    bank = tmp_path / "bank.txt"
    bank.write_text(text)
    with pytest.raises(ValueError, match=r"bank\.txt"):
        select_word(bank)


if __name__ == "__main__":
    sys.exit(pytest.main([__file__, *sys.argv[1:]]))
