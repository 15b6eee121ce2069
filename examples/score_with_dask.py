"""Score a folder of JSONL or Parquet files on a Dask cluster: python score_with_dask.py IN OUT [WORKERS]

Each row needs a `text`. The output is Parquet, with the input's columns and three more.
"""

import json
import sys
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import spacy
from distributed import Client, WorkerPlugin, get_worker

NEW_COLUMNS = {"words": pa.int64(), "flagged": pa.int64(), "hard_words": pa.string()}


def load_pipeline():
    nlp = spacy.blank("en")
    nlp.add_pipe("complex_words")
    return nlp


def score(table, nlp):
    if taken := set(NEW_COLUMNS) & set(table.column_names):
        raise ValueError(f"The input already has a column {min(taken)!r}. Rename it, or change NEW_COLUMNS.")
    rows = []
    for doc in nlp.pipe(text or "" for text in table["text"].to_pylist()):
        spans = doc._.complex_spans
        rows.append((int(doc.to_array("IS_ALPHA").sum()), len(spans), "|".join(span.text for span in spans)))
    for index, (name, kind) in enumerate(NEW_COLUMNS.items()):
        table = table.append_column(name, pa.array([row[index] for row in rows], kind))
    return table


class Pipeline(WorkerPlugin):
    """Loads the pipeline once on each worker, also on one that joins later."""

    name = "pipeline"

    def setup(self, worker):
        self.nlp = load_pipeline()


def read_table(file, schema=None):
    """Arrow keeps each value's type. The JSON readers of pandas and Arrow make numbers or dates of some strings."""
    if file.suffix == ".parquet":
        return pq.read_table(file)
    with open(file, encoding="utf-8-sig") as lines:
        rows = [json.loads(line) for line in lines if line.strip()]
    if schema is None:
        return pa.Table.from_struct_array(pa.array(rows)) if rows else pa.table({})
    return pa.Table.from_pylist(rows, schema)


def read_schema(file):
    return pq.read_schema(file) if file.suffix == ".parquet" else read_table(file).schema


def score_file(file, schema, output):
    """Workers read and write the files themselves, because docs and tables are costly to send."""
    pq.write_table(score(read_table(file, schema), get_worker().plugins[Pipeline.name].nlp), output)


def score_folder(client, folder, output):
    folder, output = Path(folder).resolve(), Path(output).resolve()
    files = sorted(folder.glob("*.jsonl")) or sorted(folder.glob("*.parquet"))
    if not files or output == folder:
        raise ValueError(f"{folder} must hold .jsonl or .parquet files, and the output needs a folder of its own.")
    output.mkdir(parents=True, exist_ok=True)
    client.register_plugin(Pipeline())
    # Files may have their keys in another order, or lack some.
    schema = pa.unify_schemas(client.gather(client.map(read_schema, files, pure=False)), promote_options="permissive")
    tasks = [client.submit(score_file, file, schema, output / f"{file.stem}.parquet", pure=False) for file in files]
    client.gather(tasks)


if __name__ == "__main__":
    with Client(n_workers=int(sys.argv[3]) if sys.argv[3:] else None, threads_per_worker=1) as client:
        score_folder(client, sys.argv[1], sys.argv[2])
