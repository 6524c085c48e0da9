"""Run as a learner runs them, the checks name their script, harm nothing and end."""

import os
import re
import shutil
import time
from pathlib import Path

import pytest

import solutions
from helpers import PATIENCE, ROOT, WORDLE, Terminal, copy_jumble, run
from solutions import MIX, edited

TESTS = ROOT / "tests"
HANGMAN = "Learner_Any_Hangman.py"
SCRIPT_OF = dict.fromkeys(solutions.FILE_OF_TASK.values(), "jumble.py")
SCRIPT_OF.update(hangman=HANGMAN, marker=HANGMAN, wordle="main.py")
ONE_OF_EACH = ["play", "hangman", "marker", "wordle"]
TWINS = ["add_word", "marker"]  # The marker check repeats parts of the runner.
ENDLESS = "while True:\n    try:\n        while True: {}\n    except:\n        pass\n"


def check(name, *options, folder=TESTS, cwd=".", **settings):
    """Run that folder's check; return its status and all that it said."""
    script = Path(folder, f"{name}_test.py").resolve()
    status, out, err = run(script, *options, cwd=cwd, **settings)
    return status, out + err


def copy_checks(folder):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for file in TESTS.glob("*.py"):
        shutil.copy(file, folder)


def copy_checks_with_less_patience():
    copy_checks(".")
    for file in Path("script_runner.py"), Path("marker_test.py"):
        file.write_text(edited(file.read_text(), {"PATIENCE = 5 ": "PATIENCE = 2 "}))


@pytest.mark.parametrize("named", ["", "Other one.py", "prog.py.txt", "prog6"])
@pytest.mark.parametrize("name", SCRIPT_OF)
def test_each_check_names_its_script_and_a_syntax_error_once(name, named):
    Path(named or SCRIPT_OF[name]).write_text("\nthis is not python at all")
    Path(SCRIPT_OF[name]).touch()
    before = set(Path().iterdir())
    status, said = check(name, *filter(None, [named]))
    assert status == 1
    assert str(Path(named or SCRIPT_OF[name]).resolve()) in said
    assert said.count("line 2") == said.count("invalid syntax") == 1
    assert set(Path().iterdir()) == before


@pytest.mark.parametrize("words", ["{} -k task_4", "-k task_4 -x {}"])
def test_a_named_script_runs_as_a_copy_with_the_files_beside_it(words):
    wordbank = copy_jumble("work")
    Path("work/tasks.py").write_text(solutions.JUMBLE)
    Path("work/mine.py").write_text(
        "from tasks import *; open(__file__[:-7] + 'wordbank.txt', 'w')"
    )
    status, said = check("check_answer", *words.format("work/mine.py").split())
    assert (status, wordbank.read_text()) == (0, "lemon\n")
    assert "3 passed, 3 deselected" in said


@pytest.mark.parametrize("named", ["prog6", "mine_test.py"])
@pytest.mark.parametrize("words", ["-x {}", "-v {} -x"])
def test_a_script_may_follow_any_option_and_have_any_name(words, named):
    copy_checks(".")
    Path("jumble.py").touch()
    Path(named).write_text(f"open('ran', 'w'){solutions.JUMBLE}")
    status, said = check("jumble_word", *words.format(named).split(), folder=".")
    assert (status, Path("ran").exists()) == (0, False)
    assert f"Checked {Path(named).resolve()}\n" in said


def test_a_missing_word_file_is_explained_by_where_the_copy_runs():
    Path("src").mkdir()
    Path("src/main.py").write_text("open('words.txt')")
    Path("words.txt").write_text("fakes")
    status, said = check("wordle", "src/main.py")
    assert status == 1
    assert "runs a copy of your script in a temporary folder" in said
    assert f" files in {Path('src').resolve()}, or one folder down, are copied" in said


