"""The Dask example, on a real cluster of local processes."""

import importlib
import json
from pathlib import Path

import pytest

distributed = pytest.importorskip("distributed", reason='needs the dask extra: pip install ".[dask]"')
pyarrow = pytest.importorskip("pyarrow", reason='needs the dask extra: pip install ".[dask]"')
parquet = importlib.import_module("pyarrow.parquet")

EXAMPLES = Path(__file__).parent.parent / "examples"
TEXTS = ["The insurgents relinquished the town.", "", "A good day.", "They cut the red tape in Aberystwyth.", None]


def test_workers_load_once_and_agree_with_one_process(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    example = importlib.import_module("score_with_dask")
    rows = [
        {"id": f"{number:03}", "day": "2020-01-02", "text": text, "meta": {"tags": ["a"], "big": 2**60 + number}}
        for number, text in enumerate(TEXTS * 8)
    ]
    for kind in ("jsonl", "parquet"):
        (tmp_path / kind).mkdir()
    for part in range(8):
        own = rows[5 * part : 5 * part + 5]
        lines = [json.dumps(row, sort_keys=part % 2) + "\n" for row in own]
        (tmp_path / "jsonl" / f"{part}.jsonl").write_text("".join(lines))
        parquet.write_table(pyarrow.Table.from_pylist(own), tmp_path / "parquet" / f"{part}.parquet")
    expected = example.score(pyarrow.Table.from_pylist(rows), example.load_pipeline()).to_pylist()
    assert [row["hard_words"] for row in expected[:4]] == ["insurgents|relinquished", "", "", "red tape"]
    assert [{key: row[key] for key in rows[0]} for row in expected] == rows

    def count_loads():
        module = importlib.import_module("score_with_dask")
        load, module.loads = getattr(module, "uncounted", module.load_pipeline), []
        module.uncounted, module.load_pipeline = load, lambda: module.loads.append(1) or load()

    with distributed.Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
        for kind in ("jsonl", "parquet"):
            client.run(count_loads)
            example.score_folder(client, tmp_path / kind, tmp_path / f"{kind}_scored")
            assert parquet.read_table(tmp_path / f"{kind}_scored").sort_by("id").to_pylist() == expected
            assert list(client.run(lambda: len(importlib.import_module("score_with_dask").loads)).values()) == [1, 1]
