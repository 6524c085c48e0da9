"""What our Jumble functions do beyond their tasks. add_word has a file of its own."""

import random
from unittest.mock import Mock

import pytest

from jumble import (
    add_word,
    check_answer,
    get_user_command,
    jumble_word,
    play,
    select_word,
)


@pytest.mark.parametrize("function", [select_word, play, add_word])
@pytest.mark.parametrize("name", ["no folder/missing.txt", "."])
def test_a_file_that_cannot_be_opened_raises_os_error(typing, capsys, function, name):
    typing("fig", "")
    with pytest.raises(OSError):
        function(name)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("function", [select_word, play])
@pytest.mark.parametrize("text", ["", "123\n", "{\\rtf1 lemon }", "a,b\nc,d"])
def test_a_file_without_words_raises_value_error(bank, function, text):
    bank.write_text(text)
    with pytest.raises(ValueError, match=r"bank\.txt"):
        function(bank)


@pytest.mark.parametrize("leaving", [EOFError, KeyboardInterrupt])
def test_the_three_that_ask_raise_when_the_player_leaves(bank, typing, leaving):
    for ask in get_user_command, lambda: play(bank), lambda: add_word(bank):
        typing(leaving)
        with pytest.raises(leaving):
            ask()


@pytest.mark.parametrize("shuffle", [random.Random(2).shuffle, lambda letters: None])
def test_jumble_word_gives_the_same_letters_in_another_order(monkeypatch, shuffle):
    monkeypatch.setattr(random, "shuffle", shuffle)
    rng = random.Random(3)
    for _ in range(500):
        word = "".join(rng.choices("abc", k=rng.randint(0, 6)))
        jumbled = jumble_word(word)
        assert sorted(jumbled) == sorted(word)
        assert (jumbled != word) == (len(set(word)) > 1)


def test_an_accent_stays_on_its_letter():
    assert sorted(jumble_word("cafe\u0301")) == sorted("caf\u00e9")


@pytest.mark.parametrize(
    ("word", "answer"),
    [("Design\n", " dESIGN\t"), ("caf\u00e9", "CAFE\u0301"), ("kedi", "KED\u0130")],
)
def test_a_right_answer_is_true_and_silent(capsys, word, answer):
    assert check_answer(word, answer) is True
    assert capsys.readouterr().out == ""


def test_a_wrong_answer_is_false_with_a_hint_in_lower_case(capsys):
    assert check_answer("DEsign", "deSIng") is False
    hint = "  Right and in place:  d e s i _ _\n  Wrong for its place: _ _ _ _ n g\n"
    assert capsys.readouterr().out == hint


def test_an_empty_answer_is_false_with_the_words_length(capsys):
    assert check_answer("ox", "") is False
    assert capsys.readouterr().out == (
        "  Right and in place:  _ _\n  Wrong for its place: _ _\n"
        "  The word's length is 2; yours is 0.\n"
    )


@pytest.fixture
def game(bank, picks, monkeypatch, capsys):
    """Play a round of "decimal" with the given answers; return what it printed."""
    bank.write_text("lemon\nmedical\ndeclaimed\ndecimal\n")
    monkeypatch.setattr(random, "shuffle", list.reverse)

    def round_of(*answers):
        monkeypatch.setattr("builtins.input", Mock(side_effect=answers))
        assert play(bank) is None
        assert input.call_count == len(answers)
        return capsys.readouterr().out

    return round_of


@pytest.mark.parametrize(
    ("free", "reply"),
    [(" ", "Type a word"), ("Medical", "Good word"), ("dc\x1b[De", "type it again")],
)
def test_free_answers_cost_no_chance(game, free, reply):
    out = game(*[free] * 6, "decimal")
    assert out.count(reply) == 6
    assert out.count("5 chances left") == 7


def test_a_question_mark_gives_up(game):
    out = game("wrong", " ? ")
    assert out.startswith("Type ? to give up")
    assert out.endswith("(4 chances left)\nYou gave up. The word was decimal.\n")


@pytest.mark.parametrize("near", ["claimed", "declaimed", "decimal?", "?d", "??", "0"])
def test_a_wrong_answer_costs_a_chance_each_time(game, near):
    assert "(3 chances left)\nCorrect" in game(near, near, "decimal")


@pytest.mark.parametrize(
    ("word", "answer", "wins"),
    [
        ("caf\u00e9", "CAFE", True),
        ("cafe", "caf\u00e9", True),
        ("crepe", "cre\u0302pe", True),
        ("\u03bf\u03b4\u03cc\u03c2", "\u03bf\u03b4\u03bf\u03c3", True),
        ("caf\u00e9", "caf", False),
        ("\ud55c\uae00", "\ud558\uadf8", False),
    ],
)
def test_a_round_forgives_accents_but_check_answer_does_not(
    bank, typing, capsys, word, answer, wins
):
    bank.write_text(word, encoding="utf-8")
    typing(answer, "?")
    play(bank)
    assert (f"you win! The word was {word}." in capsys.readouterr().out) == wins
    assert check_answer(word, answer) is False


def test_the_hint_and_the_free_try_forgive_accents(bank, typing, capsys, picks):
    bank.write_text("fac\u00e9\ncaf\u00e9", encoding="utf-8")
    typing("face", "cfae", "?")
    play(bank)
    out = capsys.readouterr().out
    assert "That try was free" in out
    assert "Right and in place:  c _ _ \u00e9\n" in out


@pytest.mark.parametrize("slip", ["3", "-1", "good morning", "", "\u00b2", "12", "1.0"])
def test_a_slip_at_the_menu_is_explained_and_asked_again(monkeypatch, capsys, slip):
    monkeypatch.setattr("builtins.input", Mock(side_effect=[slip, slip, "2"]))
    assert get_user_command() == 2
    assert capsys.readouterr().out.count("Type 1, 2 or 0.") == 2
