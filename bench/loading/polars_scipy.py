"""`neobi graph farthest FILE --from SOURCE --json`, as a quick script around polars and scipy."""

import json
import sys

import numpy as np
import polars as pl
from scipy.sparse import coo_array
from scipy.sparse.csgraph import breadth_first_order


def main(path: str, source: int) -> None:
    table = pl.read_csv(path, separator=" ", has_header=False, quote_char=None, schema={"u": pl.Int32, "v": pl.Int32})
    sources, targets = table["u"].to_numpy(), table["v"].to_numpy()
    del table
    size = int(max(sources.max(), targets.max())) + 1
    matrix = coo_array((np.ones(len(sources)), (sources, targets)), shape=(size, size))
    # Spares scipy from sorting each row to merge parallel edges, which do a search no harm.
    matrix.has_canonical_format = True
    order, parents = breadth_first_order(matrix.tocsr(), source, directed=False)

    # Parents' places in the order ascend, so a binary search finds where each layer ends.
    places = np.empty(size, np.int32)
    places[order] = np.arange(len(order), dtype=np.int32)
    parent_places = places[parents[order[1:]]]
    distance, start, end = 0, 0, 1
    while end < len(order):
        distance, start, end = distance + 1, end, 1 + int(parent_places.searchsorted(np.int32(end)))
    print(json.dumps({"distance": distance, "count": end - start, "reached": len(order)}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
