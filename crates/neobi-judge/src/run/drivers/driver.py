"""Calls `solution` with the arguments on standard input, one JSON value a line."""

import json
import sys
from typing import Any

arguments = [json.loads(line) for line in sys.stdin if line.strip()]
scope: "dict[str, Any]" = {"__name__": "solution"}
with open(sys.argv[1], "rb") as file:
    exec(compile(file.read(), sys.argv[1], "exec"), scope)
result = scope["solution"](*arguments)
print("NEOBI_MARKER" + repr(result))
