"""Finds your script, and runs a copy of it for the checks beside this file.

Each run has a new temporary folder and a process of its own, so that it can be stopped
whatever it does. (PYTEST_DONT_REWRITE tells pytest that there are no tests here.)
"""

import os
import sys

# A string.py in this folder must not be run as Python's, so checks import this first.
if "pytest" not in sys.modules:
    OWN_FOLDER = os.path.dirname(os.path.realpath(__file__))
    sys.path = [path for path in sys.path if os.path.realpath(path) != OWN_FOLDER]

import argparse
import ast
import contextlib
import faulthandler
import getpass
import io
import itertools
import json
import random
import re
import runpy
import shutil
import subprocess
import tempfile
import time
import traceback
from os import _exit as end_process
from pathlib import Path
from types import SimpleNamespace

HERE = Path(__file__).resolve().parent
JUMBLE = ["jumble.py", "jumble/jumble.py"]
CHECKS = [
    "marker",
    "hangman",
    "wordle",
    "select_word",
    "jumble_word",
    "add_word",
    "check_answer",
    "get_user_command",
    "play",
]
ANY_SCRIPT = "[!.]*.py*"  # Also one that Notepad saved as .py.txt.
COPIED = (".py", ".txt", ".csv", ".json")  # The files that go with a script's copy.
PATIENCE = 5  # Seconds before a call counts as stuck; not a speed test.
MOST_TEXT = 1_000_000  # So does one that prints this much without asking anything.
STUCK, RESTARTED = 1, 77  # Exit statuses; the first is faulthandler's too.
SEED = "If your code calls random.seed, take that out."
GUARD = '`if __name__ == "__main__":`'
NO_TEST_CHOSEN = 5  # One of pytest's exit statuses.
NAMED = []  # The script named on the command line, if there is one.
NOTES = {}  # The closing lines, such as which file was checked for each game.
STOPPED = set()  # Scripts and functions with a fault that every test would repeat.
SAID = set()  # The advice and the assumptions that have been given.
DOUBTS = []  # Sentences on the last run's dialogue, which may have fitted by luck.


def check(condition, advice, stops="nothing", assumed="", seen=()):
    """Fail with the advice, the screens seen, and any assumption that may be the cause.

    `seen` maps captions to screens. No advice or assumption is said twice in a run,
    whatever was seen. Later tests of what `stops` names are skipped.
    """
    import pytest  # Not at the top, where it would slow every run of a script.

    if condition:
        return
    STOPPED.add(stops)
    if advice in SAID:
        pytest.skip("Fix the failure above first.")
    screens = [f"{caption}:{quote(seen[caption])}" for caption in seen]
    causes = [cause for cause in dict.fromkeys([*DOUBTS, assumed]) if cause not in SAID]
    parts = [advice, *screens, *causes]
    SAID.update([advice, *causes])
    pytest.fail("\n".join(filter(None, parts)), pytrace=False)


def last_screen(screens):
    """Return the last of the screens under its caption, as `check` takes it."""
    return {"Its last screen was": screens[-1]}


def quote(text):
    """Return a screen as a block. If it, or a line, is long, both its ends are kept."""
    lines = text.strip("\n").splitlines() or ["(no output)"]
    if len(lines) > 40:
        lines[20:-20] = ["..."]
    block = "".join(f"\n    | {shorten(line)}" for line in lines)
    return block.replace("\x1b", "\\x1b")  # Or it could clear the reader's own screen.


def shorten(line):
    return f"{line[:100]}...{line[-100:]}" if len(line) > 200 else line


def check_no_crash(outcome, stops="nothing", assumed=""):
    """Fail on a crash. An assumption is to blame only if a typed line was misread."""
    check(not outcome.crash, outcome.crash, stops, assumed if outcome.misread else "")


def folders():
    """Return where to look. Our solutions count only from our top folder and tests/."""
    working = Path.cwd().resolve()
    beside_solutions = (HERE.parent / "tools/plain_wordle.py").exists()
    if beside_solutions and working not in (HERE, HERE.parent):
        return [working]
    return [working, HERE, HERE.parent]


