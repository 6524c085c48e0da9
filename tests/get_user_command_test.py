"""Tasks 5 and 7: get_user_command."""

import pytest

import helpers
from jumble import get_user_command


@pytest.mark.parametrize(("typed", "command"), [("1", 1), (" 2 ", 2), ("0", 0)])
def test_a_choice_comes_back_as_an_int(typing, capsys, typed, command):
    typing(typed)
    choice = get_user_command()
    assert (choice, type(choice)) == (command, int)
    assert (
        "1. Play\n  2. Add words to the wordbank\n  0. Exit" in capsys.readouterr().out
    )


@pytest.mark.parametrize("slip", ["3", "-1", "good morning", "", "\u00b2", "12", "1.0"])
def test_anything_else_is_explained_and_asked_again(typing, capsys, slip):
    typing(slip, slip, "2")
    assert get_user_command() == 2
    assert capsys.readouterr().out.count("Type 1, 2 or 0.") == 2


@pytest.mark.parametrize("leaving", [EOFError, KeyboardInterrupt])
def test_leaving_means_exit(typing, leaving):
    typing(leaving)
    assert get_user_command() == 0


if __name__ == "__main__":
    helpers.run_as_script(__file__)
