"""Check a hangman script against the assignment, and as the course's marker plays it.

usage: python marker_test.py [PATH ...]

With no path it takes each *_Hangman.py in the working folder, or else beside this file
or one folder up. The exit status is 0 if every rule held, 1 if not, and 2 if there is
no script. It needs no other file, nor pytest.
"""

import os
import sys

if __name__ == "__main__":  # Or a string.py in this folder would be run as Python's.
    OWN_FOLDER = os.path.dirname(os.path.realpath(__file__))
    sys.path = [path for path in sys.path if os.path.realpath(path) != OWN_FOLDER]

import faulthandler
import getpass
import io
import itertools
import json
import logging
import random
import re
import site
import subprocess
import tempfile
import time
import traceback
from os import _exit as end_process
from pathlib import Path
from types import SimpleNamespace

MYSELF = Path(__file__).resolve()
HERE = MYSELF.parent
ANY_SCRIPT = "[!.]*.py*"  # Also one that Notepad saved as .py.txt.
NOT_HANGMAN = r"_test\.py|script_runner|wordle|jumble"
PROMPT = "Please enter your next guess: "
PROMPT_WORDS = "please enter your next guess"
WIN, LOSS = "congratulations you win", "you lose"
WORD = "banana"
MISSES = "zqxjkvwyfghm"
LOSING = MISSES[:3] + "a" + MISSES[3:]  # A hit among the misses must give no life.
# Like the course's, this list has 100 words. The stars give away the first and last.
FILLERS = ["ban" + "".join(end) for end in itertools.product("abcde", repeat=3)]
PICK_FROM = ["apple", *FILLERS[:98], "cantaloupe"]
PICKS = 1200
SEEDING = rb"(?m)^[^#\n]*\bseed\([^)]"  # A call of seed with a value, not in a comment.

RULES = {
    "error": "Run without an error",
    "name": "Take spaces and apostrophes out of the script's name: the marker fails it",
    "alone": "Open no file but word_list.txt: the marker lacks the one named below",
    "import": "Import only what comes with Python: the marker may not have the module"
    " named below, and it gets no other script of yours",
    "stuck": "Make every loop end, or ask for a guess",
    "restart": "Do not restart your script, or replace it, with os.execl or the like",
    "slow": "Reach each prompt, and the exit, within a second: time.sleep counts",
    "list": "Load the words from word_list.txt, which your script never opened",
    "path": "Write open('word_list.txt') exactly: in lower case, and with no folder",
    "write": "Change no file outside the script's folder: use a name with no folder",
    "prompt": f"Ask with exactly {PROMPT!r}, including the last space",
    "twice": "Show the prompt once for each guess: print it, or pass it to input",
    "menu": f"Wait only at {PROMPT!r}, with no other prompt, menu or pause."
    " Your script waited where the text below ends",
    "mask": "Print the word last before each prompt, with a * for each hidden letter"
    " and no spaces or colour",
    "length": "Show the word that came from word_list.txt: a * for each hidden letter,"
    " and none for its line end",
    "stars": "Print no stars before a prompt but those in the word, and those once",
    "uncover": "Uncover every copy of each letter guessed, and nothing else",
    "finish": "End the game when the word is complete, and not before",
    "again": "Count a right letter once if it is typed twice: the word is not complete",
    "both": f"Print {WIN!r} or {LOSS!r}, never both",
    "win": f"After a winning guess print exactly {WIN!r}; capitals are fine",
    "lives": "End the game at exactly the seventh wrong guess, whatever came between",
    "loss": f"After the last wrong guess print {LOSS!r}, and not {WIN!r}",
    "repeat": "End the game at the seventh wrong guess even if some were repeats: a"
    " wrong letter costs a life each time, and a right letter never does",
    "pick": "Pick from word_list.txt so that each word is as likely as the next",
    "seed": "Take the call of seed out: games with the same seed get the same word",
    "index": "Keep the random index inside the list: from 0 to its length minus 1",
    "blank": "Pick only whole words of word_list.txt, never an empty line",
}