def find(names):
    """Return the named script, or the nearest with a usual name, and its note."""
    if NAMED:
        return NAMED[0], f"Checked {NAMED[0]}"
    missing = f"There is no {' or '.join(names)} in {Path.cwd()}."
    for folder in folders():
        for name in names:
            if found := list(folder.glob(name)):
                script = max(found, key=os.path.getmtime)  # The one being worked on.
                why = "" if folder.samefile(".") else f"{missing}\n"
                return script, f"{why}Checked {script}"
    others = ", ".join(sorted(path.name for path in Path().glob(ANY_SCRIPT))) or "none"
    fix = "Run the check with python, and add the path to your script after it."
    return None, f"{missing} Nothing was checked.\nFound: {others}. {fix}"


def pytest_terminal_summary(terminalreporter, exitstatus):
    """Print the closing lines. pytest calls this when the tests are over."""
    if exitstatus == NO_TEST_CHOSEN:
        terminalreporter.write_line("No test was chosen. Nothing was checked.")
    for note in NOTES.values():
        terminalreporter.write_line(note)


def pytest_configure(config):
    """Hand the named script to marker_test.py, which imports no other file."""
    config.named_scripts = NAMED


def main(test_file, names=JUMBLE):
    """Run one file of checks, for `python play_test.py mine.py` and the like."""
    options = read_options(names)
    try:
        import pytest
    except ImportError:
        sys.exit("This check needs pytest. Install it: python -m pip install pytest")
    checks = [path for path in options.paths if is_a_check(path, test_file)]
    choose_script([Path(path) for path in options.paths if path not in checks], names)
    # Some of pytest's options overwrite files, so it takes none from the environment.
    os.environ.update(PYTEST_ADDOPTS="", PYTEST_PLUGINS="")
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    paths = [os.path.abspath(path) for path in [test_file, *checks]]
    sys.exit(pytest.main([*paths, *flags_for_pytest(options)]))


def read_options(names):
    """Return the paths, -k, -v and -x of the command line, and refuse anything else."""
    about = f"Check a copy of the script at PATH, or else of the nearest {names[0]}."
    parser = argparse.ArgumentParser(description=about, allow_abbrev=False)
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="your script, and any more checks"
    )
    parser.add_argument(
        "-k", metavar="TEXT", help="run the tests with TEXT in the name"
    )
    parser.add_argument("-v", action="store_true", help="list the tests")
    parser.add_argument("-x", action="store_true", help="stop at the first failure")
    options, others = parser.parse_known_intermixed_args()
    if others:
        rule = "A check takes only paths, -k, -v and -x"
        sys.exit(f"{rule}, not {others[0]}. Nothing was checked.")
    return options


def is_a_check(path, test_file):
    """Return whether the path names a check, and not a script to be checked."""
    checks = [Path(test_file).resolve(), *(HERE / f"{name}_test.py" for name in CHECKS)]
    return Path(path).resolve() in checks


def choose_script(scripts, names):
    """Remember the named script. Stop unless there is just one script to check."""
    for script in scripts:
        if problem := path_problem(script):
            sys.exit(f"{problem} Nothing was checked.")
    if len(scripts) > 1:
        sys.exit("Name one script at a time. Nothing was checked.")
    NAMED.extend(script.resolve() for script in scripts)
    script, note = find(names)
    if not script:
        sys.exit(note)


def flags_for_pytest(options):
    """Return what pytest is told, besides which checks to run."""
    words = ["-v" if options.v else "-q"]
    words += ["--no-header", "-rN", "-p", "no:cacheprovider", "--import-mode=append"]
    words += ["--noconftest", "-c", os.devnull]  # Read none of a learner's settings.
    # With no settings, pytest would list each folder above ours, and some may be shut.
    words += [f"--rootdir={HERE.parent}", f"--confcutdir={HERE.parent}"]
    if options.k:
        words.append(f"-k={options.k}")  # As one word, it is never a path or an option.
    if options.x:
        words.append("-x")
    return words


