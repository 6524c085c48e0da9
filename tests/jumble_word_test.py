"""Task 2: jumble_word(word) returns the word's letters in shuffled order."""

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


def test_task_2_returns_the_same_letters():
    jumble_word = load("jumble_word")
    for word in ["design", "banana", "ox", "encyclopedia"] * 20:
        jumbled, _ = call(jumble_word, word)
        check(isinstance(jumbled, str), f"Return one string, not {jumbled!r}.")
        check(
            sorted(jumbled) == sorted(word),
            f"Keep each letter of {word!r} and add nothing: you returned {jumbled!r}.",
        )


def test_task_2_shuffles_at_random():
    jumble_word = load("jumble_word")
    orders = [call(jumble_word, "design")[0] for _ in range(50)]
    check(
        orders.count(orders[0]) < len(orders),
        f"Shuffle the letters at random: 'design' gave {orders[0]!r} every time.",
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
