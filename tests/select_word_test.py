"""Task 1: select_word. More forms of file are in word_files_test.py."""

from pathlib import Path
from unittest.mock import mock_open, patch

import pytest

import helpers
from jumble import select_word


@pytest.mark.parametrize("kind", [str, Path])
def test_one_pick_over_the_distinct_words(bank, picks, kind):
    bank.write_text("lemon\nMango\nLemon\n")
    assert select_word(kind(bank)) == "mango"
    assert picks == [["lemon", "mango"]]


def test_text_can_stand_in_for_the_file():
    with patch("builtins.open", mock_open(read_data="apple\n")):
        assert select_word("wordbank.txt") == "apple"


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_file_that_cannot_be_opened_raises_os_error(name):
    with pytest.raises(OSError):
        select_word(name)


@pytest.mark.parametrize("data", [b"", b"123\n", b"{\\rtf1 lemon }"])
def test_a_file_without_words_raises_value_error(bank, data):
    bank.write_bytes(data)
    with pytest.raises(ValueError, match=r"bank\.txt"):
        select_word(bank)


if __name__ == "__main__":
    helpers.run_as_script(__file__)
