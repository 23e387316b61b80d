"""Calls `solution` with the arguments on standard input, one JSON value a line."""

import json
import os
import sys
from typing import Any

with open(0, "rb", closefd=False) as lines:
    arguments = [json.loads(line) for line in lines if line.strip()]
# The source may read the input itself, to try its function out.
os.lseek(0, 0, os.SEEK_SET)
scope: "dict[str, Any]" = {"__name__": "solution"}
with open(sys.argv[1], "rb") as file:
    exec(compile(file.read(), sys.argv[1], "exec"), scope)
result = scope["solution"](*arguments)
print("NEOBI_MARKER" + repr(result))
