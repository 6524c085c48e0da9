"""Tasks 4 and 9: check_answer(word, answer) says if it is right, and gives a hint."""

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


def check_result(word, answer, expected, advice):
    result, _ = call(load("check_answer"), word, answer)
    shown = f"check_answer({word!r}, {answer!r}) returned {result!r}"
    check(isinstance(result, bool), f"Return just True or False: {shown}.")
    check(result == expected, f"{advice}: {shown}.")


def test_task_4_accepts_the_word():
    check_result("design", "design", True, "Return True for the right answer")


def test_task_4_ignores_case():
    for word, answer in ("design", "DeSIGN"), ("DeSIGN", "design"):
        check_result(word, answer, True, "Put both words in the same case first")


def test_task_4_refuses_any_other_answer():
    for answer in "column", "signed", "resign", "desigh", "des", "designs", "":
        check_result("design", answer, False, "Return True only for the whole word")


def hint(word, answer):
    """Return whatever check_answer prints."""
    check_answer = load("check_answer")
    random.seed(1)
    text = call(check_answer, word, answer)[1][0]
    check(text.strip(), f"Print a hint when {answer!r} is given for {word!r}.")
    return text


def test_task_9_hints_at_which_letters_are_right():
    close = hint("design", "desert")
    check("design" not in close.lower(), "Give a hint, not the word itself.")
    check(
        close != hint("design", "column") and close != hint("pulpit", "desert"),
        "Make the hint show which of the answer's letters are right and wrong.",
    )


def test_task_9_ignores_case_in_the_hint():
    usual = sorted(hint("design", "desert").lower())
    for word, answer in ("design", "DESERT"), ("DESIGN", "desert"):
        check(
            sorted(hint(word, answer).lower()) == usual,
            f"Ignore case in the hint too, as when {answer!r} is given for {word!r}.",
        )


def test_task_9_copes_with_any_length_and_still_returns_false():
    hint("design", "desert")
    for answer in "d", "designers", "":
        check_result("design", answer, False, "Return False after the hint")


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
