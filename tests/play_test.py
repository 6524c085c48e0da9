"""Tasks 6 and 8: play() or play(filepath) runs a round, with five chances."""

import ast
import contextlib
import inspect
import io
import random
import re
import sys
import traceback
from pathlib import Path
from unittest.mock import patch

try:
    import pytest
except ImportError:
    sys.exit("These tests need pytest. Install it with: python -m pip install pytest")

WORDBANK = "wordbank.txt"  # A guess: the file that play() reads if it is given none.
WORD, OTHER = "jukebox", "vampire"
WRONG = ["lantern", "dolphin", "cabinet", "whistle", "mustard"]


def play(*answers, words=(WORD,), seed=1):
    """Return what a round printed before, between and after the answers it took."""
    Path(WORDBANK).write_text("\n".join(words) + "\n")
    function = load("play")
    wanted = inspect.signature(function).parameters.values()
    arguments = [WORDBANK] if any(p.default is p.empty for p in wanted) else []
    random.seed(seed)
    advice = "End the round at a right answer, or at the fifth wrong one."
    _, screens = call(function, *arguments, typed=answers, too_many=advice)
    check(len(screens) > 1, "Ask for the player's answer with input.")
    return [screen.lower() for screen in screens]


def shows_letters(screen, word):
    """Return whether the word's letters stand together, spaced or not, in any order."""
    letters = re.sub("[^a-z]", "", screen)
    runs = [letters[start : start + len(word)] for start in range(len(letters))]
    return sorted(word) in map(sorted, runs)


def lines(*screens):
    """Return the different lines on the screens, without their numbers."""
    return set(re.sub(r"\d", "", "\n".join(screens)).splitlines()) - {""}


def test_task_6_shows_a_jumbled_word():
    puzzles = [play(WORD, seed=seed)[0] for seed in range(3)]
    check(shows_letters(puzzles[0], WORD), "Show the jumbled word before you ask.")
    check(any(WORD not in text for text in puzzles), "Jumble the word that you show.")


def test_task_6_says_whether_the_answer_is_right():
    right = play(WORD)[1].replace(WORD, "")
    wrong = play(*WRONG, WORD)[1].replace(WORD, "").replace(WRONG[0], "")
    check(right.strip(), "Tell the player when their answer is right.")
    check(wrong.strip(), "Tell the player when their answer is wrong.")
    check(right != wrong, "Say one thing for the original word, and another if not.")
    _, reply, *more = play(WORD.upper(), WORD)
    check(reply.replace(WORD, "") != wrong and not more, "Accept capitals too.")


def test_task_6_checks_the_word_that_it_showed():
    for seed in range(12):
        screens = play(WORD, OTHER, *WRONG, words=[WORD, OTHER], seed=seed)
        if shows_letters(screens[0], WORD):
            check(
                len(screens) == 2 and OTHER not in screens[1],
                "Select one word for the round, and check the answer against that.",
            )


def test_task_8_gives_five_chances():
    asked = len(play(*WRONG, WORD)) - 1
    check(asked == 5, f"Give the player exactly 5 chances: you gave {asked}.")


def test_task_8_ends_at_a_right_answer():
    for misses in range(5):
        asked = len(play(*WRONG[:misses], WORD)) - 1
        check(asked == misses + 1, f"Ask again after wrong answer number {asked}.")


def test_task_8_keeps_the_same_word():
    for seed in range(6):
        screens = play(*WRONG, words=[WORD, OTHER], seed=seed)
        shown = [
            word for word in (WORD, OTHER) if shows_letters("".join(screens), word)
        ]
        check(len(shown) < 2, "Select the word once, before the first chance.")


def test_task_8_declares_a_loss_only_after_five_wrong_answers():
    # The loss is whatever follows a fifth miss, but neither an earlier one nor a win.
    loss = lines(play(*WRONG)[-1])
    loss -= lines(*play(*reversed(WRONG))[:-1], play(WORD)[-1])
    check(loss, "Say that the player loses after 5 wrong answers, and only then.")
    last_chance = lines(play(*WRONG[:4], WORD)[-1])
    check(loss - last_chance, "Let a right answer on the fifth chance win.")


# The rest runs your code. It is the same in all six files, so that each works alone.

HERE = Path(__file__).resolve().parent
TURNS = []
pytestmark = pytest.mark.filterwarnings("ignore")


@pytest.fixture(autouse=True)
def spare_folder(tmp_path, monkeypatch):
    """Work in a spare folder, so that your own wordbank is never touched."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path, str(HERE.parent)])
    Path("wordbank.txt").write_text("jukebox\n")
    random.seed(1)


def check(condition, advice):
    if not condition:
        pytest.fail(advice, pytrace=False)


def load(name):
    """Return a function of jumble.py, which is made to think it is in that folder."""
    places = [HERE / "jumble.py", HERE / "../jumble.py", HERE / "../jumble/jumble.py"]
    scripts = [place.resolve() for place in places if place.is_file()]
    check(scripts, "Put jumble.py beside this file, or one folder up.")
    names = {"__name__": "jumble", "__file__": str(Path.cwd() / "jumble.py")}

    def run_script():
        code = ast.parse(scripts[0].read_bytes(), scripts[0])
        for loop in ast.walk(code):  # Count each loop's turns, to stop an endless one.
            if isinstance(loop, (ast.For, ast.While)):
                count = ast.parse("\n" * (loop.lineno - 1) + "count_turn()")
                loop.body[:0] = count.body
        names["count_turn"] = count_turn
        exec(compile(code, scripts[0], "exec"), names)

    call(run_script, too_many='Start the menu only under `if __name__ == "__main__":`.')
    check(callable(names.get(name)), f"Write the function {name} in jumble.py.")
    return names[name]


def count_turn():
    TURNS.append(1)
    if len(TURNS) > 10_000:
        raise TimeoutError("this loop never ends")


def call(function, *arguments, typed=(), too_many="Do not call input in this task."):
    """Return the function's result, and what it printed before and after each input."""
    waiting, crash = list(typed), ""
    output = io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
    TURNS.clear()

    def fake_input(prompt=""):
        print(prompt, end="\0")
        if not waiting:
            raise EOFError
        return waiting.pop(0)

    with patch("builtins.input", fake_input), contextlib.redirect_stdout(output):
        try:
            result = function(*arguments)
        except (Exception, SystemExit) as error:
            lines = re.findall(r'jumble\.py", (line \d+)', traceback.format_exc())
            where = f"{lines[-1]} of jumble.py" if lines else "jumble.py"
            given = f" when given {[*arguments, *typed]}" if arguments or typed else ""
            crash = f"Fix {where}, which stopped with {error!r}{given}."
    output.seek(0)
    screens = output.read().split("\0")
    check(len(screens) - 1 <= len(typed), too_many)
    check(not crash, crash)
    return result, screens


if __name__ == "__main__":
    sys.exit(pytest.main([__file__, "-q", "-rN", *sys.argv[1:]]))
