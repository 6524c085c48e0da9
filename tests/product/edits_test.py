"""A learner can fix the secret or change any constant, and is shown any mistake."""

import io
import re
from pathlib import Path

import pytest

from helpers import HANGMAN, JUMBLE, MISSES, PROMPT, ROOT, WORDLE, run

JUMBLE_PY = JUMBLE / "jumble.py"
OTHER_TESTS = {"LIVES", "MOVES", "SECRET_FILE", "GUESS_FILE", "CHANCES"}
OTHER_TESTS |= {"WORDBANK_NAME", "FOLDER", "WORDBANK"}
# Whole games that show every text between them.
GAMES = {
    HANGMAN: [list("ox"), list("abcdefg")],
    WORDLE: [
        ["", "", "fakes", "s", "ab", "hello", "abcde", *MISSES],
        ["", "", "", "lemon"],
        ["x"],
    ],
    JUMBLE_PY: [["0"]],
}


def constants(script):
    """Return the names that are set above the script's first function."""
    top = script.read_text(encoding="utf-8").split("\ndef ")[0]
    return re.findall(r"(?m)^([A-Z_]+) = ", top)


@pytest.fixture
def play(typing, capsys, monkeypatch):
    """Make one edit to a copy of the script, play it, and return what it printed."""
    Path("word_list.txt").write_text("ox")
    Path("wordbank.txt").write_text("lemon")

    def edited(script, old, new, lines, options=""):
        source, count = re.subn(old, new, script.read_text(encoding="utf-8"), count=1)
        assert count == 1
        monkeypatch.setattr("sys.argv", ["game.py", *options.split()])
        unread = typing(*lines)
        exec(source, {"__name__": "__main__", "__file__": str(Path.cwd() / "game.py")})
        assert not unread
        return capsys.readouterr().out

    return edited


def setting(name, value):
    return f"(?m)^{name} = .*", f"{name} = {value!r}"


@pytest.mark.parametrize(
    ("script", "name"),
    [
        (game, name)
        for game in GAMES
        for name in constants(game)
        if name not in OTHER_TESTS
    ],
    ids=lambda value: getattr(value, "stem", value),
)
def test_each_text_can_be_changed(play, script, name):
    Path("secretWords.txt").write_text("lemon")
    edit = f"(?m)^{name} = ", f"{name} = 'Edited' + "
    assert any("Edited" in play(script, *edit, lines) for lines in GAMES[script])


@pytest.mark.parametrize("lives", [1, 5, 6, 7, 10, 20])
def test_the_figure_is_complete_exactly_at_the_last_life(play, lives):
    screens = play(HANGMAN, *setting("LIVES", lives), "z" * lives).split(PROMPT)
    complete = ["  |  / \\\n" in screen for screen in screens]
    assert complete == [False] * lives + [True]
    assert "\n0 lives left" in screens[-1]
    assert screens[-1].endswith("Sorry, you lose.\n")


@pytest.mark.parametrize("pick", [r"random.choice\(words\)", r"pick_word\(\)(?=\))"])
def test_hangmans_word_may_be_fixed_with_capitals(play, pick):
    out = play(HANGMAN, pick, '"Python"', "python")
    assert out.endswith("The word was: python\nCongratulations you win!\n")


@pytest.mark.parametrize("moves", [2, 8])
def test_wordle_follows_its_moves(play, moves):
    lines = ["?", *["fetid"] * moves]
    out = play(WORDLE, *setting("MOVES", moves), lines, "--daily 2026-12-25")
    assert f"find the secret word in {moves} guesses" in out
    assert f"\nWordle 2026-12-25 X/{moves} (with help)\n" in out
    assert "six" not in out


@pytest.mark.parametrize("name", ["SECRET_FILE", "GUESS_FILE"])
def test_wordles_files_can_be_renamed(play, name):
    Path("mine.txt").write_text("abcde")
    out = play(WORDLE, *setting(name, "mine.txt"), ["", "", "abcde", "abcde"])
    assert "There are 1 words in mine.txt" in out
    assert "you got it" in out