def test_every_rule_holds(capsys, pytestconfig):
    import pytest

    with capsys.disabled():
        scripts = getattr(pytestconfig, "named_scripts", []) or find_scripts()
        if not scripts:
            pytest.skip("There is no *_Hangman.py in the working folder.")
        for script in scripts:
            if broken := broken_rules(script):
                pytest.fail(report(script, broken), pytrace=False)
            print(f"\n{report(script, broken)}")


def broken_rules(script):
    """Return the name of each rule that the script breaks, with what was seen."""
    broken = {}
    if re.search("[ '\"]", script.name):
        broken["name"] = quote(script.name)
    one_word = [WORD] * 100
    games = {}
    for guesses in "aznb", MISSES[:6] + "ban", LOSING:
        (games[guesses],) = play(script, one_word, guesses)
        for rule, seen in judge(games[guesses], guesses):
            broken.setdefault(rule, seen)
            if rule == "length":  # It may be playing another word, so judge no more.
                return broken
        if broken.keys() & {"stuck", "list", "path"}:
            return broken
    # The other rules can be judged only once the script can win, or lose, a game.
    lost = games[LOSING]
    if "finish" not in broken:
        (repeats,) = play(script, one_word, "aanb")
        for rule, seen in judge(repeats, "aanb"):
            if rule == "finish" and len(repeats.screens) < 4:
                broken.setdefault("again", seen)
            elif rule == "error":
                broken.setdefault(rule, seen)
    if lost.finished and not broken.keys() & {"finish", "lives"}:
        (repeats,) = play(script, one_word, "z" * 7)
        for rule, seen in judge(repeats, "z" * 7):
            broken.setdefault("repeat" if rule == "lives" else rule, seen)
    # The picks are told apart by their stars. With a wrong mask, those may be a banner.
    unsure = ("pick", "blank") if "mask" in broken else ()
    if lost.finished and first_screen(lost).count("*") == len(WORD):
        for rule, seen in judge_picks(script):
            if rule == "pick" and re.search(SEEDING, script.read_bytes()):
                rule = "seed"
            if rule not in unsure:
                broken.setdefault(rule, seen)
    return broken


def judge(game, guesses):
    """Yield each rule that this game of WORD broke, with what was typed and printed."""
    # Unless it opened the list, the word was not WORD, and nothing else can be judged.
    lists = [name for name in game.opened if is_the_list(name)]
    if paths := set(lists) - {"word_list.txt", "./word_list.txt"}:
        yield "path", quote(f"It tried to open {min(paths)}")
        return
    if not lists and (game.screens or game.finished):
        tried = ", ".join(game.opened) or "no file"
        ended = "" if game.screens else ", and ended without asking anything"
        yield "list", quote(f"It tried to open {tried}{ended}")
        return
    for rule, seen, turn in game.faults:
        yield rule, replay(guesses[:turn], seen)
    turns = 0
    while "*" in starred(guesses[:turns]) and misses(guesses[:turns]) < 7:
        turns += 1
    for turn, screen in enumerate(game.screens[:turns]):
        rules = list(judge_screen(screen, starred(guesses[:turn])))
        for rule in rules:
            more = hidden_stars(screen) if rule == "stars" else ""
            yield rule, replay(guesses[:turn], screen) + more
        if "mask" in rules:  # The word cannot be read off the later screens either.
            break
    if len(game.screens) > turns:
        rule = "lives" if "*" in starred(guesses[:turns]) else "finish"
        yield rule, replay(guesses[:turns], game.screens[turns])
    elif game.finished:
        typed = guesses[: len(game.screens)]
        for rule in judge_ending(game, typed):
            yield rule, replay(typed, game.ending)


