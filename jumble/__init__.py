"""Jumble: put a word's letters back in order. These six functions are the interface."""

from .menu import get_user_command
from .puzzle import check_answer, jumble_word, play
from .wordbank import add_word, select_word

__all__ = [
    "add_word",
    "check_answer",
    "get_user_command",
    "jumble_word",
    "play",
    "select_word",
]
