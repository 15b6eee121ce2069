"""The workflows that build the package's data, end to end on written assets and a few thousand words."""

import json
import os
import shutil
import subprocess
import sys

import pytest
import srsly
from written_assets import ROOT, SIMPLE_TEXT, copy_of_project, run, write_config, write_semeval
from written_files import write

from spacy_cwi.corpora.rows import Row, locate

PLAIN_WORDS = "dog house water friend school table money child mother city book night".split()
HARD_WORDS = "legislation infrastructure inevitable substantial initiative jurisdiction acquisition elaborate".split()
ABROAD = {
    "German": ("Haus Hund Wasser Kind".split(), "Verordnung Zuständigkeit Gesetzgebung Erwerb".split()),
    "Spanish": ("casa perro agua niño".split(), "legislación jurisdicción ámbito adquisición".split()),
    "French": ("maison chien eau enfant".split(), "législation juridiction acquisition essor".split()),
}
FIELDS = {
    "medical": "The doctor gave the patient a drug for the infection and tested the blood for disease.",
    "legal": "The court held that the contract binds each party under the law, and the judge made an order.",
    "software": "The program reads data from a file on the server, and the user runs the code on a computer.",
    "fiction": "She smiled at the old lady in the dark garden, and her heart was full of love that night.",
    "academic": "The study of market prices shows that demand and supply explain growth in economic theory.",
    "plain": "Write short sentences for your readers, and use common words.",
}
LEVELS = "A1 A2 B1 B2 C1 C2".split()
VERDICTS = {"definitions": "yes", "suggestions": "yes", "sense_flags": "yes", "rewrites": "sound"}


def table(rows, separator="\t"):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def targets(easy, hard):
    """A sentence, a word or phrase in it, and its difficulty. There are enough sentences for every fold."""
    for index in range(60):
        one, other = easy[index % len(easy)], hard[index % len(hard)]
        sentence = f"{index} {one} {other} {easy[-1]} {easy[0]} ."
        yield from (
            (sentence, *pair)
            for pair in ((one, 0), (other, 0.7), (f"{one} {other}", 0.6), (f"{easy[-1]} {easy[0]}", 0))
        )


