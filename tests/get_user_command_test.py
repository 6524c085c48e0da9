"""Tasks 5 and 7: get_user_command."""

import sys
from pathlib import Path
from unittest.mock import Mock

try:
    import pytest
except ImportError:
    sys.exit("These tests need pytest. Install it with: python -m pip install pytest")

sys.path.insert(1, str(Path(__file__).resolve().parent.parent))  # To run from tests/.
from jumble import get_user_command


@pytest.mark.parametrize(("typed", "command"), [("1", 1), (" 2 ", 2), ("0", 0)])
def test_a_choice_comes_back_as_an_int(monkeypatch, capsys, typed, command):
    monkeypatch.setattr("builtins.input", Mock(side_effect=[typed]))
    choice = get_user_command()
    assert (choice, type(choice)) == (command, int)
    menu = capsys.readouterr().out
    assert "1. Play\n  2. Add words to the wordbank\n  0. Exit" in menu


@pytest.mark.parametrize("slip", ["3", "-1", "good morning", "", "\u00b2", "12", "1.0"])
def test_anything_else_is_explained_and_asked_again(monkeypatch, capsys, slip):
    monkeypatch.setattr("builtins.input", Mock(side_effect=[slip, slip, "2"]))
    assert get_user_command() == 2
    assert capsys.readouterr().out.count("Type 1, 2 or 0.") == 2


@pytest.mark.parametrize("leaving", [EOFError, KeyboardInterrupt])
def test_leaving_means_exit(monkeypatch, leaving):
    monkeypatch.setattr("builtins.input", Mock(side_effect=leaving))
    assert get_user_command() == 0


if __name__ == "__main__":
    sys.exit(pytest.main([__file__, *sys.argv[1:]]))
