"""Task 3: add_word(filepath) asks for new words and appends them to the wordbank."""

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

FINISH = ""  # A guess: what the player types when they have no more words.
OLD = "lemon\npeach\n"  # A guess: a word to a line, and a line end after the last.


def add(*words):
    """Type the words one to a prompt or, if add_word asks only once, on one line."""
    add_word = load("add_word")
    advice = f"Stop asking at the answer {FINISH!r}, or change FINISH in this test."
    bank = Path("fruit.txt")
    before = bank.read_bytes()
    _, screens = call(add_word, "fruit.txt", typed=[*words, FINISH], too_many=advice)
    check(len(screens) > 1, "Ask for the new words with input.")
    if len(screens) == 2:
        for gap in ",", " ":
            bank.write_bytes(before)
            call(add_word, "fruit.txt", typed=[gap.join(words)], too_many=advice)
            if words[-1] in stored():
                break


def stored():
    check(Path("fruit.txt").exists(), "Keep the wordbank under its own name.")
    lines = Path("fruit.txt").read_text().splitlines()
    return [line.strip() for line in lines if line.strip()]


def check_wordbank(*new):
    words, old = stored(), OLD.split()
    check(words != old, "Write the new words to the file that filepath names.")
    check(old[0] in words, 'Keep the old words: open the file with "a", not "w".')
    check(
        words == [*old, *new],
        f"Add each word once, on its own line at the end: {list(new)} made {words}.",
    )


def test_task_3_appends_the_words():
    Path("fruit.txt").write_text(OLD)
    add("mango", "grape", "melon")
    check_wordbank("mango", "grape", "melon")


def test_task_3_can_be_used_twice():
    Path("fruit.txt").write_text(OLD)
    add("mango", "grape")
    add("melon", "olive")
    check_wordbank("mango", "grape", "melon", "olive")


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
