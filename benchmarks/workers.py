"""One process, `n_process=2` and Dask on the same folder, by the wall clock."""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from distributed import Client

from examples import score_with_dask as example

from .measuring import articles, print_table

FILES = 30


def _wall_seconds(work: Callable[[], object]) -> str:
    start = time.perf_counter()
    work()
    return f"{time.perf_counter() - start:.1f}"


def _in_one_process(folder: Path) -> None:
    nlp = example.load_pipeline()
    for file in folder.iterdir():
        example.score(pq.read_table(file), nlp)


def _with_n_process(folder: Path) -> None:
    texts = (text for file in folder.iterdir() for text in pq.read_table(file)["text"].to_pylist())
    for doc in example.load_pipeline().pipe(texts, n_process=2, batch_size=50):
        len(doc._.complex_spans)


def _with_dask(folder: Path, workers: int) -> None:
    with Client(n_workers=workers, threads_per_worker=1, dashboard_address=None) as client:
        example.score_folder(client, folder, folder.with_name(f"scored{workers}"))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "texts"
        folder.mkdir()
        for part in range(FILES):
            pq.write_table(pa.table({"text": articles()}), folder / f"{part}.parquet")
        ways = {
            "One process": _in_one_process,
            "`n_process=2`": _with_n_process,
            "Dask, one worker": partial(_with_dask, workers=1),
            "Dask, two workers": partial(_with_dask, workers=2),
        }
        times = [_wall_seconds(partial(way, folder)) for way in ways.values()]
    print_table(f"{FILES * len(articles()):,} articles, in seconds with start-up", list(ways), [times])