def path_problem(path):
    """Return why the path is not that of a script, or "" if it may be."""
    if path.is_dir():
        return f"{path} is a folder: name the script itself."
    if not path.is_file():
        return f"There is no file {path}."
    if path.suffix == ".ipynb":
        return f"{path} is a notebook: save its code as a .py file, and name that."
    return ""


def call(function, *arguments, files=(), **options):
    """Call a function of jumble.py, and return what `run` does."""
    files = {"wordbank.txt": "jukebox\n", **dict(files)}
    return run(JUMBLE, files, function=function, arguments=arguments, **options)


def results(function, *arguments, **options):
    """Return what a function that asks nothing gave back, each time it was called."""
    outcome = call(function, *arguments, **options)
    check(not outcome.asked_again, f"Do not call input in {function}.")
    check_no_crash(outcome)
    return [value(text) for text in outcome.values]


def value(text):
    """Turn a result, which left the script's process as text, back into a value."""
    with contextlib.suppress(ValueError, SyntaxError):
        return ast.literal_eval(text)
    check(False, f"Return a plain value, such as a string, not {text}.")


def without_colour(text):
    return re.sub(r"\x1b.*?[A-Za-z]", "", text)


def last_question(screen):
    """Return the last line that has letters, with any bare prompt below it."""
    lines = without_colour(screen).strip().splitlines()
    worded = [place for place, line in enumerate(lines) if any(map(str.isalpha, line))]
    return " ".join(lines[max(worded, default=0) :])


def shape(text):
    return re.sub(r"\d", "", text)


def shows_letters(text, wanted):
    """Return whether those letters stand together, spaced or not, in any order."""
    letters = re.sub("[^a-z]", "", without_colour(text).lower())
    runs = [letters[start : start + len(wanted)] for start in range(len(letters))]
    return sorted(wanted) in map(sorted, runs)


def first_fit(trials, *signs):
    """Return the first trial with the first sign of working, or else with the next."""
    by_sign = map(filter, signs, itertools.tee(trials, len(signs)))
    return next(itertools.chain(*by_sign), None)


def run(names, files=(), copied=COPIED, doubts=(), **options):
    """Run the script with the options of `host`, and return its outcome.

    The files are written first, and the outcome's files are their text afterwards.
    Until the next run, a failure also gives the doubts.
    """
    import pytest

    DOUBTS[:] = doubts
    script, note = find(names)
    if not script:
        NOTES[names[0]] = note
        pytest.skip(note)
    function = options.get("function")
    subject = function or names[0]  # What a fault in this run stops.
    if names[0] in STOPPED or subject in STOPPED:
        pytest.skip("Fix the failure above first.")
    with tempfile.TemporaryDirectory() as temporary:
        top = Path(temporary).resolve()
        folder = top / "copy"  # One down, so that even ../ stays inside.
        copy_files(script, folder, copied)
        paths = {name: (folder / name).resolve() for name in files}
        for name, path in paths.items():
            check(top in path.parents, f"Give the check a short name, not {name}.")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(files[name])
        NOTES[names[0]] = note  # Only now is it true that the script was checked.
        outcome = start_host(folder / script.name, options, subject)
        kept = [name for name in paths if paths[name].is_file()]
        outcome.files = {name: paths[name].read_text("latin-1") for name in kept}
    stopped = f"Your code tried to change {outcome.outside}, so the check stopped it."
    fix = "Use filepath, or a name" if function else "Use a name"
    check(not outcome.outside, f"{stopped} {fix} with no folder.", subject)
    if "FileNotFoundError" in outcome.unusable:
        outcome.unusable += how_copied(names)
    check(not outcome.unusable, outcome.unusable, stops=names[0])
    check(outcome.found, f"Write the function {function} in {script.name}.", function)
    return outcome


def copy_files(script, folder, suffixes):
    """Copy the script, and the code and word files beside it or one folder down."""
    source = script.parent
    for path in [*source.glob("*"), *source.glob("[!.]*/*")]:
        readable = os.access(path, os.R_OK) and path.is_file()
        small = readable and path.stat().st_size < 5_000_000
        if path == script or (small and path.suffix in suffixes):
            copy = folder / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)