def judge_ending(game, typed):
    """Yield the rule broken by the game's ending after those guesses, if any."""
    ending = as_read(game.ending)
    if "*" not in starred(typed):
        if WIN not in ending:
            yield "win"
        elif losses(game.ending) - losses("\n".join(game.screens)):
            yield "both"
    elif misses(typed) < 7:
        lost = WIN not in ending and (misses(typed) > 1 or LOSS in ending)
        yield "lives" if lost else "finish"
    elif WIN in ending or LOSS not in ending:  # A win is looked for first.
        yield "loss"


def judge_screen(screen, mask):
    """Yield each rule broken by what was printed up to a guess."""
    before, prompt, after = screen.partition(PROMPT)
    if PROMPT in after:
        yield "twice"
    if not prompt:
        yield "prompt"
        before = as_read(screen).rpartition(PROMPT_WORDS)[0]
    shown = re.split("[^a-z*]", as_read(before))[-1]
    is_the_word = len(shown) > 1 and set(shown) <= {*WORD, "*"}
    if is_the_word and len(shown) != len(mask):
        yield "length"
    elif is_the_word and shown != mask:
        yield "uncover"
    elif not shown.endswith(mask):
        yield "mask"
    elif screen.count("*") > mask.count("*"):
        yield "stars"


def judge_picks(script):
    """Yield each rule that many games of PICK_FROM break, with what was seen."""
    games = play(script, PICK_FROM, MISSES, PICKS)
    lengths = {len(word) for word in PICK_FROM}
    caption = f"\n    The list held {len(PICK_FROM)} words. In one game the check saw:"
    picked = []
    for game in games:
        for rule, seen, _ in game.faults:
            if "IndexError" in seen and not game.screens:
                rule = "index"
            yield rule, caption + quote(seen)
        picked.append(first_screen(game).count("*"))
        if picked[-1] not in lengths and (game.screens or game.finished):
            yield "blank", caption + quote(first_screen(game))
    first = picked.count(len(PICK_FROM[0]))
    last = picked.count(len(PICK_FROM[-1]))
    if len(games) < PICKS and games[-1].finished:
        played = f"the check could play only {len(games)} of its {PICKS} games"
        print(printable(f"{script}: the pick of the word was not judged, as {played}."))
    elif len(games) == PICKS and not (0 < first < 40 and 0 < last < 40):  # 12 is fair.
        counts = f"the first of 100 words came {first} times, and the last {last}"
        yield "pick", quote(f"In {PICKS} games, going by the stars, {counts}.")


def as_read(text):
    """Return the text as the marker reads it: in lower case, with single spaces."""
    return " ".join(text.lower().split())


def losses(text):
    """Return each 'you lose' with the words beside it, to tell a rule from a loss."""
    return set(re.findall(r"(?:[a-z]+,? )?you\s+lose(?: \w+)?", text.lower()))


def starred(guesses):
    return "".join(letter if letter in guesses else "*" for letter in WORD)


def misses(guesses):
    return sum(letter not in WORD for letter in guesses)


def first_screen(game):
    return game.screens[0] if game.screens else game.ending


def is_the_list(name):
    return re.split(r"[/\\]", name)[-1].lower() == "word_list.txt"


def hidden_stars(screen):
    """Return the lines with stars, under a caption, if a quote would leave some out."""
    if quote(screen).count("*") == screen.count("*"):
        return ""
    lines = "\n".join(line for line in screen.splitlines() if "*" in line)
    return f"\n    These of its lines have stars:{quote(lines)}"


def quote(text):
    """Return a screen as a block. If it, or a line, is long, both its ends are kept."""
    lines = text.strip("\n").splitlines() or ["(no output)"]
    if len(lines) > 40:
        lines[20:-20] = ["..."]
    block = "".join(f"\n    | {shorten(line)}" for line in lines)
    return block.replace("\x1b", "\\x1b")  # Or it could clear the reader's own screen.


