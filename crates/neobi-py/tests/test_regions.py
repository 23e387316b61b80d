"""Regions and units, against cc3d, scikit-image and scipy."""

import copy
import pickle
from pathlib import Path

import cc3d
import neobi
import numpy as np
import pytest
from scipy import ndimage
from skimage import measure
from skimage.graph import MCP_Geometric

OFFICE = Path(__file__).parents[3] / "examples" / "office.yaml"
# Each with scikit-image's connectivity, and a shape.
MOVES = [(4, 1, (37, 70)), (8, 2, (70, 37)), (6, 1, (9, 11, 67)), (18, 2, (67, 7, 9)), (26, 3, (8, 9, 10))]


def segmentation(shape, seed=0):
    coarse = np.random.default_rng(seed).integers(0, 5, [(side + 1) // 2 for side in shape])
    return coarse[np.ix_(*[np.arange(side) // 2 for side in shape])]


@pytest.mark.parametrize(("moves", "connectivity", "shape"), MOVES)
def test_regions_are_those_of_scikit_image_and_cc3d_in_any_type_and_layout(moves, connectivity, shape):
    values = segmentation(shape)
    expected = measure.label(values, connectivity=connectivity)
    assert expected.max() == cc3d.connected_components(values, connectivity=moves, return_N=True)[1]
    types = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", ">i4", "f2", "f4", ">f8", "g"]
    arrays = [(values * (-1 if kind[0] == "i" else 1)).astype(kind, order=order) for kind in types for order in "CF"]
    arrays += [values << 60, np.repeat(values, 2, axis=0)[::2], np.asfortranarray(values[::-1])[::-1]]
    for array in arrays:
        labels, count = neobi.Grid(array, moves, by_value=True).components()
        assert count == expected.max() and labels.dtype == np.int32 and np.array_equal(labels, expected)
        assert labels.flags.f_contiguous or not array.flags.f_contiguous


@pytest.mark.parametrize(("moves", "connectivity", "shape"), MOVES)
@pytest.mark.parametrize("by_value", [True, False])
def test_sizes_boxes_and_centroids_are_those_of_regionprops(moves, connectivity, shape, by_value):
    values = np.asfortranarray(segmentation(shape, 1) if by_value else segmentation(shape, 1) == 1)
    grid = neobi.Grid(values, moves, by_value=by_value)
    kept = [
        region for region in measure.regionprops(measure.label(values, connectivity=connectivity)) if region.area >= 9
    ]
    assert grid.component_sizes(min_size=9).tolist() == [region.area for region in kept]
    assert grid.component_bounds(min_size=9) == [region.slice for region in kept]
    assert np.allclose(grid.component_centroids(min_size=9), [region.centroid for region in kept])
    labels, count = grid.components(min_size=9, dtype=np.uint16)
    assert count == len(kept) > 0 and labels.dtype == np.uint16
    assert [region.slice for region in measure.regionprops(labels)] == [region.slice for region in kept]


@pytest.mark.parametrize(
    ("moves", "spacing"), [(4, (2, 0.5)), (8, (1, 1)), (8, (0.3, 7)), (6, (3, 1, 1)), (26, (40, 32, 32))]
)
@pytest.mark.parametrize("power", [0.1, 9])
def test_distances_are_those_of_mcp_geometric(moves, spacing, power):
    shape = (40, 50) if len(spacing) == 2 else (11, 12, 13)
    random = np.random.default_rng(2)
    costs = np.where(random.random(shape) < 0.1, np.inf, random.random(shape) ** power)
    source, goal = (0,) * len(shape), tuple(side - 1 for side in shape)
    costs[source] = costs[goal] = 1
    expected = MCP_Geometric(costs, fully_connected=moves in (8, 26), sampling=spacing).find_costs([source])[0]
    grid = neobi.Grid(costs, moves, weighted=True, spacing=spacing, step_cost="mean")
    np.testing.assert_allclose(grid.distances([source]), expected, rtol=1e-12)
    assert grid.distance(source, goal) == pytest.approx(expected[goal], rel=1e-12)


@pytest.mark.parametrize(("spacing", "radius"), [((1, 1), 3), ((2, 0.5), 4.3), ((4, 1, 3), 5)])
def test_a_radius_closes_what_the_distance_transform_says(spacing, radius):
    mask = np.random.default_rng(3).random((30, 20, 25)[: len(spacing)]) > 0.01
    expected = ndimage.distance_transform_edt(mask, sampling=spacing) > radius
    assert np.array_equal(neobi.Grid(mask, spacing=spacing, radius=radius).open_cells(), expected)


def test_a_copy_keeps_its_radius():
    room = neobi.Grid([[1, 1, 0, 1, 1]], radius=1)
    other = copy.copy(room)
    other.set_open((0, 2), True)
    assert (room.open_cells().sum(), other.open_cells().sum()) == (2, 5)


def test_a_robot_crosses_a_map_in_metres():
    office = neobi.Grid.read(OFFICE, moves="octile", radius=0.3)
    source, goal = office.cell_at(-0.9, 0.2), office.cell_at(5.6, 0.2)
    assert (source, office.xy(source), office.spacing) == ((19, 4), (-0.875, 0.125), (0.25, 0.25))
    smoothed = office.smooth(office.path(source, goal))
    assert (smoothed.corners[0], smoothed.corners[-1]) == (source, goal)
    assert 8 < smoothed.length < office.distance(source, goal)
    with pytest.raises(ValueError, match="within the radius"):
        office.path((1, 1), goal)
    with pytest.raises(ValueError, match="off the map"):
        office.cell_at(7, 0)


def test_copies_keep_values_and_units():
    values = segmentation((9, 9)) - 1
    costs = 1 + np.arange(81).reshape(9, 9)
    parcels = neobi.Grid(values, 8, costs=costs, by_value=True, spacing=(2, 3), step_cost="mean")
    for grid in (parcels, neobi.Grid.read(OFFICE, radius=0.3)):
        sources = np.argwhere(grid.open_cells())[:1]
        for other in (copy.copy(grid), pickle.loads(pickle.dumps(grid))):
            assert np.array_equal(other.distances(sources), grid.distances(sources))
            assert np.array_equal(other.components()[0], grid.components()[0])
    assert np.array_equal(parcels.components()[0], measure.label(values))
    assert other.cell_at(0, 0) == grid.cell_at(0, 0)


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: neobi.Grid([[1]], spacing=(1, 2, 3)), ValueError, "2 numbers"),
        (lambda: neobi.Grid([[1]], spacing=(1, 0)), ValueError, "positive"),
        (lambda: neobi.Grid([[1]], spacing=2), TypeError, r"\(2, 2\)"),
        (lambda: neobi.Grid([[1]], step_cost="mean"), ValueError, "weighted=True"),
        (lambda: neobi.Grid([[1]], step_cost="sum"), ValueError, "mean"),
        (lambda: neobi.Grid([[1]], radius=-1), ValueError, "0 or more"),
        (lambda: neobi.Grid([[1, np.nan]], by_value=True), ValueError, r"\(0, 1\) holds nan"),
        (lambda: neobi.Grid([[1, -2]], by_value=True, weighted=True), ValueError, "costs -2"),
        (lambda: neobi.Grid([[1]]).cell_at(0, 0), ValueError, "ROS map"),
        (lambda: neobi.Grid([[1, 1, 1]]).smooth([(0, 0), (0, 2)]), ValueError, "no move"),
        (lambda: neobi.Grid([[1]]).components(dtype=float), ValueError, "uint16"),
        (lambda: neobi.Grid([np.arange(1, 2**16 + 1)], by_value=True).components(dtype="u2"), ValueError, "65536"),
    ],
)
def test_bad_input_names_its_remedy(call, error, text):
    with pytest.raises(error, match=text):
        call()
