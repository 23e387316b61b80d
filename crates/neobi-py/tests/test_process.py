"""Budgets, threads, signals and forks."""

import json
import os
import pickle
import signal
import subprocess
import sys
import textwrap
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import neobi
import numpy as np
import pytest

unix_only = pytest.mark.skipif(os.name != "posix", reason="it needs fork and signals")

# Far longer than any test takes. Only a hang waits for it.
PATIENCE = 100


def python(script: str) -> str:
    command = [sys.executable, "-c", "import neobi, numpy as np\n" + textwrap.dedent(script)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, timeout=PATIENCE, check=True).stdout


@pytest.mark.parametrize(("keyword", "limit"), [("time_limit", 0.05), ("memory_limit", "1M"), ("max_states", 1e4)])
def test_a_spent_budget_keeps_what_was_learnt(keyword: str, limit: Any) -> None:
    with pytest.raises(neobi.BudgetExceeded, match=f"raise {keyword}") as caught:
        neobi.search(1, lambda x: (2 * x, 2 * x + 1), 0, **{keyword: limit})
    for spent in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert spent.stopped == keyword
        assert spent.layers.tolist() == [2**depth for depth in range(spent.lower_bound)]


@pytest.mark.parametrize(("keyword", "limit"), [("time_limit", 0.05), ("memory_limit", "1M"), ("max_states", 1e4)])
@pytest.mark.parametrize("way", ["plain", "undirected", "weighted", "distances"])
def test_a_budget_holds_among_the_successors_of_one_state(way: str, keyword: str, limit: Any) -> None:
    many = iter(range(10**7))
    budget = {keyword: limit}
    with pytest.raises(neobi.BudgetExceeded, match=f"raise {keyword}") as caught:
        if way == "distances":
            neobi.distances([0], lambda _: many, **budget)
        elif way == "weighted":
            neobi.search(0, lambda _: ((state, 1) for state in many), -1, weighted=True, **budget)
        else:
            neobi.search(0, lambda _: many, -1, undirected=way == "undirected", **budget)
    assert next(many, None) is not None
    assert caught.value.layers.tolist() == ([1] if way in ("plain", "distances") else [])


def test_the_time_limit_holds_while_successors_are_tested() -> None:
    tested: list[int] = []

    def is_goal(state: int) -> None:
        tested.append(state)
        time.sleep(0.001 if state else 0)

    with pytest.raises(neobi.BudgetExceeded):
        neobi.search(0, lambda _: range(5000), is_goal, time_limit=0.2)
    assert len(tested) < 5000


def test_the_result_of_labelling_counts_against_the_budget() -> None:
    board = neobi.Grid(np.indices((1000, 1000)).sum(axis=0) % 2)
    assert len(board.component_sizes(memory_limit="20M")) == 500_000
    with pytest.raises(neobi.BudgetExceeded, match="memory_limit"):
        board.component_bounds(memory_limit="20M")
    with pytest.raises(neobi.BudgetExceeded, match="memory_limit"):
        neobi.Grid(np.ones((1000, 1000))).components(memory_limit="2M")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a limit on address space")
def test_a_mask_of_sources_takes_a_few_bytes_a_cell() -> None:
    output = python("""
        import resource
        mask = np.ones((1500, 1500), bool)
        grid = neobi.Grid(mask)
        in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + 20 * mask.size,) * 2)
        budget = {"threads": 1, "memory_limit": "1G"}
        print(grid.distances(mask, **budget).max(), grid.layers(mask, **budget))
    """)
    assert output == "0 [2250000]\n"


@unix_only
def test_a_picture_that_cannot_be_saved_leaves_the_old_file() -> None:
    output = python("""
        import errno, os, resource
        picture = neobi.Grid(np.ones((9, 9))).draw((0, 0))
        with open("old.html", "w") as file:
            file.write("precious")
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
        for name in ("old.html", "new.html"):
            try:
                picture.save(name)
            except OSError as error:
                print(errno.errorcode[error.errno], error.filename)
        print(os.listdir(), open("old.html").read())
    """)
    assert output == "EFBIG old.html\nEFBIG new.html\n['old.html'] precious\n"