def shorten(line):
    return f"{line[:100]}...{line[-100:]}" if len(line) > 200 else line


def replay(typed, text):
    """Return how to play the same game again, and then what it printed last."""
    guesses = f": {' '.join(typed)}" if typed else " nothing."
    return f"\n    The list held only {WORD}. The check typed{guesses}{quote(text)}"


def report(script, broken):
    """Return a sentence for each broken rule, with what shows it."""
    verdict = "fix these" if broken else "every rule held"
    text = f"{script}: {verdict}."
    for rule, seen in broken.items():
        text += f"\n\n{RULES[rule]}.{seen}"
    if broken:
        text += "\n\nThen run this again, as one fault can hide another."
    elif not re.fullmatch(r".+_.+_Hangman\.py", script.name):
        text += "\nHand it in as Surname_FirstName_Hangman.py, with your own names."
    return printable(text)


def printable(text):
    """Return the text with an escape for each character that the console lacks."""
    encoding = sys.stdout.encoding
    return text.encode(encoding, "backslashreplace").decode(encoding)


# The rest plays a copy of the script, in a process that can be stopped.

PATIENCE = 5  # Seconds before a game counts as stuck; not a speed test.
MOST_TEXT = 50_000  # Characters between two prompts; more means an endless loop.
CHANGES = {  # Audit events, and which of their details name a file that would change.
    "os.remove": [0],
    "os.rename": [0, 1],
    "os.truncate": [0],
    "shutil.rmtree": [0],
    "_winapi.CopyFile2": [1],  # On Windows, shutil.copy2 opens no file.
}
STUCK, RESTARTED = 1, 77  # Exit statuses; the first is faulthandler's too.
MARK = "\1"  # Sent as a game starts and at each guess, since a stuck one cannot report.