def write_labelled_assets(assets, common):
    singles = [target for target in targets(PLAIN_WORDS, HARD_WORDS) if " " not in target[1]]
    write_semeval(assets, [Row(text, *locate(word, text), share > 0, share) for text, word, share in singles])
    for name, words in (dict.fromkeys(("News", "WikiNews", "Wikipedia"), (PLAIN_WORDS, HARD_WORDS)) | ABROAD).items():
        rows = [
            (0, text, text.index(word), text.index(word) + len(word), word, 10, 10, 0, 0, int(share > 0), share)
            for text, word, share in targets(*words)
        ]
        for split in ("Train", "Dev", "Test"):
            write(assets / f"cwi2018/{name}_{split}.tsv", table(rows))
    for split in ("train", "trial", "test"):
        single = [(0, "bible", f"A {word} .", word, len(word) / 20) for word in common[:200]]
        multi = [(0, "bible", *row) for row in targets(PLAIN_WORDS, HARD_WORDS) if " " in row[1]]
        write(assets / f"complex/lcp_single_{split}.tsv", table(single))
        write(assets / f"complex/lcp_multi_{split}.tsv", table(multi))
    ratings = [(word, 1 + 6 * rank // len(common)) for rank, word in enumerate(common)]
    write(assets / "word_complexity_lexicon/lexicon.tsv", table(ratings))
    write(assets.parent / "labels/difficulty.tsv", table(ratings))
    write(
        assets / "cefrj/levels.csv", table([("headword", "CEFR"), *((word, LEVELS[n - 1]) for word, n in ratings)], ",")
    )

    graded = [(f"The {' '.join(common[40 * n : 40 * n + 3 + n])} .", 1 + n // 2) for n in range(12)]
    for split in ("train", "dev", "test"):
        write(assets / f"cefr_sp/CEFR-SP_Wikiauto_{split}.txt", table((text, n, n) for text, n in graded))
    texts = [(f"{text} " * times, LEVELS[n - 1]) for text, n in graded for times in (5, 6)]
    write(assets / "cefr_texts/train.csv", table([("text", "label"), *texts], ","))

    spanish = [(word, share) for words, share in zip(ABROAD["Spanish"], (0.1, 0.7), strict=True) for word in words]
    rows = [(key, word, {"overall": share}) for key, (word, share) in enumerate(spanish)]
    write(assets / "lexcomspal2/LexComSpaL2_all.tsv", table([("id", "token", "complexity"), *rows]))
    folds = {key: {"ids": [str(key)], "split": {key % 2: "test"}} for key, _, _ in rows}
    write(assets / "lexcomspal2/LexComSpaL2_train_val_test_split.json", json.dumps(folds))
    german = [(f"Das {word}.", len(word)) for words in ABROAD["German"] for word in words]
    write(
        assets / "textcomplexity_de/ratings.csv",
        table([("Sentence", "MOS_Lexical_difficulty"), *german], ",").encode("cp1252"),
    )

    cases = {
        "purchase": "buy",
        "assist": "help",
        "obtain": "get",
        "enormous": "huge",
        "require": "need",
        "rapid": "fast",
    }
    write(assets / "benchls/BenchLS.txt", table((f"we {old} it", old, 1, f"1:{new}") for old, new in cases.items()))
    write(
        assets / "tsar2022/tsar2022_en_test_gold.tsv", table((f"we {old} it", old, new) for old, new in cases.items())
    )
    write(assets / "plainlanguage/use-simple-words-phrases.md", "Not | Say\n-- | --\npurchase | buy\n")


def write_sources(project):
    """A few of the real entries and language lists, with texts and labels to match."""
    real, source = ROOT / "training", project / "dictionary"
    lines = (real / "dictionary/entries/b.txt").read_text("utf-8").splitlines(keepends=True)
    write(source / "entries/b.txt", "".join(line for line in lines if line.startswith("ba")))
    sense = next(f"bank|n|{line.split('|')[2]}" for line in lines if line.startswith("bank|n"))
    uses = {name: [("field", "file", "start_char", "end_char", "senses")] for name in ("b.txt", "c.txt")}
    for field, text in (FIELDS | {"news": SIMPLE_TEXT}).items():
        folder = "onestopenglish/Texts-SeparatedByReadingLevel/Adv-Txt" if field == "news" else f"fields/{field}"
        for name in ("a.txt", "b.txt", "c.txt"):
            write(project / "assets" / folder / name, "The bank had a ubiquitous backlog. " + f"{text} " * 8)
        # Of the news, the second file is the one that is held out.
        for kind, name in zip(uses, ("c.txt", "b.txt") if field == "news" else uses, strict=True):
            uses[kind] += [(field, name, 4, 8, sense)] * (field != "plain")
    for level in ("Int", "Ele"):
        for name in ("b.txt", "c.txt"):
            write(project / f"assets/onestopenglish/Texts-SeparatedByReadingLevel/{level}-Txt" / name, SIMPLE_TEXT)
    write(source / "sense_labels.tsv", table(uses["b.txt"]))
    write(source / "verdicts/senses.tsv", table(uses["c.txt"]))
    for kind, verdict in VERDICTS.items():
        rows = [(*use[:4], "", verdict) for use in uses["c.txt"][1:]]
        write(source / f"verdicts/{kind}.tsv", table([(*uses["c.txt"][0][:4], "output", "verdict"), *rows]))
    (project / "labels/languages").mkdir(parents=True)
    for name in ("irregular_verbs.txt", "mass_nouns.txt", "languages/everyday_ms.txt"):
        shutil.copy(real / "labels" / name, project / "labels" / name)
    for lang in ("de", "es", "fr"):
        name = f"labels/languages/levels_{lang}.tsv"
        write(project / name, "".join((real / name).read_text("utf-8").splitlines(keepends=True)[::3]))


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    import wordfreq

    project = copy_of_project(tmp_path_factory.mktemp("clone"))
    write_sources(project)
    write_labelled_assets(project / "assets", [word for word in wordfreq.top_n_list("en", 4000)[::8] if word.isalpha()])
    write_config(project)
    for workflow in ("learned", "dictionary", "languages"):
        result = run(project, workflow)
        assert result.returncode == 0, result.stdout[-4000:]
    return project.parent


def test_every_file_is_built_afresh(rebuilt):
    of_papers = {"lexicon.json.gz", "svm.msgpack.xz"}
    names = {file.name for file in (ROOT / "spacy_cwi/data").glob("*.*")} - of_papers
    for name in [*names, "languages/es.npz", "languages/ms.npz", "languages/models.json"]:
        assert (rebuilt / "spacy_cwi/data" / name).read_bytes() != (ROOT / "spacy_cwi/data" / name).read_bytes(), name
    page = (rebuilt / "docs/results.md").read_text("utf-8")
    assert all(
        f"## {title}" in page for title in ("The default backend", "Senses", "A text's level", "Other languages")
    )


def test_the_rebuilt_package_works(rebuilt):
    command = [sys.executable, "-m", "spacy_cwi", "check", "-", "-f", "jsonl", "-a", "A2"]
    environment = os.environ | {"PYTHONPATH": str(rebuilt)}
    output = subprocess.run(command, input=b"The backlog.", capture_output=True, cwd=rebuilt, env=environment).stdout
    assert json.loads(output)["text"] == "backlog" and json.loads(output)["definition"]


def test_shipped_has_every_step_of_the_workflows_that_build_data():
    workflows = srsly.read_yaml(ROOT / "training/project.yml")["workflows"]
    steps = {step for name in ("learned", "dictionary", "languages", "papers") for step in workflows[name]}
    assert set(workflows["shipped"]) == steps - {"package"}