@pytest.mark.parametrize("secret", ["fakes", "FAKES", "fzkqs"])
@pytest.mark.parametrize(
    ("old", "first"),
    [(r"random.choice\(secrets\)", [""]), (r"ask_secret\(dictionary\)", [])],
)
def test_a_fixed_secret_plays_with_true_hints(play, secret, old, first):
    Path("secretWords.txt").write_text("lemon")
    Path("guessWords.txt").write_text("fakes fetid")
    lines = ["", "", *first, "?", "lemon", "fetid", "?", secret]
    out = play(WORDLE, old, repr(secret), lines, "--review")
    count = 4 if secret == "fzkqs" else 3
    assert f"1. Guess:   Words that still fit: {count}. " in out
    assert f"3. Guess:   Words that still fit: 1. Try: {secret.lower()}\n" in out
    assert f"you got it!\n\n1. lemon  words possible:    {count} -> " in out


def test_the_plain_wordles_secret_may_be_fixed_as_any_word(play):
    run(ROOT / "tools/plain_wordle.py", cwd=".")
    out = play(Path("main.py"), r"random.choice\(secrets\)", '"FZKQS"', ["", "fzkqs"])
    assert out.endswith("you got it!\nDone\n")


@pytest.mark.parametrize("chances", [1, 8])
def test_jumble_follows_its_chances(play, chances):
    out = play(JUMBLE_PY, *setting("CHANCES", chances), ["1", *"z" * chances, "0"])
    assert re.findall(r"(\d) chances? left", out) == list("87654321"[-chances:])
    assert "you lose" in out


def test_a_third_choice_on_the_menu_runs_neither_of_the_others(play):
    out = play(JUMBLE_PY, '"2", "0"', '"2", "3", "0"', ["3", "0"])
    assert re.findall("Your choice: (.*)", out) == ["", "Goodbye!"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WORDBANK_NAME", "own/wordbank.txt"),
        ("WORDBANK", "own/wordbank.txt"),
        ("FOLDER", "own"),
    ],
)
def test_jumbles_wordbank_can_be_moved(play, name, value):
    Path("own").mkdir()
    Path("own/wordbank.txt").write_text("mango")
    assert "you win" in play(JUMBLE_PY, *setting(name, value), ["1", "mango", "0"])


@pytest.mark.parametrize(
    ("mistake", "error"),
    [
        ('int("abc")', ValueError),
        ('open("typo.txt")', FileNotFoundError),
        ('with open(os.devnull) as file: file.write("a")', OSError),
        ("raise NotImplementedError", NotImplementedError),
    ],
)
@pytest.mark.parametrize(
    ("game", "functions", "lines"),
    [
        (HANGMAN, "play pick_word find_words", []),
        (WORDLE, "play load_words find_words", ["", "", ""]),
        ("main.py", "play load_words find_words", ["", "", ""]),
        (JUMBLE_PY, "play select_word load_wordbank find_words", ["1"]),
        (JUMBLE_PY, "add_word refresh word_problem save", ["2", "fig"]),
    ],
    ids=["hangman", "wordle", "plain wordle", "a round of jumble", "adding a word"],
)
def test_a_mistake_keeps_its_traceback(play, game, functions, lines, mistake, error):
    Path("secretWords.txt").write_text("lemon")
    run(ROOT / "tools/plain_wordle.py", cwd=".")
    for function in functions.split():
        heading = rf"(?s)(def {function}\(.*?:\n)"
        with pytest.raises(error) as raised:
            play(Path(game), heading, rf"\1    {mistake}\n", lines)
        assert raised.traceback[-1].name == function


@pytest.mark.parametrize(
    ("old", "new", "lines"),
    [('"ab"', '"rb"', ["2", "fig"]), ("filepath, enc", 'filepath, "a", enc', ["1"])],
)
def test_a_wordbank_opened_in_the_wrong_mode_keeps_its_traceback(play, old, new, lines):
    with pytest.raises(io.UnsupportedOperation):
        play(JUMBLE_PY, old, new, lines)
