"""A graph's arcs, in an order from which the same graph is built again.

A directed graph lists the arcs that leave a vertex, and those that enter it, in the order of its input. Both decide
which of several shortest paths is found. The input is not kept, so the two sets of lists are merged into one order.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native

Positions = NDArray[np.uint32]
Arcs = tuple[Positions, Positions, NDArray[Any] | None]

# For fewer vertices than this, a loop is faster than a round of NumPy's calls.
_MIN_BATCH = 32


def in_input_order(core: _native.Graph) -> Arcs:
    """`core` must be no view."""
    sources, targets, weights = leaving = core.arcs()
    if not core.directed:
        return leaving
    heads, tails, entering_weights = core.reversed().arcs()
    if _rows_ascend(heads, tails):
        return leaving
    if _rows_ascend(sources, targets):
        return tails, heads, entering_weights
    order = _merged(core.vertex_count, sources, targets, heads, tails)
    return sources[order], targets[order], None if weights is None else weights[order]


def _rows_ascend(rows: Positions, entries: Positions) -> bool:
    return bool(((rows[1:] != rows[:-1]) | (entries[1:] >= entries[:-1])).all())


def _merged(count: int, sources: Positions, targets: Positions, heads: Positions, tails: Positions) -> Positions:
    """Takes an arc whenever it is the first that is left in both its lists. The input's next arc always is."""
    order, taken = np.empty(len(sources), dtype=np.uint32), 0
    out_ends, in_ends = (np.bincount(rows, minlength=count).cumsum() for rows in (sources, heads))
    next_out, next_in = (np.concatenate([[0], ends[:-1]]) for ends in (out_ends, in_ends))

    # The vertices whose first arc may be free. While they are many, all take a turn at once.
    waiting, last_mention = np.flatnonzero(next_out < out_ends), np.empty(count, dtype=np.intp)
    while len(waiting) >= _MIN_BATCH:
        arcs = next_out[waiting]
        is_free = tails[next_in[targets[arcs]]] == waiting
        left, arcs = waiting[is_free], arcs[is_free]
        entered = targets[arcs]
        order[taken : taken + len(arcs)] = arcs
        taken += len(arcs)
        next_out[left] += 1
        next_in[entered] += 1
        places = next_in[entered]
        waiting = np.concatenate([left[arcs + 1 < out_ends[left]], tails[places[places < in_ends[entered]]]])
        mentions = last_mention[waiting] = np.arange(len(waiting))
        waiting = waiting[last_mention[waiting] == mentions]

    # A memoryview gives Python's integers, several times as fast as an array gives NumPy's.
    views: list[Any] = [array.data for array in (order, targets, tails, next_out, next_in, out_ends, in_ends)]
    slots, target_of, tail_of, out_at, in_at, out_end, in_end = views
    few = waiting.tolist()
    while few:
        source = few.pop()
        arc, end = out_at[source], out_end[source]
        while arc < end and tail_of[place := in_at[target := target_of[arc]]] == source:
            slots[taken], in_at[target] = arc, place + 1
            taken, arc = taken + 1, arc + 1
            if place + 1 < in_end[target]:
                few.append(tail_of[place + 1])
        out_at[source] = arc
    assert taken == len(order), "the lists come from one input"
    return order
