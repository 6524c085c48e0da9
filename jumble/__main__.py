"""Starts the game for `python -m jumble` and `python path/to/jumble`."""

# The first finds the package by this name, and the second finds jumble.py itself.
from jumble import main

if __name__ == "__main__":
    main()
