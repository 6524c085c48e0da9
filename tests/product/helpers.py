"""Ways to run the games, and the text that several tests expect of them."""

import importlib
import os
import select
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
HANGMAN = min(ROOT.glob("*_Hangman.py"))  # Under whatever name a learner gave it.
WORDLE = ROOT / "wordle.py"
JUMBLE = ROOT / "jumble"
PATIENCE = 60  # Seconds before a silent game counts as hung; not a speed test.
PROMPT = "Please enter your next guess: "  # Hangman's, as the assignment gives it.
MISSES = ["fetid", "freak", "feats", "round", "light", "chimp"]  # Six, for Wordle.
MENU = "\nJumble\n  1. Play\n  2. Add words to the wordbank\n  0. Exit"
STRIP = r"""
  +---+     +---+     +---+     +---+     +---+     +---+     +---+     +---+
  |         |   |     |   |     |   |     |   |     |   |     |   |     |   |
  |         |         |   O     |   O     |   O     |   O     |   O     |   O
  |         |         |         |   |     |  /|     |  /|\    |  /|\    |  /|\
  |         |         |         |         |         |         |  /      |  / \
 =====     =====     =====     =====     =====     =====     =====     ====="""
# Hangman's picture after each number of misses.
GALLOWS = [
    "\n".join(row[left : left + 10].rstrip() for row in STRIP.split("\n"))
    for left in range(0, 80, 10)
]

hangman = importlib.import_module(HANGMAN.stem)


def copy_jumble(folder):
    """Copy the jumble folder, with "lemon" as its only word; return that wordbank."""
    shutil.copytree(JUMBLE, folder)
    wordbank = Path(folder, "wordbank.txt")
    wordbank.write_bytes(b"lemon\n")
    return wordbank


def link(script, name):
    """Make a symbolic link to the script, and return its full path."""
    if os.name == "nt":
        pytest.skip("Windows lets few users make a link.")
    Path(name).symlink_to(Path(script).resolve())
    return Path(name).absolute()


def environment(**settings):
    """Return a plain UTF-8 environment, free of the tester's own settings."""
    base = dict(os.environ, PYTHONIOENCODING="utf-8", PYTHONWARNINGS="error")
    for name in "NO_COLOR", "PYTHONUNBUFFERED", "PYTHONPATH":
        base.pop(name, None)
    return {**base, "TERM": "xterm", **settings}


def run(*arguments, cwd, typed="", patience=PATIENCE, **settings):
    """Run Python on pipes; return its status, output and error output."""
    result = subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=typed.encode() if isinstance(typed, str) else typed,
        cwd=cwd,
        env=environment(**settings),
        capture_output=True,
        timeout=patience,
    )
    out, err = (
        data.decode(errors="replace").replace(os.linesep, "\n")
        for data in (result.stdout, result.stderr)
    )
    return result.returncode, out, err


class Terminal:
    """Python running on a pseudo-terminal of its own, where Ctrl-C is a signal."""

    def __init__(self, *arguments, cwd, **settings):
        pty = pytest.importorskip("pty")
        self.keyboard, screen = pty.openpty()
        self.process = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            stdin=screen,
            stdout=screen,
            stderr=screen,
            cwd=cwd,
            env=environment(**settings),
            start_new_session=True,
            preexec_fn=self.take_control,
        )
        os.close(screen)

    @staticmethod
    def take_control():
        import fcntl
        import signal
        import termios

        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Background jobs ignore it.

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

    def press_ctrl_c(self):
        """Interrupt once the game is waiting, as a person would.

        Python overlooks a signal that comes between its prompt and its read.
        """
        time.sleep(0.2)
        self.type("\x03")

    def type(self, keys):
        os.write(self.keyboard, keys.encode() if isinstance(keys, str) else keys)

    def read(self, prompt=None):
        """Return the new output up to the prompt, or up to the program's exit."""
        data = b""
        while not (prompt and data.endswith(prompt.encode())):
            assert select.select([self.keyboard], [], [], PATIENCE)[0], data
            try:
                more = os.read(self.keyboard, 4096)
            except OSError:  # Linux reports the end this way.
                break
            if not more:
                break
            data += more
        return data.decode(errors="replace").replace("\r\n", "\n")

    def status(self):
        return self.process.wait(PATIENCE)