@pytest.mark.parametrize("folder", ["course/tests", "work/tests", "work/course/tests"])
def test_nothing_beside_a_named_script_is_loaded_by_pytest(folder):
    copy_checks(folder)
    Path("work").mkdir(exist_ok=True)
    Path("work/mine.py").write_text(solutions.JUMBLE)
    Path("work/conftest.py").write_text("open('ran', 'w')")
    Path("work/pytest.ini").write_text("[pytest]\naddopts = --collect-only")
    status, said = check("jumble_word", "work/mine.py", folder=folder)
    assert (status, Path("ran").exists()) == (0, False)
    assert "2 passed" in said


@pytest.mark.parametrize("name", SCRIPT_OF)
def test_a_copied_check_imports_no_learners_file_in_place_of_pythons_own(name):
    copy_checks(".")
    Path(SCRIPT_OF[name]).write_text("this is not python at all")
    for module in "string", "json", "re", "functools", "random", "code", "msvcrt":
        Path(f"{module}.py").write_text(f"open({str(Path('ran').resolve())!r}, 'w')")
    status, said = check(name, folder=".")
    assert (status, Path("ran").exists()) == (1, False)
    assert "invalid syntax" in said


def test_pytest_lists_no_folder_above_the_project_as_one_may_be_shut():
    copy_checks("shut/course/tests")
    Path("jumble.py").write_text(solutions.JUMBLE)
    script = Path("shut/course/tests/jumble_word_test.py")
    script.write_text(f"""
import os, sys
def shut(event, details):  # Permission bits would not stop the root user.
    if event == "os.scandir" and os.path.basename(str(details[0])) == "shut":
        raise PermissionError(details[0])
sys.addaudithook(shut)
{script.read_text()}""")
    assert check("jumble_word", folder=script.parent)[0] == 0


@pytest.mark.parametrize(
    ("words", "refused"),
    [
        ("--debug mine.py", "--debug"),
        ("--debug wordbank.txt", "--debug"),
        ("mine.py --debug", "--debug"),
        ("--junit-xml=~/mine.py", "--junit-xml=~/mine.py"),
        ("--junitxml wordbank.txt", "--junitxml"),
        ("-o log_file=mine.py", "-o"),
        ("--basetemp=.", "--basetemp=."),
        ("--collect-only", "--collect-only"),
        ("--he", "--he"),
    ],
)
def test_any_other_option_is_refused_and_harms_no_file(words, refused):
    files = {"mine.py": "", "jumble.py": solutions.JUMBLE, "wordbank.txt": "lemon"}
    for file, text in files.items():
        Path(file).write_text(text)
    rule = "A check takes only paths, -k, -v and -x"
    said = f"{rule}, not {refused}. Nothing was checked.\n"
    assert check("check_answer", *words.split(), HOME=os.getcwd()) == (1, said)
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


@pytest.mark.parametrize("text", ["@options", "--debug=jumble.py", "-p plugin", ""])
def test_the_text_of_k_is_never_taken_for_an_option(text):
    Path("jumble.py").write_text(solutions.JUMBLE)
    Path("options").write_text("task\n--debug=jumble.py")
    words = [f"-k{text}"] if text else ["-k", "", "-x"]
    said = check("jumble_word", *words)[1]
    assert Path("jumble.py").read_text() == solutions.JUMBLE
    assert ("Checked" in said) == (not text)


def test_pytest_takes_no_option_or_plugin_from_the_environment():
    copy_checks(".")
    Path("jumble.py").write_text(solutions.JUMBLE)
    Path("plugin.py").write_text("open('ran', 'w')")
    Path("plugin-1.dist-info").mkdir()
    Path("plugin-1.dist-info/METADATA").write_text("Name: plugin\nVersion: 1")
    Path("plugin-1.dist-info/entry_points.txt").write_text("[pytest11]\nany = plugin")
    before = Path("jumble_word_test.py").read_text()
    settings = {"PYTEST_ADDOPTS": "--debug", "PYTEST_PLUGINS": "plugin"}
    status, said = check("jumble_word", folder=".", **settings)
    assert (status, "2 passed" in said, Path("ran").exists()) == (0, True, False)
    assert Path("jumble_word_test.py").read_text() == before


