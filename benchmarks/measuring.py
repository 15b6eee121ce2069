"""The texts, clocks and tables that the parts share."""

import gc
import multiprocessing
import re
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

TRAINING = Path(__file__).parent.parent / "training"
TEXTS = TRAINING / "assets" / "onestopenglish" / "Texts-SeparatedByReadingLevel"
FIELDS = TRAINING / "assets" / "fields"


def articles(folder: str = "Adv-Txt") -> list[str]:
    return [path.read_text("utf-8-sig") for path in sorted((TEXTS / folder).glob("*.txt"))]


def sentences(texts: Iterable[str]) -> list[str]:
    return [sentence for text in texts for sentence in re.split(r"(?<=[.!?])\s+", text) if sentence.strip()]


def field_texts() -> dict[str, list[str]]:
    """Texts of three sizes, far from the news that the code was profiled on."""
    documents = [path.read_text("utf-8") for path in sorted(FIELDS.glob("[alms]*/*.txt"))[::6]]
    book = "\n\n".join(path.read_text("utf-8") for path in sorted(FIELDS.glob("fiction/*.txt")))
    return {"sentence": sentences(documents)[5::20], "article": [text[:6000] for text in documents], "book": [book]}


def seconds(work: Callable[[Any], object], prepare: Callable[[], Any] = tuple, runs: int = 5) -> float:
    """The best processor time of `work`. What `prepare` makes for each run is not timed."""
    times = []
    for _ in range(runs):
        prepared = prepare()
        gc.collect()
        start = time.process_time()
        work(prepared)
        times.append(time.process_time() - start)
        if sum(times) > 5:
            break
    return min(times)


def in_new_process(function: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def megabytes(field: str = "VmRSS") -> float:
    """Resident memory now, or its peak with "VmHWM". Linux only."""
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    for line in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, line)) + " |", flush=True)