def test_every_kind_of_question_heeds_a_budget() -> None:
    grid, line = neobi.Grid(np.ones((300, 300))), neobi.Graph.from_edges(range(90_000), range(1, 90_001))
    questions: list[Any] = [
        lambda **budget: grid.distances([(0, 0)], **budget),
        lambda **budget: line.distances([0], weighted=True, **budget),
        lambda **budget: line.path(0, 90_000, **budget),
        lambda **budget: neobi.puzzle.census("pancake:8", **budget),
        lambda **budget: neobi.puzzle.numbers(0, 100_000, moves="+1", **budget),
        *(grid.components, grid.melt, line.components, line.diameter),
    ]
    for question in questions:
        with pytest.raises(neobi.BudgetExceeded):
            question(max_states=100)


def test_other_threads_run_during_a_search() -> None:
    searching, saw_it, interval = [False], threading.Event(), sys.getswitchinterval()
    grid, is_over = neobi.Grid(np.ones((1000, 1000))), threading.Event()

    def look() -> None:
        while not is_over.wait(0.0005):
            if searching[0]:
                saw_it.set()

    # From here on the GIL changes hands only when its holder lets go.
    sys.setswitchinterval(PATIENCE)
    watcher = threading.Thread(target=look)
    watcher.start()
    try:
        for _ in range(300):
            searching[0] = True
            grid.distances([(0, 0)], threads=1)
            searching[0] = False
            if saw_it.is_set():
                break
    finally:
        is_over.set()
        watcher.join()
        sys.setswitchinterval(interval)
    assert saw_it.is_set()


def test_threads_share_a_grid_while_it_changes() -> None:
    grid = neobi.Grid(np.ones((200, 200)))

    def work(turn: int) -> Any:
        grid.set_open((100, 100), turn % 2 == 0)
        return grid.distances([(0, 0)])[-1, -1], grid.components()[1]

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, range(24))) == {(398, 1)}


@unix_only
def test_ctrl_c_interrupts() -> None:
    """Each search would outlast our patience, or end in `BudgetExceeded`, which would then be the context."""
    output = python("""
        import itertools, os, signal, threading
        from functools import partial
        from neobi import puzzle, search
        signal.signal(signal.SIGINT, signal.default_int_handler)
        ring = neobi.Graph.from_edges(np.arange(400_000), np.roll(np.arange(400_000), 1), np.full(400_000, 2))
        for endless in (
            partial(search, 0, partial(next, zip(itertools.count(1))), -1),
            partial(search, 0, lambda _: itertools.repeat(0), -1),
            partial(puzzle.census, "slide:4x4"),
            partial(puzzle.census, "pancake:15"),
            partial(puzzle.numbers, 0, 10**15, moves="+1", range=(0, 10**15)),
            partial(ring.diameter, weighted=False),
            partial(ring.diameter, weighted=True),
        ):
            try:
                threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
                endless(memory_limit="2G")
            except KeyboardInterrupt as interrupt:
                print(interrupt.__context__, neobi.Grid([[1, 1]]).distance((0, 0), (0, 1)))
    """)
    assert output == "None 1\n" * 7


@unix_only
def test_a_search_in_a_forked_worker_ends() -> None:
    output = python("""
        import multiprocessing
        graph = neobi.Graph.from_edges(*np.random.default_rng(0).integers(100_000, size=(2, 800_000)))
        grid = neobi.Grid(np.ones((1500, 1500), bool))

        def work(threads):
            return (
                int(graph.distances([0], threads=threads).sum()),
                graph.components(threads=threads)[1],
                int(grid.distances([(0, 0)], threads=threads).max()),
                neobi.puzzle.census("slide:3x3", threads=threads).states,
            )

        before = work(4)
        with multiprocessing.get_context("fork").Pool(2) as pool:
            print(pool.map(work, [4, 2]) == [before] * 2)
    """)
    assert output == "True\n"


