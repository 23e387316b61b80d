"""The `neobi` command, for the script that pip installs and for `python -m neobi`."""

import sys

from ._native import run_command


def main() -> int:
    # A second process must find this very package, and `-m` would look in the current folder first.
    restart = f"import sys; sys.path[:] = {sys.path!a}; from neobi.__main__ import main; sys.exit(main())"
    return run_command(sys.argv, sys.executable, ["-c", restart])


if __name__ == "__main__":
    sys.exit(main())
