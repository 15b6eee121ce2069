"""Score a folder of JSONL or Parquet files on a Dask cluster: python score_with_dask.py IN OUT [WORKERS]

Each row needs a `text`. The output is Parquet, with the input's columns and three more.
"""

import sys
from pathlib import Path

import dask.dataframe as dd
import pandas as pd
import spacy
from distributed import Client, WorkerPlugin, get_worker

NEW_COLUMNS = {"words": "int64", "flagged": "int64", "hard_words": "string"}


def load_pipeline():
    nlp = spacy.blank("en")
    nlp.add_pipe("complex_words")
    return nlp


def score(frame, nlp):
    """Plain values go back to Dask, because docs are costly to send."""
    rows = []
    for doc in nlp.pipe(frame["text"].fillna("")):
        spans = doc._.complex_spans
        rows.append((int(doc.to_array("IS_ALPHA").sum()), len(spans), "|".join(span.text for span in spans)))
    scored = pd.DataFrame(rows, columns=list(NEW_COLUMNS), index=frame.index).astype(NEW_COLUMNS)
    return frame.assign(**{name: scored[name].array for name in NEW_COLUMNS})


class Pipeline(WorkerPlugin):
    """Loads the pipeline once on each worker, also on one that joins later."""

    name = "pipeline"

    def setup(self, worker):
        self.nlp = load_pipeline()


def score_on_worker(frame):
    return score(frame, get_worker().plugins[Pipeline.name].nlp)


def score_folder(client, folder, output):
    lines = sorted(map(str, Path(folder).glob("*.jsonl")))
    rows = dd.read_json(lines, lines=True, dtype={"text": "string"}) if lines else dd.read_parquet(folder)
    client.register_plugin(Pipeline())
    columns = {**rows.dtypes.to_dict(), **NEW_COLUMNS}
    rows.map_partitions(score_on_worker, meta=columns).to_parquet(output, write_index=False)


if __name__ == "__main__":
    with Client(n_workers=int(sys.argv[3]) if sys.argv[3:] else None, threads_per_worker=1) as client:
        score_folder(client, sys.argv[1], sys.argv[2])
