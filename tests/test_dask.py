"""The Dask example, on a real cluster of local processes."""

import importlib
from pathlib import Path

import pytest

distributed = pytest.importorskip("distributed", reason='needs the dask extra: pip install ".[dask]"')
pandas = pytest.importorskip("pandas", reason='needs the dask extra: pip install ".[dask]"')

EXAMPLES = Path(__file__).parent.parent / "examples"
TEXTS = ["The insurgents relinquished the town.", "", "A good day.", "They cut the red tape in Aberystwyth.", None]


def test_workers_load_once_and_agree_with_one_process(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    example = importlib.import_module("score_with_dask")
    frame = pandas.DataFrame({"id": range(40), "text": TEXTS * 8})
    for kind in ("jsonl", "parquet"):
        (tmp_path / kind).mkdir()
    for part in range(8):
        rows = frame[5 * part : 5 * part + 5]
        rows.to_json(tmp_path / "jsonl" / f"{part}.jsonl", orient="records", lines=True)
        rows.to_parquet(tmp_path / "parquet" / f"{part}.parquet")
    expected = example.score(frame, example.load_pipeline())
    assert expected["hard_words"][:4].tolist() == ["insurgents|relinquished", "", "", "red tape"]

    def count_loads():
        module = importlib.import_module("score_with_dask")
        load, module.loads = getattr(module, "uncounted", module.load_pipeline), []
        module.uncounted, module.load_pipeline = load, lambda: module.loads.append(1) or load()

    with distributed.Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
        for kind in ("jsonl", "parquet"):
            client.run(count_loads)
            example.score_folder(client, tmp_path / kind, tmp_path / f"{kind}_scored")
            scored = pandas.read_parquet(tmp_path / f"{kind}_scored").sort_values("id")
            for column in example.NEW_COLUMNS:
                assert scored[column].tolist() == expected[column].tolist()
            assert list(client.run(lambda: len(importlib.import_module("score_with_dask").loads)).values()) == [1, 1]
