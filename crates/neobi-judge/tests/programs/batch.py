"""Runs many programs in one process.

The file that is its argument holds a JSON list of [name, source, inputs]. It prints the outputs, as a list for each.
"""

import contextlib
import io
import json
import sys
from pathlib import Path
from types import CodeType
from typing import Any


def run(code: CodeType, text: str) -> str:
    sys.stdin = io.StringIO(text)
    scope: dict[str, Any] = {}
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(code, scope)
        if "solution" in scope:
            print(scope["solution"](*map(json.loads, sys.stdin)))
        elif "Solution" in scope:
            (method,) = (method for method in vars(scope["Solution"]) if not method.startswith("_"))
            print(getattr(scope["Solution"](), method)(*map(json.loads, sys.stdin)))
    return output.getvalue()


outputs = []
for name, source, inputs in json.loads(Path(sys.argv[1]).read_text("utf-8")):
    code = compile(source, name, "exec")
    outputs.append([run(code, text) for text in inputs])
print(json.dumps(outputs))