def test_v_lists_the_tests_and_x_stops_at_a_failure():
    Path("jumble.py").write_text(
        "def check_answer(word, answer): return word == answer"
    )
    said = check("check_answer", "-vx")[1]
    assert re.findall(r"::test_task_4_(\w+) ([A-Z]+)", said) == [
        ("accepts_the_word", "PASSED"),
        ("ignores_case", "FAILED"),
    ]
    assert "1 failed, 1 passed in " in said


def test_a_test_is_chosen_with_k_and_not_after_its_checks_name():
    other, test = "tests/select_word_test.py", "test_task_1_can_pick_every_word"
    assert "\n1 passed, " in check("jumble_word", other, "-k", test, cwd=ROOT)[1]
    said = f"There is no file {Path(other)}::{test}. Nothing was checked.\n"
    assert check("jumble_word", f"{other}::{test}", cwd=ROOT) == (1, said)


def test_a_script_with_another_ending_is_checked_too():
    Path("mine.txt").write_text(solutions.JUMBLE)
    status, said = check("jumble_word", "-x", "mine.txt")
    assert status == 0
    assert f"Checked {Path('mine.txt').resolve()}\n" in said


@pytest.mark.parametrize("named", [[], ["jumble.py"]])
@pytest.mark.parametrize(("option", "status"), [("-k task2", 5), ("-k (", 4)])
def test_a_script_that_no_test_ran_is_not_called_checked(named, option, status):
    Path("jumble.py").write_text(solutions.JUMBLE)
    result, said = check("jumble_word", *named, *option.split())
    assert (result, "Checked" in said) == (status, False)
    assert ("No test was chosen. Nothing was checked." in said) == (status == 5)


@pytest.mark.parametrize("name", SCRIPT_OF)
def test_any_other_check_may_be_named_too_and_checks_the_same_script(name):
    Path("mine.py").write_text("this is not python at all")
    Path(SCRIPT_OF[name]).write_text("")
    other = TESTS / f"{name}_test.py"
    first = "play" if name == "hangman" else "hangman"
    status, said = check(first, other, "mine.py", "-k", other.name)
    assert (status, said.count("invalid syntax")) == (1, 1)


@pytest.mark.parametrize(
    ("name", "file", "expected"),
    [
        ("work", "work/own_test.py", "work is a folder"),
        (
            "mine.ipynb",
            "mine.ipynb",
            "mine.ipynb is a notebook: save its code as a .py",
        ),
    ],
)
@pytest.mark.parametrize("checker", SCRIPT_OF)
def test_a_folder_or_a_notebook_is_refused_as_what_it_is(checker, name, file, expected):
    Path("work").mkdir()
    Path(file).write_text("open('ran', 'w')")
    Path(SCRIPT_OF[checker]).write_text(solutions.JUMBLE)
    options, refusal = ([], 2) if checker == "marker" else (["-v"], 1)
    status, said = check(checker, *options, name)
    assert (status, said.count("\n"), Path("ran").exists()) == (refusal, 1, False)
    assert expected in said


@pytest.mark.parametrize(
    ("name", "arguments", "expected", "status"),
    [
        ("play", "mien.py", "mien.py. Nothing was checked", 1),
        ("play", "wordle.py wordle.py", "one script at a time", 1),
        ("play", "--help", "play_test.py [-h] [-k TEXT] [-v] [-x] [PATH", 0),
        ("marker", "mien.py", "mien.py. Nothing was checked", 2),
        ("marker", "--help", "marker_test.py [PATH", 0),
    ],
)
def test_a_slip_or_a_call_for_help_checks_nothing(name, arguments, expected, status):
    result, said = check(name, *arguments.split(), cwd=ROOT)
    assert (result, expected in said) == (status, True)


@pytest.mark.parametrize("name", SCRIPT_OF)
def test_a_misnamed_script_is_listed_and_never_passes(name):
    for script in "Doe_Jo_Hangman.py.txt", "my_wordle.py", ".python_history":
        Path(script).touch()
    status, said = check(name)
    assert status == (2 if name == "marker" else 1)
    assert said.startswith(f"There is no {SCRIPT_OF[name].replace('Learner_Any', '*')}")
    assert re.search(r"Found: Doe_Jo_Hangman.py.txt, my_wordle.py\. .* the path", said)


