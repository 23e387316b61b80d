"""The command, the playground's handler and Python give the same answer to every question."""

import http.client
import json
import subprocess
import sys
import warnings

import neobi
import numpy as np
import pytest
from neobi import puzzle

COMMAND = [sys.executable, "-m", "neobi"]
LARGE = 2**60
GRAPHS = {
    "moves": "a b\nb c\na d\nd c\nc e\nf g\n",
    # The sums are exact only as integers.
    "whole": f"from,to,cost\na,b,{LARGE}\nb,c,1\na,d,1\nd,c,{LARGE}\na,c,{LARGE + 2}\nc,e,1\nf,g,1\n",
    "real": "from,to,km\na,b,0.5\nb,c,0.25\na,d,0.25\nd,c,0.5\na,c,1.5\nc,e,0.125\nf,g,1\n",
    "strengths": "from,to,weight\na,b,1\nb,c,1\na,d,1\nd,c,1\na,c,9\nc,e,1\nf,g,1\n",
}
GRID = "1 2 1 0 1\n3 0 1 1 1\n1 1 9 0 1\n0 1 1 1 2\n0 0 0 0 0\n1 1 0 1 1\n"
RULES = [{}, {"moves": "8", "corners": "never"}, {"moves": "octile"}, {"weighted": True}, {"wrap": True}]


@pytest.fixture(scope="module")
def page():
    with subprocess.Popen([*COMMAND, "serve", "--port", "0", "--json"], stdout=subprocess.PIPE) as server:
        host = json.loads(server.stdout.readline())["url"].split("/")[2]

        def ask(request):
            connection = http.client.HTTPConnection(host)
            connection.request("POST", "/answer", json.dumps(request))
            response = connection.getresponse()
            assert response.status == 200, response.read()
            return json.load(response)

        yield ask
        server.terminate()


@pytest.fixture
def both(page, tmp_path):
    """Asks the command and the page, and gives the answer on which they agree. The page has no puzzles."""

    def ask(kind, question, subject, page_only=None, **settings):
        flags = []
        for name, value in settings.items():
            for each in value if isinstance(value, list) else [value]:
                flags.append("--" + name.replace("_", "-") + ("" if each is True else f"={each}"))
        saved = tmp_path / "answer.json"
        run = subprocess.run(
            [*COMMAND, kind, question, *subject, *flags, "-o", saved], capture_output=True, check=False
        )
        assert run.returncode in (0, 1), run.stderr
        if page_only is None:
            return json.loads(saved.read_bytes())
        answers = json.loads(saved.read_bytes()), page({"kind": kind, "question": question, **settings, **page_only})
        for answer in answers:
            del answer["notes"]
        assert answers[0] == answers[1]
        return answers[0]

    return ask


def read(kind, path, text, **settings):
    path.write_text(text, encoding="utf-8")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", neobi.ReadWarning)
        return kind.read(path, **settings)


def optional(values):
    return np.where((values < 0) | (values == np.inf), None, values.astype(object)).tolist()


