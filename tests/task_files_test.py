"""Jumble's six task files work when handed in, and when run as scripts."""

import re
import runpy
import shutil
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from helpers import JUMBLE, ROOT, run

TASKS = [
    "add_word",
    "check_answer",
    "get_user_command",
    "jumble_word",
    "play",
    "select_word",
]
FILES = [f"{task}_test.py" for task in TASKS]


def hand_in(folder, change=""):
    """Run the task files in one go, with nothing but jumble.py and a wordbank."""
    Path("jumble.py").write_text((JUMBLE / "jumble.py").read_text() + change)
    Path("wordbank.txt").write_text("lemon\n")
    Path(folder).mkdir(exist_ok=True)
    paths = [shutil.copy(ROOT / "tests" / name, folder) for name in FILES]
    quick = ["--assert=plain", "--tb=no", "-rf"]
    return run(*paths, *quick, cwd=".", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")[:2]


def test_they_pass_beside_the_game():
    status, out = hand_in(".")
    assert status == 0
    assert sorted(re.findall(r"^(\w+\.py) \.", out, re.MULTILINE)) == FILES


def test_from_a_tests_folder_each_fails_on_a_broken_function():
    status, out = hand_in("tests", " = ".join([*TASKS, "lambda *_: 'broken'"]))
    assert status == 1
    assert sorted(set(re.findall(r"FAILED tests.(\w+\.py)", out))) == FILES


@pytest.mark.parametrize("name", FILES)
def test_as_a_script_each_gives_its_status_or_asks_for_pytest(name, monkeypatch):
    script = str(ROOT / "tests" / name)
    monkeypatch.setattr(sys, "argv", [script])
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(pytest, "main", Mock(return_value=7))
    with pytest.raises(SystemExit, match="7"):
        runpy.run_path(script, run_name="__main__")
    pytest.main.assert_called_once_with([script])
    monkeypatch.setitem(sys.modules, "pytest", None)
    with pytest.raises(SystemExit, match="pip install pytest"):
        runpy.run_path(script, run_name="__main__")