def test_from_the_projects_top_no_check_of_our_games_is_skipped():
    status, out, _ = run("-m", "pytest", "--ignore=tests/product", cwd=ROOT)
    assert status == 0
    assert re.search(r"= \d+ passed in ", out), out


def test_outside_the_project_pytest_skips_every_game_and_says_why():
    Path("mine.py").touch()
    status, out, err = run("-m", "pytest", *TESTS.glob("*_test.py"), cwd=".")
    assert (status, (out + err).count("mine.py")) == (0, 4)
    assert " passed" not in out


@pytest.mark.parametrize(
    ("ours", "folder", "found"),
    [
        (True, "top", True),
        (True, "top/tests", True),
        (True, "top/mine", False),
        (True, "top/tests/mine", False),
        (True, ".", False),
        (False, "top/mine", True),
        (False, ".", True),
    ],
)
@pytest.mark.parametrize("name", TWINS)
def test_both_copies_of_the_folder_rule_agree(name, ours, folder, found):
    copy_checks("top/tests")
    Path(folder).mkdir(exist_ok=True)
    if ours:
        shutil.copytree(ROOT / "tools", "top/tools")
    script = Path("top", SCRIPT_OF[name]).resolve()
    script.write_text("this is not python at all")
    status, said = check(name, folder="top/tests", cwd=folder)
    assert status == (2 if name == "marker" and not found else 1)
    assert (str(script) in said) == found
    assert (f" in {Path(folder).resolve()}." in said) == (folder != "top")


def test_copied_checks_work_and_pytest_skips_an_absent_game():
    copy_checks("tests")
    Path("jumble.py").write_text(solutions.JUMBLE)
    status, out, _ = run("-m", "pytest", "-k", "task_2 or not task", cwd=".")
    assert status == 0
    assert "2 passed, 14 skipped" in out
    assert f"Checked {Path('jumble.py').resolve()}\n" in out
    assert check("wordle", folder="tests")[0] == 1
    assert check("marker", folder="tests")[0] == 2


def test_without_pytest_a_check_asks_for_it():
    status, _, err = run("-S", TESTS / "play_test.py", cwd=".")
    assert (status, err.count("\n")) == (1, 1)
    assert "pip install pytest" in err


def test_a_script_that_changes_folder_cannot_reach_its_wordbank(bank):
    copy_checks(".")
    Path("jumble.py").write_text(
        f"import os, sys; os.chdir(sys.path[0]){solutions.JUMBLE}"
    )
    bank = bank.rename("wordbank.txt")
    assert check("play", "-k", "shows", folder=".")[0] == 0
    full_path = {'WORDBANK = "wordbank.txt"': f"WORDBANK = {str(bank.resolve())!r}"}
    Path("play_test.py").write_text(edited(Path("play_test.py").read_text(), full_path))
    assert "a short name" in check("play", "-k", "shows", folder=".")[1]
    assert bank.read_text() == "lemon\n"


@pytest.mark.parametrize(
    ("action", "stopped"),
    [
        ("open(BANK, 'w')", True),
        ("pathlib.Path(BANK).open('a').write('fig')", True),
        ("os.remove(BANK)", True),
        ("open('new', 'w').close(); os.replace('new', BANK)", True),
        ("shutil.rmtree(os.path.dirname(BANK))", True),
        ("sys.audit('_winapi.CopyFile2', 'new', BANK, 0)", True),
        ("sys.audit('_winapi.CopyFile2', BANK, 'new', 0)", False),
        ("open(BANK).read()", False),
        ("open('scores.txt', 'a'); open('../scores.txt', 'a')", False),
        ("open(os.devnull, 'w'); open(pathlib.Path(os.devnull), 'w')", False),
        ("tempfile.TemporaryFile(); tempfile.NamedTemporaryFile()", False),
        ("tempfile.mkstemp(); tempfile.TemporaryDirectory().cleanup()", False),
    ],
)
@pytest.mark.parametrize("name", TWINS)
def test_both_copies_of_the_write_guard_agree(bank, name, action, stopped):
    Path(SCRIPT_OF[name]).write_text(f"""
import os, pathlib, shutil, sys, tempfile
BANK = {str(bank)!r}
def add_word(filepath):
    try: {action}
    except: return
    raise ValueError("went" + " on")
if __name__ == "__main__": add_word("")""")
    status, said = check(name)
    assert (status, bank.read_text()) == (1, "lemon\n")
    assert said.count(f"tried to change {bank.parent}") == stopped
    assert ("went on" in said) != stopped
    assert ("Use filepath" in said) == (stopped and name == "add_word")