@pytest.mark.parametrize("name", GRAPHS)
def test_graphs(both, tmp_path, name):
    graph = read(neobi.Graph, tmp_path / "graph.txt", GRAPHS[name])
    names, sources = graph.vertices.tolist(), ["a", "f"]

    def ask(question, page_only=None, **settings):
        return both(
            "graph", question, [tmp_path / "graph.txt"], {"text": GRAPHS[name], **(page_only or {})}, **settings
        )

    def named(values, label):
        return {vertex: None if value < 0 else label[value] for vertex, value in zip(names, values, strict=True)}

    info, start = ask("info"), {"from": sources}
    assert (info["vertices"], info["edges"], info["directed"]) == (len(names), graph.edge_count, graph.directed)
    assert ask("order", **start)["order"] == graph.order(sources).tolist()
    assert ask("spread", steps=1, **start)["layers"] == graph.spread(sources, steps=1).layers.tolist()

    field = ask("distances", nearest=True, tree=True, **start)
    assert [field["distances"][vertex] for vertex in names] == graph.distances(sources).tolist()
    assert field["nearest"] == named(graph.nearest_sources(sources), sources)
    assert field["parents"] == named(graph.parents(sources), names)

    path = ask("path", to=["e"], count=True, all=True, **start)
    assert path["distance"] == {"moves": 3, "whole": LARGE + 2, "real": 0.875, "strengths": 2}[name]
    assert (path["distance"], path["path"]) == (graph.distance(sources, "e"), graph.path(sources, "e"))
    assert int(path["path_count"]) == graph.count_paths(sources, "e")
    assert path["paths"] == list(graph.shortest_paths(sources, "e"))
    assert ask("path", to=["e"], avoid=["b"], **start)["path"] == graph.avoiding(["b"]).path(sources, "e")
    assert ask("path", to=["e"], max_depth=0, **start)["path"] is graph.path(sources, "e", max_depth=0) is None

    others = ask("path", {"question": "alternatives", "k": 3}, to=["e"], alternatives=3, **start)
    assert others["paths"] == graph.alternatives(sources, "e", 3)

    farthest, found = ask("farthest", **start), graph.farthest(sources)
    assert (farthest["distance"], farthest["farthest"]) == (found.distance, found.farthest.tolist())
    assert ask("components")["sizes"] == sorted(np.bincount(graph.components()[0])[1:].tolist(), reverse=True)
    near, found = ask("around", max_depth=1, **start), graph.around(sources, max_depth=1)
    assert (near["members"], near["edges"]) == (found.vertices.tolist(), found.edge_count)
    strong = ask("components", {"question": "strong"}, strong=True)
    assert strong["count"] == graph.components(strong=True)[1]
    diameter = ask("diameter")
    assert neobi.Diameter(diameter["distance"], diameter["from"], diameter["to"]) == graph.diameter()

    table = ask("table", to=["c", "g"], **start)["table"]
    assert table == optional(graph.distance_table(sources, ["c", "g"]))
    for by in ("closeness", "harmonic", "betweenness"):
        assert ask("central", by=by)["scores"] == dict(zip(names, getattr(graph, by)(), strict=True))
    separation, found = ask("separation"), graph.separation()
    assert (separation["pairs"], separation["mean"]) == (found.pairs, found.mean)

    (tmp_path / "pairs.txt").write_text("a e\na g\n")
    pairs = {"question": "pairs", "from": ["a", "a"], "to": ["e", "g"]}
    found = ask("path", pairs, pairs=tmp_path.joinpath("pairs.txt").as_posix())["pairs"]
    assert [pair["distance"] for pair in found] == [graph.distance("a", "e"), graph.distance("a", "g")]


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_grids(both, tmp_path, rules):
    # With costs, a 0 would be a question.
    text = GRID.replace("0", "7") if "weighted" in rules else GRID
    grid = read(neobi.Grid, tmp_path / "grid.txt", text, **rules)
    sources, start = [(0, 0), (5, 0)], {"from": ["0,0", "5,0"]}

    def ask(question, page_only=None, **settings):
        page_only = {"text": text, **(page_only or {})}
        return both("grid", question, [tmp_path / "grid.txt"], page_only, **rules, **settings)

    def cells(path):
        return [tuple(cell) for cell in path]

    info = ask("info")
    assert (tuple(info["shape"]), info["open"]) == (grid.shape, grid.open_cells().sum())
    assert ask("order", **start)["order"] == grid.order(sources).tolist()
    spread, found = ask("spread", steps=3, **start), grid.spread(sources, steps=3)
    assert (spread["layers"], spread["unreached"]) == (found.layers.tolist(), found.unreached)

    field = ask("distances", nearest=True, **start)
    assert field["distances"] == optional(grid.distances(sources))
    assert field["nearest"] == optional(grid.nearest_sources(sources))

    path, goals = ask("path", to=["3,4", "0,4"], count=True, all=True, **start), [(3, 4), (0, 4)]
    assert (path["distance"], cells(path["path"])) == (grid.distance(sources, goals), grid.path(sources, goals))
    assert int(path["path_count"]) == grid.count_paths(sources, goals)
    assert list(map(cells, path["paths"])) == list(grid.shortest_paths(sources, goals))

    farthest, found = ask("farthest", **start), grid.farthest(sources)
    assert (farthest["distance"], farthest["farthest"]) == (found.distance, found.farthest.tolist())
    assert ask("table", to=["3,4", "0,4"], **start)["table"] == optional(grid.distance_table(sources, goals))
    components, (labels, count) = ask("components", {"labels": True}), grid.components()
    assert (components["labels"], components["count"]) == (labels.tolist(), count)


@pytest.mark.parametrize(
    ("rules", "distance"),
    [({"breaks": 1}, 4), ({"turn_cost": 2, "facing": "up"}, 16), ({"slide": True}, 3), ({"portal": "@"}, 5)],
    ids=str,
)
def test_grid_rules(both, tmp_path, rules, distance):
    text = "S.#.E\n.@#@.\n.....\n".replace("@", "@" if "portal" in rules else ".")
    (tmp_path / "grid.txt").write_text(text)
    page_only = {"text": text, "reading": [["portal", "@"]] if "portal" in rules else []}
    assert both("grid", "path", [tmp_path / "grid.txt"], page_only, **rules)["distance"] == distance


def test_melting(both, tmp_path):
    text = "0 0 0 0 0\n" + "0 1 1 1 0\n" * 3 + "0 0 0 0 0\n"
    grid = read(neobi.Grid, tmp_path / "grid.txt", text)
    melt = both("grid", "melt", [tmp_path / "grid.txt"], {"text": text, "hours": True}, sides=2)
    assert (melt["hours"], melt["layers"]) == (grid.melt(2).hours, grid.melt(2).layers.tolist()) == (3, [4, 4, 1])
    assert melt["melts_at"] == grid.melting_hours(sides=2).tolist()


def test_puzzles(both, tmp_path):
    def agree(answer, solution):
        assert (answer["distance"], answer["moves"]) == (solution.distance, solution.moves)

    board, goal = "1 2 3/4 0 6/7 5 8", "? ? ?/? ? ?/8 ? ?"
    agree(both("puzzle", "slide", [board]), puzzle.slide(board))
    agree(both("puzzle", "slide", [board], to=[goal]), puzzle.slide(board, goal))

    ends, moves = {"from": [5], "to": [17]}, "-1,+1,*2:0"
    answer = both("puzzle", "numbers", [], moves=moves, count=True, **ends)
    agree(answer, solution := puzzle.numbers(5, 17, moves=moves, count=True))
    assert int(answer["path_count"]) == solution.path_count

    (tmp_path / "coins.txt").write_text(coins := "###\no.o\n#.#\n")
    agree(both("puzzle", "coins", [tmp_path / "coins.txt"]), puzzle.coins(coins))

    (tmp_path / "ring.toml").write_text('goal = "1 2 3 4"\n[moves]\nA = "(1 2 3 4)"\nB = "(1 2)"\n')
    for name in ["PANCAKES:4", "slide:2×2", tmp_path / "ring.toml"]:  # noqa: RUF001
        source = "0 1/3 2" if str(name).startswith("slide") else "3 1 4 2"
        agree(both("puzzle", "solve", [name], **{"from": [source]}), puzzle.solve(name, source))
        assert both("puzzle", "census", [name])["layers"] == puzzle.census(name).layers.tolist()
