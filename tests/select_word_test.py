"""Task 1: select_word(filepath) returns a random word from the wordbank."""

import ast
import contextlib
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

WORDS = ["lemon", "mango", "peach", "grape"]
BETWEEN_WORDS = "\n"  # A guess: that the course's wordbank has a word to a line.


def picks(ending):
    """Return 200 picks from a file of WORDS with that after its last word."""
    select_word = load("select_word")
    Path("fruit.txt").write_text(BETWEEN_WORDS.join(WORDS) + ending)
    return [call(select_word, "fruit.txt")[0] for _ in range(200)]


def test_task_1_returns_a_word_of_the_file():
    for word in picks("\n") + picks(""):
        check(isinstance(word, str), f"Return the word as a string, not {word!r}.")
        check(word, "Leave out the empty text that follows the file's last line end.")
        check(word == word.strip(), f"Strip the line end from {word!r}.")
        check(word != "jukebox", "Open the file that filepath names, not wordbank.txt.")
        check(word in WORDS, f"Return one whole word of {WORDS}, not {word!r}.")


def test_task_1_can_pick_every_word():
    picked = [str(word).strip() for word in picks("\n") + picks("")]
    for word in WORDS:
        check(
            word in picked[:200] and word in picked[200:],
            f"Give every word a chance: {word!r}, of {WORDS}, was missed in 200 picks.",
        )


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