@unix_only
def test_a_search_on_a_daemon_thread_lets_the_interpreter_end() -> None:
    python("""
        import threading, time
        threading.Thread(target=neobi.puzzle.census, args=["slide:4x4"], daemon=True).start()
        threading.Thread(target=neobi.search, args=[0, lambda x: [x + 1], -1], daemon=True).start()
        time.sleep(0.2)
        # Ending slowly gives the threads their turns while the interpreter is being taken down.
        slow = type("Slow", (), {"__del__": lambda _, sleep=time.sleep: sleep(0.2)})()
    """)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a limit on address space")
def test_running_out_of_memory_raises(monkeypatch: pytest.MonkeyPatch) -> None:
    # The heap that glibc reserves for each thread would be room beyond the limit.
    monkeypatch.setenv("MALLOC_ARENA_MAX", "1")
    output = python("""
        import pickle, resource
        from pathlib import Path
        cells, ends = np.zeros((3000, 3000), bool), np.indices((2, 3_000_000), np.uint32)[0]
        cells[0, 0] = True
        vast, graph = neobi.Grid(cells), neobi.Graph.from_edges(*ends[:, ::8], ends[0, ::8], vertices=2)
        Path("small.txt").write_text("a b\\nb c\\n")
        # The same room whatever NumPy's threads have reserved, which grows with the cores.
        in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + (12 << 20),) * 2)
        for greedy in (
            lambda: neobi.puzzle.census("slide:5x5", memory_limit="8G"),
            lambda: neobi.search(0, lambda x: (2 * x + 1, 2 * x + 2), -1),
            lambda: neobi.Graph.from_edges([0], [1], vertices=4 * 10**9),
            lambda: neobi.Graph.from_edges(*ends, ends[0], directed=True, vertices=2),
            lambda: neobi.Graph.from_edges([0], [1], [10**15]).layers([0], weighted=True),
            lambda: pickle.dumps(graph),
            lambda: vast.distances([(0, 0)]),
            lambda: vast.set_cost((0, 0), 2),
            vast.components,
        ):
            try:
                print(greedy())
            except (neobi.BudgetExceeded, MemoryError):
                pass
        print(neobi.Graph.read("small.txt").path("a", "c"))
    """)
    assert output == "['a', 'b', 'c']\n"


def command(*arguments: str) -> list[str]:
    return [sys.executable, "-m", "neobi", *arguments]


def test_the_command_keeps_its_output_and_exit_statuses() -> None:
    def run(*arguments: str) -> Any:
        return subprocess.run(command(*arguments), capture_output=True, text=True, timeout=PATIENCE)

    assert run("--version").stdout == f"neobi {neobi.__version__}\n"
    assert json.loads(run("puzzle", "slide", "1 2/0 3", "--json").stdout)["moves"] == ["R"]
    assert [run("puzzle", "slide", board).returncode for board in ("1 2/3 0", "2 1/3 0", "1 1/3 0")] == [0, 1, 2]


@unix_only
def test_ctrl_c_ends_the_command() -> None:
    arguments = command("puzzle", "census", "slide:4x4", "--verbose")
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as child:
        assert child.stderr and child.stderr.readline()
        child.send_signal(signal.SIGINT)
        assert "Traceback" not in child.communicate(timeout=PATIENCE)[1]
    assert child.returncode == 130


def test_numpy_is_the_only_import_and_the_command_needs_none() -> None:
    script = "import sys, neobi.__main__; print('numpy' in sys.modules); from neobi import *; print(*sys.modules)"
    before, after = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert before == "False"
    assert not {"scipy", "networkx", "pandas", "polars", "typing_extensions"} & set(after.split())