def how_copied(names):
    """Return what to add to the error of a script that misses a file."""
    script, _ = find(names)
    return (
        " The check runs a copy of your script in a temporary folder, not in yours."
        f" Only the {', '.join(COPIED)} files in {script.parent}, or one folder"
        " down, are copied there."
    )


def start_host(script, options, stops):
    """Run `host` in a new process, and return its outcome."""
    job = json.dumps({"script": str(script), **options})
    child = subprocess.Popen(
        [sys.executable, "-B", "-W", "ignore", str(HERE / "script_runner.py"), job],
        cwd=script.parent,
        env={**os.environ, "PYTHONHASHSEED": "0"},  # Sets print alike in every run.
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="latin-1",
    )
    try:
        output, errors = child.communicate()
    finally:  # Ctrl-C must end that process too.
        child.kill()
        child.communicate()
    if "\0" not in output:
        check(False, why_stopped(child, errors, script, options), stops)
    # A program that the script started may print after the outcome's line.
    return SimpleNamespace(**json.loads(re.findall("\0(.*)", output)[-1]))


def why_stopped(child, errors, script, options):
    """Return what can be said of a process that ended with no outcome."""
    name = script.name.encode("ascii", "backslashreplace").decode()  # As faulthandler.
    line = re.search(rf'["/\\]{re.escape(name)}", (line \d+)', errors)
    where = f"{line[1]} of {script.name}" if line else f"some point in {script.name}"
    why = f"Python itself stopped at {where}, so the check got no result."
    flooded = child.returncode == STUCK and "most recent call first" in errors
    if flooded or "Timeout (" in errors:  # Python may crash after printing that.
        why = f"The check had to stop at {where}. Look for a loop that never ends."
    if child.returncode == RESTARTED:
        rule = "Do not restart your script, or replace it, with os.execl or the like"
        why = f"{rule}. The check stopped it at {where}."
    if options.get("typed"):
        why += f" The lines to type were {list(options['typed'])}."
    return why


# The rest runs in the script's own process.

CHANGES = {  # Audit events, and which of their details name a file that would change.
    "os.remove": [0],
    "os.rename": [0, 1],
    "os.truncate": [0],
    "shutil.rmtree": [0],
    "_winapi.CopyFile2": [1],  # On Windows, shutil.copy2 opens no file.
}
OUTCOME = SimpleNamespace(
    screens=[""],  # What was printed before, between and after the lines it read.
    typed=[],  # Those lines.
    asked=[],  # Two names for each question: its words, and its place in the code.
    closing=[],  # The names of a new question that a trial answered with n.
    fitted=False,  # Whether it read every line and then ended, with no crash.
    asked_again=False,  # Whether it asked a question when no typed line was left.
    crash="",  # A sentence on the error that stopped it.
    misread=False,  # Whether that error quotes a typed line.
    unusable="",  # A sentence on why it cannot even be loaded.
    outside="",  # A file outside its folder that it was about to change.
    found=True,  # Whether it has the function.
    values=[],  # What the function returned each time, as text.
    opened=[],  # The word files that it opened, or tried to.
)


def stop(status):
    """End the process, naming its line as faulthandler does when time runs out."""
    faulthandler.dump_traceback(sys.__stderr__)
    end_process(status)


