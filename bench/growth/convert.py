"""Converts standard input to a binary format: edges to `parquet` or `xlsx`, and a PNG to any other image."""

import io
import sys

import polars
from PIL import Image

kind = sys.argv[1]
plain, converted = io.BytesIO(sys.stdin.buffer.read()), io.BytesIO()
if kind in ("parquet", "xlsx"):
    table = polars.read_csv(plain, has_header=False, separator=" ", new_columns=["source", "target", "weight"])
    (table.write_parquet if kind == "parquet" else table.write_excel)(converted)
else:
    Image.open(plain).save(converted, kind)
sys.stdout.buffer.write(converted.getvalue())