@pytest.mark.parametrize(
    ("name", "step"),
    [
        *[(name, "print(1)") for name in ONE_OF_EACH],
        ("play", "pass"),
        ("marker", "pass"),
    ],
)
def test_an_endless_loop_in_a_bare_except_is_reported_once(name, step):
    copy_checks_with_less_patience()
    Path(SCRIPT_OF[name]).write_text(ENDLESS.format(step))
    status, said = check(name, folder=".")
    assert (status, said.count("line 3")) == (1, 1)
    assert "had to stop at line 3" in said
    assert re.search("a loop that never ends|Make every loop end", said)


def test_many_slow_calls_are_not_taken_for_an_endless_loop():
    copy_checks_with_less_patience()
    slow = {MIX: f"{MIX}; import threading; threading.Event().wait(0.05)"}
    Path("jumble.py").write_text(edited(solutions.JUMBLE, slow))
    assert check("jumble_word", "-k", "at_random", folder=".")[0] == 0


@pytest.mark.parametrize("name", ["play", "marker"])
def test_ctrl_c_leaves_no_process_behind(name):
    Path(SCRIPT_OF[name]).write_text(f"""
import faulthandler, os, signal
faulthandler.dump_traceback_later({2 * PATIENCE}, exit=True, file=2)
signal.signal(signal.SIGINT, signal.SIG_IGN)
open(f"{{os.getpid()}}.pid", "w")
while True: pass""")
    with Terminal(TESTS / f"{name}_test.py", cwd=".", TMPDIR=os.getcwd()) as terminal:
        for _ in range(10 * PATIENCE):
            if started := list(Path().rglob("*.pid")):
                break
            time.sleep(0.1)
        terminal.press_ctrl_c()
        assert "Traceback" not in terminal.read()
        with pytest.raises(ProcessLookupError):
            os.kill(int(started[0].stem), 0)


def test_the_marker_stands_alone_and_names_what_it_left_out():
    shutil.copy(TESTS / "marker_test.py", ".")
    Path(HANGMAN).write_text(solutions.HANGMAN)
    passed = f"{Path(HANGMAN).resolve()}: every rule held.\n"
    assert check("marker", folder=".") == (0, passed)
    others = ["Park_Lu_Hangman (1).py", "lee_kim_hangman.py"]
    for other in others:
        Path(other).write_text(edited(solutions.HANGMAN, {"you lose": "game over"}))
    assert f"Not checked: {', '.join(others)}. " in check("marker", folder=".")[1]
    status, said = check("marker", others[1], folder=".")
    assert status == 1
    assert "typed: z q x a j k v w\n    | game over\n" in said


@pytest.mark.parametrize(
    "name", ["hangman.py", "Doe_Hangman.py", "Doe_Jo_Hangman.py.txt", "a_b_hangman.py"]
)
def test_the_marker_check_passes_any_name_but_gives_the_one_to_hand_in(name):
    Path(name).write_text(solutions.HANGMAN)
    status, said = check("marker", name)
    assert status == 0
    assert "every rule held.\nHand it in as Surname_FirstName_Hangman.py" in said


def test_our_full_wordle_passes_its_check_beside_the_courses_lists():
    shutil.copy(WORDLE, "main.py")
    for name in "secretWords.txt", "guessWords.txt":
        Path(name).write_text("lemon")
    assert check("wordle")[0] == 0


def test_a_passed_checklist_ends_by_pointing_to_the_marker_check():
    status, said = check("hangman", cwd=ROOT)
    assert status == 0
    assert re.search(r"marker asks more.* marker_test\.py.*\n6 passed.*\n$", said)