class Console(io.BytesIO):
    """The script's screen and keyboard."""

    waiting = ()  # The lines not typed yet.
    replies, learnt, trial = (), (), False  # See `host`.

    def write(self, data):
        if self.tell() > MOST_TEXT:
            stop(STUCK)
        return super().write(data)

    def take_text(self):
        """Move the newly printed text to the current screen, and return it."""
        sys.stdout.flush()
        text = self.getvalue().decode(errors="replace")
        self.seek(0)
        self.truncate()
        OUTCOME.screens[-1] += text
        return text

    def read1(self, size=-1):
        """Type the next line. Python calls this for input()."""
        text = self.take_text()
        question = last_question(text)
        for words in self.replies:
            # Anything less than a whole question might also be in a message above it.
            if words.lower() in (text if "?" in words else question).lower():
                return f"{self.replies[words]}\n".encode()
        stack = traceback.extract_stack()  # Its line numbers are the question's place.
        names = [shape(question), str(sorted({frame.lineno for frame in stack}))]
        for name in names:
            if name in self.learnt:
                return f"{self.learnt[name]}\n".encode()
        new = not any(name in earlier for name in names for earlier in OUTCOME.asked)
        OUTCOME.asked.append(names)
        if self.trial and new and not self.waiting and not OUTCOME.closing:
            # A bare prompt that has served before is told only by the words above it.
            *used, prompt = [shape(s).strip().split("\n")[-1] for s in OUTCOME.screens]
            OUTCOME.closing = names[:1] if prompt in used else names
            return b"n\n"
        if not self.waiting:
            OUTCOME.asked_again = True
            if OUTCOME.unusable:  # It is still loading.
                line = next(f.lineno for f in stack if f.filename == sys.argv[0])
                OUTCOME.unusable = (
                    f"As the check loaded your script, it asked {shorten(question)!r}."
                    f" Line {line} led to that question: move it, and all the other"
                    f" code that starts the program, under {GUARD}."
                )
            self.finish()  # An exception would not get past a bare except.
        OUTCOME.screens.append("")
        OUTCOME.typed.append(self.waiting.pop(0))
        return f"{OUTCOME.typed[-1]}\n".encode()

    def close(self):
        """Stay open, even when exit() closes the keyboard."""

    def finish(self):
        self.take_text()
        OUTCOME.fitted = not (self.waiting or OUTCOME.asked_again or OUTCOME.crash)
        print("\0", json.dumps(vars(OUTCOME)), file=sys.__stdout__, flush=True)
        end_process(0)


def files_changed(event, details):
    """Return the full paths that Python is about to write, rename or remove."""
    writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
    names = [details[place] for place in ([0] if writes else CHANGES.get(event, []))]
    names = [os.fsdecode(name) for name in names if not isinstance(name, int)]
    # Path.resolve would leave a new name relative on Windows' Python 3.8.
    return [Path(os.path.realpath(name)) for name in names if name != os.devnull]


def is_a_restart(command):
    """Return whether a command, as text or as a list, runs Python on this script."""
    if isinstance(command, (list, tuple)):
        command = subprocess.list2cmdline(command)
    command = re.sub(r"(?i)\b(echo|title) [^;&|]*", "", str(command))  # Mere text.
    python = r"""(?<![\w.])py(thon|py)?[\d.]*[tw]?(\.exe)?[\\"']* +"""
    options = r"(-[WX] +\S+ +|-\S+ +)*"
    folder = r"""(\\?["']([^"']*[/\\])?|\S*[/\\])?"""  # In quotes, it may have spaces.
    name = re.escape(os.path.basename(sys.argv[0]))
    return re.search(rf"(?i){python}{options}{folder}{name}(?![\w.])", command)


def watch(top, console, event, details):
    """Note each file opened. Stop a restart, or a change to a file outside the copy."""
    if event == "os.exec" or (event == "subprocess.Popen" and is_a_restart(details[1])):
        stop(RESTARTED)
    for path in files_changed(event, details):
        if top not in path.parents:
            OUTCOME.outside = str(path)
            console.finish()
    if event == "open" and isinstance(details[0], (str, Path)):
        name = os.path.abspath(details[0]).replace(os.getcwd() + os.sep, "")
        if ".py" not in os.path.basename(name) and details[0] != sys.argv[0]:
            OUTCOME.opened.append(name)


def shell(args, *_, **__):
    """Stand in for other programs, such as the one that clears the screen."""
    if is_a_restart(args):
        stop(RESTARTED)
    return 0