def play(script, words, guesses, count=1):
    """Return up to that many games, played in a new folder.

    Each has its screens (what was printed up to each guess), its ending (what came
    after the last), its faults (a rule, what was seen, and how many guesses came
    before), the files opened, and whether it finished.
    """
    with tempfile.TemporaryDirectory() as top:
        folder = Path(top, "copy")  # One down, so that even ../ stays inside.
        folder.mkdir()
        Path(folder, "word_list.txt").write_text("\n".join(words) + "\n")
        Path(folder, script.name).write_bytes(script.read_bytes())
        python = [sys.executable, "-I", "-S", "-B", "-W", "ignore"]  # -S: no packages.
        child = subprocess.Popen(
            [*python, MYSELF, "--host", script.name, guesses, str(count)],
            cwd=folder,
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
    games = [json.loads(line) for line in re.findall("\0(.*)", output)]
    if marks := output.rpartition("\0")[2].count(MARK):
        fault = (*why_stopped(child, errors, script), marks - 1)
        games.append({**vars(new_game()), "faults": [fault]})
    return [SimpleNamespace(**game) for game in games]


def why_stopped(child, errors, script):
    """Return the rule broken by a process that ended in mid-game, and what was seen."""
    name = script.name.encode("ascii", "backslashreplace").decode()  # As faulthandler.
    line = re.search(rf'["/\\]{re.escape(name)}", (line \d+)', errors)
    where = line[1] if line else "some point"
    flooded = child.returncode == STUCK and "most recent call first" in errors
    if flooded or "Timeout (" in errors:  # Python may crash after printing that.
        return "stuck", f"The check had to stop at {where}."
    if child.returncode == RESTARTED:
        return "restart", f"The check stopped it at {where}."
    return "error", f"Python itself stopped at {where}."


def new_game():
    return SimpleNamespace(screens=[], ending="", faults=[], opened=[], finished=False)


def stop(status):
    """End the process, naming its line as faulthandler does when time runs out."""
    faulthandler.dump_traceback(sys.__stderr__)
    end_process(status)


class Console(io.BytesIO):
    """The script's screen, keyboard and clock, for one game."""

    def __init__(self, guesses):
        self.guesses = guesses
        self.game = new_game()
        self.sent = False  # Whether the game has been sent to the check.
        self.deadline = time.process_time() + 1  # Unlike a clock, this ignores load.
        self.send(MARK)

    def write(self, data):
        if self.tell() > MOST_TEXT:
            stop(STUCK)
        return super().write(data)

    def sleep(self, seconds):
        self.deadline -= seconds

    def take_text(self):
        """Return what has been printed since the last guess, noting if it was late."""
        sys.stdout.flush()
        text = self.getvalue().decode(errors="replace")
        self.seek(0)
        self.truncate()
        if time.process_time() >= self.deadline:
            self.note_fault("slow", text)
        self.deadline = time.process_time() + 1
        return text

    def read1(self, size=-1):
        """Type the next guess. Python calls this for input()."""
        text = self.take_text()
        question = text.rstrip().rpartition("\n")[2]
        if PROMPT not in text and PROMPT_WORDS not in as_read(question):
            self.give_up("menu", text)
        self.game.screens.append(text)
        if len(self.game.screens) > len(self.guesses):
            self.give_up()
        self.send(MARK)
        return f"{self.guesses[len(self.game.screens) - 1]}\n".encode()

    def shell(self, command, *_, **__):
        """Stand in for other programs, such as the one that clears the screen."""
        if is_a_restart(command):
            stop(RESTARTED)
        if re.search(r"\b(pause|read)\b", str(command).lower()):
            self.give_up("menu", f"{self.take_text()}\nIt waited with {command!r}.")
        return 0

    def close(self):
        """Stay open, even when exit() closes the keyboard."""

    def note_fault(self, rule, seen):
        self.game.faults.append((rule, seen, len(self.game.screens)))

    def send(self, text):
        if not self.sent:  # What runs after os._exit would never run for the marker.
            print(text, file=sys.__stdout__, flush=True)

    def send_game(self):
        self.send(f"\0{json.dumps(vars(self.game))}")
        self.sent = True

    def finish(self):
        self.game.ending = self.take_text()
        self.game.finished = True
        self.send_game()

    def exit_at_once(self, status=None):
        """Stand in for os._exit: end the game, but keep the process for the next."""
        if not isinstance(status, int):
            raise TypeError("os._exit needs a whole number, as in os._exit(0)")
        if self.sent:  # A bare except caught the first call, and may catch them all.
            end_process(0)
        self.finish()
        sys.exit()

    def give_up(self, *fault):
        """End the process, as an exception would not get past a bare except."""
        if fault:
            self.note_fault(*fault)
        self.send_game()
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


def watch(top, event, details):
    """Note each file opened. Stop a restart, or a change to a file outside top."""
    if event == "os.exec" or (event == "subprocess.Popen" and is_a_restart(details[1])):
        stop(RESTARTED)
    for path in files_changed(event, details):
        if top not in path.parents:
            Console.current.give_up("write", f"It tried to change {path}")
    if event == "open" and isinstance(details[0], (str, Path)):
        name = str(details[0])
        if ".py" not in os.path.basename(name) and name != sys.argv[0]:
            Console.current.game.opened.append(name)


def stand_in(console):
    """Give the script this console, on which pauses take no real time."""
    Console.current = console
    sys.stdin = io.TextIOWrapper(console, "utf-8")
    sys.stdout = sys.stderr = io.TextIOWrapper(console, "utf-8", newline="\n")
    for logger in [logging.root, *logging.root.manager.loggerDict.values()]:
        logger.handlers = []  # Those of an earlier game would write to its console.
    time.sleep = console.sleep
    getpass.getpass = lambda prompt="Password: ", stream=None: input(prompt)
    os._exit = console.exit_at_once
    os.system = subprocess.call = console.shell
    subprocess.run = lambda args, **_: subprocess.CompletedProcess(
        args, console.shell(args), "", ""
    )


def rule_for(error):
    """Return the rule that a script breaks by stopping with this error."""
    if isinstance(error, FileNotFoundError) and "'word_list.txt'" not in str(error):
        return "alone"
    return "import" if isinstance(error, ModuleNotFoundError) else "error"


def host(name, guesses, count):
    """Run the script as a program that many times, and print each game."""
    site.setquit()  # Python leaves exit() and quit() out under -S.
    faulthandler.enable()  # It names the line at which Python itself stops.
    random.seed(0)
    top = Path.cwd().resolve().parent
    tempfile.tempdir = os.getcwd()
    sys.addaudithook(lambda *event: watch(top, *event))
    script = os.path.abspath(name)
    code = None  # It is compiled once, where a syntax error can be reported.
    sys.argv = [name]
    sys.path.insert(0, os.getcwd())
    enough = time.monotonic() + 4 * PATIENCE
    for _ in range(int(count)):
        faulthandler.dump_traceback_later(PATIENCE, exit=True, file=sys.__stderr__)
        console = Console(guesses)
        stand_in(console)
        try:
            code = code or compile(Path(name).read_bytes(), name, "exec")
            exec(code, {"__name__": "__main__", "__file__": script})
        except SystemExit as stop:
            if isinstance(stop.code, str):
                print(stop.code)
        except BaseException as error:
            traceback.print_exception(type(error), error, error.__traceback__.tb_next)
            console.give_up(rule_for(error), console.take_text())
        console.finish()
        if time.monotonic() > enough:
            break
    end_process(0)


def folders():
    """Return where to look. Our solutions count only from our top folder and tests/."""
    working = Path.cwd().resolve()
    beside_solutions = (HERE.parent / "tools/plain_wordle.py").exists()
    if beside_solutions and working not in (HERE, HERE.parent):
        return [working]
    return [working, HERE, HERE.parent]


def find_scripts():
    """Return the nearest scripts, and say what was passed over."""
    fix = "Run the check with python, and add the path to a script after it."
    if not any(Path().glob("*_Hangman.py")):
        print(f"There is no *_Hangman.py in {Path.cwd()}.", file=sys.stderr)
    for folder in folders():
        if scripts := sorted(folder.glob("*_Hangman.py")):
            names = [path.name for path in {*folder.glob(ANY_SCRIPT)} - {*scripts}]
            left = sorted(name for name in names if not re.search(NOT_HANGMAN, name))
            if left:
                print(f"Not checked: {', '.join(left)}. {fix}", file=sys.stderr)
            return scripts
    others = ", ".join(sorted(path.name for path in Path().glob(ANY_SCRIPT))) or "none"
    print(f"Nothing was checked. Found: {others}. {fix}", file=sys.stderr)
    return []


def path_problem(path):
    """Return why the path is not that of a script, or "" if it may be."""
    if path.is_dir():
        return f"{path} is a folder: name the script itself."
    if not path.is_file():
        return f"There is no file {path}."
    if path.suffix == ".ipynb":
        return f"{path} is a notebook: save its code as a .py file, and name that."
    return ""


def main(paths):
    """Report on each script, and return the exit status."""
    scripts = [Path(path).resolve() for path in paths] or find_scripts()
    if not scripts:
        return 2
    for script in scripts:
        if problem := path_problem(script):
            print(f"{problem} Nothing was checked.", file=sys.stderr)
            return 2
    try:
        verdicts = {script: broken_rules(script) for script in scripts}
    except KeyboardInterrupt:
        return "Stopped."
    for script, broken in verdicts.items():
        print(report(script, broken))
    return 1 if any(verdicts.values()) else 0


if __name__ == "__main__":
    if sys.argv[1:2] == ["--host"]:
        host(*sys.argv[2:])
    elif "--help" in sys.argv or "-h" in sys.argv:
        print(__doc__, end="")
    else:
        sys.exit(main(sys.argv[1:]))