def stand_in(console):
    """Give the script the console, and make pauses and clearing the screen instant."""
    sys.stdin = io.TextIOWrapper(console, "utf-8")
    sys.stdout = sys.stderr = io.TextIOWrapper(console, "utf-8", newline="\n")
    time.sleep = lambda _: None
    os.system = lambda command: shell(command)  # Its keyword is not args.
    subprocess.call = shell
    subprocess.run = lambda args, **_: subprocess.CompletedProcess(
        args, shell(args), "", ""
    )
    getpass.getpass = lambda prompt="Password: ", stream=None: input(prompt)


def describe(error, script):
    """Return a sentence on the error, with the learner's line that raised it."""
    if isinstance(error, SyntaxError) and error.lineno:
        name = os.path.basename(error.filename)
        return f"Python cannot read line {error.lineno} of {name}: {error.msg}."
    where = os.path.basename(script)
    # An error that was never raised has no traceback, but its line is still running.
    for frame in traceback.extract_tb(error.__traceback__) or traceback.extract_stack():
        if frame.filename.startswith(os.path.dirname(script)):
            where = f"line {frame.lineno} of {os.path.basename(frame.filename)}"
    if isinstance(error, SystemExit):
        return f"The whole program ended at {where}: use return, not exit() or quit()."
    return f"Python stopped at {where} with {type(error).__name__}: {error}."


def note_crash(error, script, function, arguments):
    """Record the error, and what the script had been given."""
    given = [*arguments, *OUTCOME.typed]
    OUTCOME.crash = describe(error, script)
    if given:
        OUTCOME.crash += f" It was given {given}."
    if function and type(error) is NameError:
        OUTCOME.crash += f" The check does not run any code under {GUARD}."
    OUTCOME.misread = any(repr(line) in str(error) for line in OUTCOME.typed)


def host(script, function="", arguments=(), typed=(), times=1, seed=1, **answering):
    """Run the script as a program, or call one of its functions that many times.

    The typed lines answer its questions in turn, except those that `replies` lists by
    their words, or `learnt` by a name. A `trial` then answers one new question with n.
    """

    def exit_at_once(status=None):
        """Stand in for os._exit, which not even a bare except can catch."""
        if not isinstance(status, int):
            raise TypeError("os._exit needs a whole number, as in os._exit(0)")
        if function:
            note_crash(SystemExit(status), script, function, arguments)
        console.finish()

    faulthandler.enable()  # It names the line at which Python itself stops.
    faulthandler.dump_traceback_later(PATIENCE, exit=True)
    if prepare := answering.pop("prepare", ()):  # A check's function, to be run here.
        sys.modules["script_runner"] = sys.modules[__name__]
        file, name, argument = prepare
        runpy.run_path(file)[name](argument)
    sys.argv = [script]
    sys.path.insert(0, os.path.dirname(script))
    console = Console()
    stand_in(console)
    os._exit = exit_at_once
    top = Path(script).parent.parent
    tempfile.tempdir = os.getcwd()
    sys.addaudithook(lambda *event: watch(top, console, *event))
    random.seed(seed)
    try:
        if function:  # The next line stands only if loading never finishes.
            OUTCOME.unusable = "Your script ended as the check loaded it."
            names = runpy.run_path(script, run_name="jumble")
            console.take_text()
            OUTCOME.unusable = ""
            OUTCOME.screens = [""]
            OUTCOME.found = callable(names.get(function))
        console.waiting = list(typed)
        vars(console).update(answering)
        if not function:
            runpy.run_path(script, run_name="__main__")
        elif OUTCOME.found:
            for _ in range(times):
                faulthandler.dump_traceback_later(PATIENCE, exit=True, file=2)
                OUTCOME.values.append(repr(names[function](*arguments)))
    except BaseException as error:
        if isinstance(error, SystemExit) and not function:
            if isinstance(error.code, str):
                print(error.code)
        elif isinstance(error, SyntaxError) or OUTCOME.unusable:
            OUTCOME.unusable = describe(error, script)
        else:
            note_crash(error, script, function, arguments)
    console.finish()


if __name__ == "__main__":
    host(**json.loads(sys.argv[1]))
