title: Training spacy_cwi
description: Reproduces both papers, builds the shipped tables, and trains any backend on your own labels. docs/training.md is the guide.

# Override any of these on the command line: --vars.backend frequency. Paths start from this folder.
vars:
  # More corpora for the first paper: Newsela, a folder of texts, or a word or frequency list.
  corpus: ""
  tagger: en_core_web_sm
  # For the SVM: the package's own, or the name of a pipeline.
  vectors: spacy_cwi
  sweep_sizes: 20 50 100 150 200 250 300 350 400 450 500 550 600 650 700

  # The custom workflow. The backend is the name of a file in configs/.
  labels: assets/my_labels.csv
  backend: svm
  lang: en
  # For the learned and transformer backends. By default, learner.
  audience: "null"
  tune_for: macro_f1
  tune_on: label
  test_share: 0.2

  # For the step evaluate-substitutes: a file in TSAR-2022's format.
  substitutes: assets/tsar2022/tsar2022_en_trial_gold.tsv

  # For the step tune-transformer: how many of the five folds to hold out in turn.
  transformer_folds: 2

  # SemEval has no development set, and the test set stays unseen, so `spacy train` reports on this too.
  semeval_train: corpus/papers/semeval_train.spacy
  # Of the articles at commit 37f8db39, as scripts/verify.py computes it.
  onestopenglish_md5: "1fb3e3c0966a0422d0328d2731e91baf"

directories: [assets, corpus, metrics, models, packages]

workflows:
  papers:
    - verify
    - convert
    - lexicon
    - first-paper
    - train-frequency
    - train-w2vec-sim
    - train-w2vec-sim-pos
    - train-svm
    - ship-svm
    - evaluate
    - time-svm
    - sweep
    - results
    - package
  learned:
    - verify
    - describe-words
    - fit-opinions
    - build-table
    - small-models
    - text-level
    - evaluate-learned
    - results
  dictionary:
    - verify
    - check-dictionary
    - inflections
    - vectors
    - context
    - long-tail
    - compile-dictionary
    - picker
    - headwords
    - evaluate-dictionary
    - results
  languages:
    - verify
    - language-tables
    - language-models
    - evaluate-languages
    - evaluate-learned
    - results
  transformer:
    - verify
    - convert-transformer
    - train-transformer
    - evaluate-transformer
    - time-transformer
    - results
  custom:
    - convert-custom
    - train-custom
    - evaluate-custom
    - package-custom
  # The steps of `learned`, `dictionary`, `languages` and `papers`, each after those whose files it reads.
  shipped:
    - verify
    - describe-words
    - fit-opinions
    - build-table
    - check-dictionary
    - inflections
    - vectors
    - context
    - long-tail
    - compile-dictionary
    - picker
    - headwords
    - small-models
    - text-level
    - language-tables
    - language-models
    - evaluate-learned
    - evaluate-languages
    - evaluate-dictionary
    - convert
    - lexicon
    - first-paper
    - train-frequency
    - train-w2vec-sim
    - train-w2vec-sim-pos
    - train-svm
    - ship-svm
    - evaluate
    - time-svm
    - sweep
    - results
  all:
    - verify
    - describe-words
    - fit-opinions
    - build-table
    - check-dictionary
    - inflections
    - vectors
    - context
    - long-tail
    - compile-dictionary
    - picker
    - headwords
    - small-models
    - text-level
    - language-tables
    - language-models
    - evaluate-learned
    - evaluate-languages
    - evaluate-dictionary
    - convert
    - lexicon
    - first-paper
    - train-frequency
    - train-w2vec-sim
    - train-w2vec-sim-pos
    - train-svm
    - ship-svm
    - evaluate
    - time-svm
    - sweep
    - convert-transformer
    - train-transformer
    - evaluate-transformer
    - time-transformer
    - results
    - package

# A step runs again only when its command or its deps change, so the deps include its code.
commands:
  - name: verify
    help: Check every asset against its checksum
    script: [python -m scripts.verify]
    deps: [assets, project.yml, scripts/verify.py]
    outputs: [corpus/verified.json]

  - name: convert
    help: Convert SemEval-2016 to tagged .spacy files, and the corpora to plain text and counts
    script: ["python -m scripts.convert '${vars.tagger}'"]
    deps: [corpus/verified.json, scripts/convert.py, scripts/datasets.py, scripts/gold_docs.py]
    outputs: [corpus/papers]

  - name: lexicon
    help: Build the lexicon that the package ships
    script: [python -m scripts.build_lexicon]
    deps: [corpus/papers, scripts/build_lexicon.py]
    outputs: [../spacy_cwi/data/lexicon.json.gz, metrics/lexicon.json]

  - name: first-paper
    help: Run the first paper's lexicon, threshold and corpus simplicity experiments
    script: ['python -m scripts.first_paper --corpus "${vars.corpus}"']
    deps: [corpus/papers, scripts/first_paper.py, scripts/scoring.py, scripts/bootstrap.py]
    outputs: [metrics/first_paper.json]

  - name: train-frequency
    help: Tune the frequency backend's threshold on the share of readers
    script:
      - >-
        python -m spacy train configs/frequency.cfg --output models/frequency
        --paths.train ${vars.semeval_train} --paths.dev ${vars.semeval_train}
    deps:
      - configs/frequency.cfg
      - corpus/papers
      - ../spacy_cwi/backends/frequency.py
      - ../spacy_cwi/evaluation/tuning.py
      - ../spacy_cwi/data/english.npz
    outputs: [models/frequency/model-best]

  - name: train-w2vec-sim
    help: Train the second paper's w2vecSim
    script:
      - >-
        python -m spacy train configs/w2vec_sim.cfg --output models/w2vec_sim
        --paths.train ${vars.semeval_train} --paths.dev ${vars.semeval_train}
        --paths.text corpus/papers/semeval_sentences.txt
    deps:
      - configs/w2vec_sim.cfg
      - corpus/papers
      - ../spacy_cwi/backends/svm/features.py
      - ../spacy_cwi/backends/svm/training.py
    outputs: [models/w2vec_sim/model-best]

  - name: train-w2vec-sim-pos
    help: Train the second paper's w2vecSimPos
    script:
      - >-
        python -m spacy train configs/w2vec_sim_pos.cfg --output models/w2vec_sim_pos
        --paths.train ${vars.semeval_train} --paths.dev ${vars.semeval_train}
        --paths.text corpus/papers/semeval_sentences.txt --paths.tagger '${vars.tagger}'
    deps:
      - configs/w2vec_sim_pos.cfg
      - corpus/papers
      - ../spacy_cwi/backends/svm/features.py
      - ../spacy_cwi/backends/svm/training.py
    outputs: [models/w2vec_sim_pos/model-best]

  - name: train-svm
    help: Train our best SVM
    script:
      - >-
        python -m spacy train configs/svm.cfg --output models/svm
        --paths.train ${vars.semeval_train} --paths.dev ${vars.semeval_train}
        --paths.text corpus/papers/onestopenglish.txt --paths.word_vectors '${vars.vectors}'
    deps:
      - configs/svm.cfg
      - corpus/papers
      - ../spacy_cwi/backends/svm/features.py
      - ../spacy_cwi/backends/svm/training.py
      - ../spacy_cwi/evaluation/tuning.py
      - ../spacy_cwi/data/english.npz
      - ../spacy_cwi/data/vectors.npz
    outputs: [models/svm/model-best]

  - name: ship-svm
    help: Put our best SVM in the package, as the backend "svm"
    script: [python -m scripts.ship_svm]
    deps: [models/svm/model-best, scripts/ship_svm.py]
    outputs: [../spacy_cwi/data/svm.msgpack.xz]

  - name: evaluate
    help: Measure the shipped backends and the trained SVMs on the SemEval-2016 test set
    script: [python -m scripts.evaluate]
    deps:
      - corpus/papers
      - models/w2vec_sim/model-best
      - models/w2vec_sim_pos/model-best
      - ../spacy_cwi/backends/frequency.py
      - ../spacy_cwi/data
      - scripts/evaluate.py
      - scripts/scoring.py
      - scripts/bootstrap.py
    outputs: [metrics/semeval.json, metrics/tuning.json]

  - name: time-svm
    help: Measure the time that each SVM adds to a token
    script: [python -m scripts.time_svm]
    deps: [models/svm/model-best, models/w2vec_sim/model-best, models/w2vec_sim_pos/model-best, scripts/time_svm.py]
    outputs: [metrics/svm_speed.json]

  - name: sweep
    help: Reproduce the second paper's Table 1, with cross-validation
    script: ["python -m scripts.sweep ${vars.sweep_sizes}"]
    deps:
      - corpus/papers
      - scripts/sweep.py
      - ../spacy_cwi/backends/svm/features.py
      - ../spacy_cwi/backends/svm/training.py
    outputs: [metrics/sweep.json]

  - name: results
    help: Write docs/results.md and its plot from the figures in metrics/
    script: [python -m scripts.results]
    deps: [metrics, scripts/results]
    outputs: [../docs/results.md, ../docs/images/sweep.png]

  - name: package
    help: Build a wheel of our best SVM
    script: [python -m scripts.package svm]
    deps: [models/svm/model-best, configs/package_meta.json, scripts/package.py]
    outputs: [packages/svm]

  - name: describe-words
    help: List the English word forms, and work out the teacher's features for each
    script: [python -m scripts.learned.features]
    deps:
      - corpus/verified.json
      - scripts/learned/resources.py
      - scripts/learned/vocabulary.py
      - scripts/learned/features.py
    outputs: [corpus/learned/features.npz]

  - name: fit-opinions
    help: Predict each rated resource's rating of every form
    script: [python -m scripts.learned.opinions]
    deps: [corpus/learned/features.npz, labels/difficulty.tsv, scripts/learned/ratings.py, scripts/learned/opinions.py]
    outputs: [corpus/learned/opinions.npz]

  - name: build-table
    help: Score every form for each audience, and write the table that the package ships
    script: [python -m scripts.learned.build_table]
    deps:
      - corpus/learned/opinions.npz
      - scripts/learned/teacher.py
      - scripts/learned/targets.py
      - scripts/learned/build_table.py
    outputs: [../spacy_cwi/data/english.npz, corpus/learned/held_out.npz]

  - name: small-models
    help: Fit the thresholds, the phrase networks and the language-neutral word networks
    script: [python -m scripts.learned.small_models]
    deps:
      - ../spacy_cwi/data/english.npz
      - ../spacy_cwi/data/dictionary.npz
      - ../spacy_cwi/backends/learned/features.py
      - corpus/learned/held_out.npz
      - scripts/learned/small_models.py
    outputs: [../spacy_cwi/data/learned.json]

  - name: evaluate-learned
    help: Measure the learned backend on every test set, beside textstat, cefrpy and wordfreq
    script: [python -m scripts.learned.evaluate]
    deps:
      - ../spacy_cwi/data/english.npz
      - ../spacy_cwi/data/learned.json
      - ../spacy_cwi/data/dictionary.npz
      - ../spacy_cwi/data/languages
      - scripts/learned/peers.py
      - scripts/learned/evaluate.py
    outputs: [metrics/learned.json]

  - name: text-level
    help: Fit and measure the level of a sentence and of a text
    script: [python -m scripts.text_level]
    deps: [../spacy_cwi/data/english.npz, ../spacy_cwi/identify/text_level.py, scripts/text_level.py]
    outputs: [../spacy_cwi/data/text_level.json, metrics/text_level.json]

  - name: check-dictionary
    help: Check that every line of the dictionary's source is well formed
    script: [python -m scripts.dictionary.source]
    deps: [dictionary/entries, scripts/dictionary/source.py]

  - name: headwords
    help: List the frequent hard words that have no definition
    script: [python -m scripts.dictionary.headwords]
    deps: [dictionary/entries, ../spacy_cwi/data/english.npz, scripts/dictionary/headwords.py]
    outputs: [corpus/missing_headwords.txt]

  - name: inflections
    help: Write the table of inflections and of British and American spellings
    script: [python -m scripts.dictionary.inflections]
    deps: [labels/irregular_verbs.txt, labels/mass_nouns.txt, scripts/dictionary/inflections.py]
    outputs: [../spacy_cwi/data/inflections.txt.gz]

  - name: vectors
    help: Cut the word vectors down to those that the package ships
    script: [python -m scripts.dictionary.vectors]
    deps: [dictionary/entries, scripts/dictionary/vectors.py]
    outputs: [../spacy_cwi/data/vectors.npz]

  - name: context
    help: Fit what neighbours say of a word's tag, and what a text says of its field. It needs assets/fields
    script: ["python -m scripts.dictionary.context '${vars.tagger}'"]
    deps: [../spacy_cwi/data/vectors.npz, scripts/dictionary/context.py]
    outputs: [../spacy_cwi/data/context.npz]

  - name: long-tail
    help: Rank WordNet and vector neighbours for the words that have no entry
    script: [python -m scripts.dictionary.long_tail]
    deps: [dictionary/entries, ../spacy_cwi/data/english.npz, scripts/dictionary/long_tail.py]
    outputs: [corpus/long_tail.txt]

  - name: compile-dictionary
    help: Inflect every entry, and write the dictionary that the package ships
    script: [python -m scripts.dictionary.compile]
    deps:
      - dictionary/entries
      - corpus/long_tail.txt
      - ../spacy_cwi/data/english.npz
      - ../spacy_cwi/data/inflections.txt.gz
      - ../spacy_cwi/data/vectors.npz
      - scripts/dictionary/forms.py
      - scripts/dictionary/compile.py
    outputs: [../spacy_cwi/data/dictionary.npz]

  - name: picker
    help: Fit the sense picker's weights to the labelled uses
    script: ["python -m scripts.dictionary.picker '${vars.tagger}'"]
    deps:
      - ../spacy_cwi/data/dictionary.npz
      - ../spacy_cwi/data/context.npz
      - dictionary/sense_labels.tsv
      - scripts/dictionary/picker.py
    outputs: [../spacy_cwi/data/picker.json]

  - name: evaluate-dictionary
    help: Measure senses, definitions, suggestions and rewrites on the held-out texts and the benchmarks
    script: [python -m scripts.dictionary.evaluate]
    deps: [../spacy_cwi/data, dictionary/verdicts, scripts/dictionary]
    outputs: [metrics/simplifier.json]

  - name: evaluate-substitutes
    help: Print TSAR-2022's measures for the file in vars.substitutes
    script: ['python -m scripts.dictionary.evaluate "${vars.substitutes}"']
    no_skip: true

  - name: language-tables
    help: Sum each language's word families, and write its table with any levels
    script: [python -m scripts.languages.tables]
    deps: [labels/languages, scripts/languages/families.py, scripts/languages/tables.py]
    outputs: [../spacy_cwi/data/languages/es.npz]

  - name: language-models
    help: Fit the scores for the languages with levels, and a threshold for every language
    script: [python -m scripts.languages.models]
    deps:
      - labels/languages
      - ../spacy_cwi/data/languages/es.npz
      - ../spacy_cwi/data/learned.json
      - ../spacy_cwi/lang/families.py
      - ../spacy_cwi/backends/learned/abroad.py
      - scripts/languages/models.py
    outputs: [../spacy_cwi/data/languages/models.json, ../spacy_cwi/data/languages/commonest_words.json]

  - name: evaluate-languages
    help: Measure the learned backend on learners' ratings in Spanish and German
    script: [python -m scripts.languages.evaluate]
    deps: [../spacy_cwi/data/languages, scripts/languages/evaluate.py]
    outputs: [metrics/languages.json]

  - name: convert-transformer
    help: Convert the training and development splits of SemEval-2016, CWI 2018 English and CompLex
    script: [python -m scripts.transformer.convert]
    deps: [corpus/verified.json, scripts/transformer/convert.py]
    outputs: [corpus/transformer]

  - name: train-transformer
    help: Fine-tune the encoder for all three audiences, and save it as quantized ONNX
    script:
      - >-
        python -m spacy train configs/transformer.cfg --output models/transformer
        --paths.train corpus/transformer --paths.dev corpus/transformer/learner.spacy
    deps:
      - configs/transformer.cfg
      - corpus/transformer
      - ../spacy_cwi/backends/transformer/inputs.py
      - ../spacy_cwi/backends/transformer/training.py
      - ../spacy_cwi/backends/transformer/export.py
    outputs: [models/transformer/model-best]

  - name: evaluate-transformer
    help: Measure the exported pipeline on the three test sets
    script: [python -m scripts.transformer.evaluate]
    deps:
      - models/transformer/model-best
      - ../spacy_cwi/backends/transformer/backend.py
      - ../spacy_cwi/data/english.npz
      - ../spacy_cwi/data/learned.json
      - scripts/transformer/evaluate.py
    outputs: [metrics/transformer.json]

  - name: time-transformer
    help: Measure the exported pipeline's speed, beside a full spaCy pipeline
    script: ["python -m scripts.transformer.speed '${vars.tagger}'"]
    deps: [models/transformer/model-best, ../spacy_cwi/backends/transformer/encoder.py, scripts/transformer/speed.py]
    outputs: [metrics/transformer_speed.json]

  - name: tune-transformer
    help: Find the weights, bias and thresholds for configs/transformer.cfg. Run the learned workflow first
    script: ["python -m scripts.transformer.tune ${vars.transformer_folds}"]
    deps: [configs/transformer.cfg, corpus/learned/held_out.npz, scripts/transformer/tune.py]
    outputs: [metrics/transformer_tuning.json]

  - name: reconfigure-transformer
    help: Give the trained pipeline the config's weights, bias and thresholds, without fine-tuning again
    script: [python -m scripts.transformer.reconfigure]

  - name: convert-custom
    help: Split your labels by sentence into training and test files
    script:
      - >-
        python -m scripts.convert_custom "${vars.labels}" configs/${vars.backend}.cfg
        ${vars.lang} '${vars.tagger}' ${vars.test_share}
    deps: ["${vars.labels}", "configs/${vars.backend}.cfg", scripts/convert_custom.py, scripts/gold_docs.py]
    outputs: [corpus/custom]

  - name: train-custom
    help: Fit the backend to your labels and tune its threshold
    script:
      - >-
        python -m spacy train configs/${vars.backend}.cfg --output models/custom --nlp.lang ${vars.lang}
        --paths.train corpus/custom/train.spacy --paths.dev corpus/custom/train.spacy
        --paths.word_vectors '${vars.vectors}' --paths.tagger '${vars.tagger}'
        --components.complex_words.audience ${vars.audience}
        --initialize.components.complex_words.tune_for ${vars.tune_for}
        --initialize.components.complex_words.tune_on ${vars.tune_on}
    deps: [corpus/custom, "configs/${vars.backend}.cfg"]
    outputs: [models/custom/model-best]

  - name: evaluate-custom
    help: Measure your pipeline on the held-out sentences
    script: [python -m scripts.evaluate_custom models/custom/model-best corpus/custom/test.spacy]
    deps: [models/custom/model-best, corpus/custom, scripts/evaluate_custom.py]
    outputs: [metrics/custom.json]

  - name: package-custom
    help: Build a wheel of your pipeline
    script: [python -m scripts.package custom]
    deps: [models/custom/model-best, configs/package_meta.json, scripts/package.py]
    outputs: [packages/custom]

assets:
  - dest: assets/semeval2016/cwi_training.zip
    url: https://raw.githubusercontent.com/ComplexWordIdentifier/CWI/c3d5dc3ec461876652d7a02b01b6f093d613f105/cwi/cwi_training.zip
    checksum: "c9a7e9644c7994e443e81b08b500490b"
  - dest: assets/semeval2016/cwi_testing_annotated.zip
    url: https://raw.githubusercontent.com/ComplexWordIdentifier/CWI/c3d5dc3ec461876652d7a02b01b6f093d613f105/cwi/cwi_testing_annotated.zip
    checksum: "7adc312fda201fe3c3971055ab60ddc8"
  - dest: assets/cwi2018/News_Train.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/english/News_Train.tsv
    checksum: "2143a5f7ea53790ca7c76b12d5451d69"
  - dest: assets/cwi2018/News_Dev.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/english/News_Dev.tsv
    checksum: "5b4b8233c3d68f6f3346aaf0b6bcb54d"
  - dest: assets/cwi2018/News_Test.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/english/News_Test.tsv
    checksum: "010da36eda50309d163aebdeada5f90e"
  - dest: assets/cwi2018/WikiNews_Train.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/english/WikiNews_Train.tsv
    checksum: "66eaf6bb23788d38c0683a2ae91d4715"
  - dest: assets/cwi2018/WikiNews_Dev.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/english/WikiNews_Dev.tsv
    checksum: "9f38531182ebe859aef141038fb062f3"
  - dest: assets/cwi2018/WikiNews_Test.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/english/WikiNews_Test.tsv
    checksum: "d1244c659ad62c83e7be0cb6f72a2900"
  - dest: assets/cwi2018/Wikipedia_Train.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/english/Wikipedia_Train.tsv
    checksum: "8b8336ab9396e2f58ddf07c2e15f34f5"
  - dest: assets/cwi2018/Wikipedia_Dev.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/english/Wikipedia_Dev.tsv
    checksum: "e785ca369c2a4343045dd6d0dab8f9d0"
  - dest: assets/cwi2018/Wikipedia_Test.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/english/Wikipedia_Test.tsv
    checksum: "3dc71b656f61fb15f1729bd01f09fde5"
  - dest: assets/cwi2018/German_Train.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/german/German_Train.tsv
    checksum: "49d0e1bee98bfc2cddaed3f1d8dd02e9"
  - dest: assets/cwi2018/German_Dev.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/german/German_Dev.tsv
    checksum: "3653797b9a64b541a75a9cfb390621c5"
  - dest: assets/cwi2018/German_Test.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/german/German_Test.tsv
    checksum: "9b7a6e191934c023fce20a37ca90dfd4"
  - dest: assets/cwi2018/Spanish_Train.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/spanish/Spanish_Train.tsv
    checksum: "64ac3d0c024dc0ac6633dfdb71ea8516"
  - dest: assets/cwi2018/Spanish_Dev.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/spanish/Spanish_Dev.tsv
    checksum: "66192a67aaf80540790aa8834749ec4e"
  - dest: assets/cwi2018/Spanish_Test.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/spanish/Spanish_Test.tsv
    checksum: "5ff74000279ed80d718090a1fb9c0f14"
  - dest: assets/cwi2018/French_Test.tsv
    url: https://raw.githubusercontent.com/sheffieldnlp/cwi/0b9b4f6819c7e7505949064ac657d77374618a8e/data/raw/french/French_Test.tsv
    checksum: "084d9753793b2d666e94da8062c736da"
  - dest: assets/complex/lcp_single_train.tsv
    url: https://raw.githubusercontent.com/MMU-TDMLab/CompLex/4b31c2bd34da4c1265f9db3d727d95ee23099f14/train/lcp_single_train.tsv
    checksum: "3b44681188ef835e2b87cbb7e10bc777"
  - dest: assets/complex/lcp_multi_train.tsv
    url: https://raw.githubusercontent.com/MMU-TDMLab/CompLex/4b31c2bd34da4c1265f9db3d727d95ee23099f14/train/lcp_multi_train.tsv
    checksum: "78f6d457c457d0778dbde766dceec401"
  - dest: assets/complex/lcp_single_trial.tsv
    url: https://raw.githubusercontent.com/MMU-TDMLab/CompLex/4b31c2bd34da4c1265f9db3d727d95ee23099f14/trial/lcp_single_trial.tsv
    checksum: "92481bd190e05eb27fad29da1644ab0c"
  - dest: assets/complex/lcp_multi_trial.tsv
    url: https://raw.githubusercontent.com/MMU-TDMLab/CompLex/4b31c2bd34da4c1265f9db3d727d95ee23099f14/trial/lcp_multi_trial.tsv
    checksum: "c97baa1b0109d541873b38773c3ab126"
  - dest: assets/complex/lcp_single_test.tsv
    url: https://raw.githubusercontent.com/MMU-TDMLab/CompLex/4b31c2bd34da4c1265f9db3d727d95ee23099f14/test-labels/lcp_single_test.tsv
    checksum: "ab06576e165a14469f1af6b56b95fee7"
  - dest: assets/complex/lcp_multi_test.tsv
    url: https://raw.githubusercontent.com/MMU-TDMLab/CompLex/4b31c2bd34da4c1265f9db3d727d95ee23099f14/test-labels/lcp_multi_test.tsv
    checksum: "789c32395a55f51441408df18f7e59c6"
  - dest: assets/word_complexity_lexicon/lexicon.tsv
    url: https://raw.githubusercontent.com/mounicam/lexical_simplification/85788879c1a234e8cdf11b9425f3e65d8e3fe43e/word_complexity_lexicon/lexicon.tsv
    checksum: "d4a9d4dc5852fb758868eb6441915d54"
  - dest: assets/word_complexity_lexicon/lexicon_annotations.tsv
    url: https://raw.githubusercontent.com/mounicam/lexical_simplification/85788879c1a234e8cdf11b9425f3e65d8e3fe43e/word_complexity_lexicon/lexicon_annotations.tsv
    checksum: "6273ded244ecccd7bd65e181b7716a68"
  - dest: assets/cefrj/cefrj-vocabulary-profile-1.5.csv
    url: https://raw.githubusercontent.com/openlanguageprofiles/olp-en-cefrj/d4e45b75b38f27b30dfc5c44d8c571aec7e7092f/cefrj-vocabulary-profile-1.5.csv
    checksum: "8224dc6c1569dd8295f3938f1c9fb143"
  - dest: assets/cefrj/octanove-vocabulary-profile-c1c2-1.0.csv
    url: https://raw.githubusercontent.com/openlanguageprofiles/olp-en-cefrj/d4e45b75b38f27b30dfc5c44d8c571aec7e7092f/octanove-vocabulary-profile-c1c2-1.0.csv
    checksum: "170a674ae0f595242af2b7f3c5a1ccff"
  - dest: assets/tubelex/tubelex-en-regex-nfkc-lower.tsv.xz
    url: https://raw.githubusercontent.com/naist-nlp/tubelex/2a0fc6eaf19498f70f78f9e721858cb31cfb5b80/frequencies/tubelex-en-regex-nfkc-lower.tsv.xz
    checksum: "5041ff5ac4c1f875ea34f2ae4e7c57e1"
  - dest: assets/tubelex/tubelex-en-lemma-pos-nfkc-lower.tsv.xz
    url: https://raw.githubusercontent.com/naist-nlp/tubelex/2a0fc6eaf19498f70f78f9e721858cb31cfb5b80/frequencies/tubelex-en-lemma-pos-nfkc-lower.tsv.xz
    checksum: "720b60ae1be7d73de9aa6c14ca352a0e"
  - dest: assets/opensubtitles/en_50k.txt
    url: https://raw.githubusercontent.com/hermitdave/FrequencyWords/525f9b560de45753a5ea01069454e72e9aa541c6/content/2018/en/en_50k.txt
    checksum: "370a7a55f79605b25638e3e262d5f920"
  - dest: assets/ogden/Ogden_850.tsv
    url: https://raw.githubusercontent.com/seanderson/lexical-simplification/ebb8022ad1b39a60758d9aa8b40abadbb94a4a46/lexicons/Ogden/Ogden_850.tsv
    checksum: "b753dccb71c9ebd355d44bab8a262cc1"
  - dest: assets/benchls/BenchLS.txt
    url: https://raw.githubusercontent.com/qiang2100/BERT-LS/3aff7312b2afb1fc5c9ab8953b939140b4817475/datasets/BenchLS.txt
    checksum: "05db8c1068812d629a1c10ca74f4eb6c"
  - dest: assets/benchls/NNSeval.txt
    url: https://raw.githubusercontent.com/qiang2100/BERT-LS/3aff7312b2afb1fc5c9ab8953b939140b4817475/datasets/NNSeval.txt
    checksum: "0c817325f74acf19791fac36672af7ab"
  - dest: assets/swords/swords-v1.1_dev.json.gz
    url: https://raw.githubusercontent.com/p-lambda/swords/04ca75370d0ce098a7f4db68240fc8e79a4f7b3b/assets/parsed/swords-v1.1_dev.json.gz
    checksum: "7382f11339a438ab34d123b2ef1017d7"
  - dest: assets/tsar2022/tsar2022_en_trial_gold.tsv
    url: https://raw.githubusercontent.com/LaSTUS-TALN-UPF/TSAR-2022-Shared-Task/089c2669380696425d6d088ee3534155997d5dcb/datasets/trial/tsar2022_en_trial_gold.tsv
    checksum: "d90e22741e56d53ce6c7ad55177f3888"
  - dest: assets/tsar2022/tsar2022_en_test_gold.tsv
    url: https://raw.githubusercontent.com/LaSTUS-TALN-UPF/TSAR-2022-Shared-Task/089c2669380696425d6d088ee3534155997d5dcb/datasets/test/tsar2022_en_test_gold.tsv
    checksum: "405d587280f9767e2ecc79561318704e"
  - dest: assets/cefr_texts/train.csv
    url: https://raw.githubusercontent.com/AMontgomerie/CEFR-English-Level-Predictor/2f6050c37cdb3ed15c2d2d38b9eb11374a03fcb6/data/train.csv
    checksum: "d2a1143f0d220719eb45a72f2de72c26"
  - dest: assets/cefr_sp/CEFR-SP_Wikiauto_dev.txt
    url: https://raw.githubusercontent.com/yukiar/CEFR-SP/43738f774475ed7fc5c485137654307df7349021/CEFR-SP/Wiki-Auto/CEFR-SP_Wikiauto_dev.txt
    checksum: "49bd1d58cb533d5c9b8d4750fcff9eae"
  - dest: assets/cefr_sp/CEFR-SP_Wikiauto_test.txt
    url: https://raw.githubusercontent.com/yukiar/CEFR-SP/43738f774475ed7fc5c485137654307df7349021/CEFR-SP/Wiki-Auto/CEFR-SP_Wikiauto_test.txt
    checksum: "cafe577b448c164611e0a58e5a30b92b"
  - dest: assets/cefr_sp/CEFR-SP_Wikiauto_train.txt
    url: https://raw.githubusercontent.com/yukiar/CEFR-SP/43738f774475ed7fc5c485137654307df7349021/CEFR-SP/Wiki-Auto/CEFR-SP_Wikiauto_train.txt
    checksum: "dac2242ab579dee98e1a0edc70e6926b"
  - dest: assets/lexcomspal2/LexComSpaL2_all.tsv
    url: https://raw.githubusercontent.com/JasperD-UGent/LexComSpaL2/54d0c29ec8d8b88bb74f3b0d33ee58e4e746a65a/LexComSpaL2_all.tsv
    checksum: "a0b25c3e596c8e9589b80e3adc229eec"
  - dest: assets/lexcomspal2/LexComSpaL2_train_val_test_split.json
    url: https://raw.githubusercontent.com/JasperD-UGent/LexComSpaL2/54d0c29ec8d8b88bb74f3b0d33ee58e4e746a65a/LexComSpaL2_train_val_test_split.json
    checksum: "0d358bbebce94c8a696a2e4198435a97"
  - dest: assets/textcomplexity_de/ratings.csv
    url: https://raw.githubusercontent.com/babaknaderi/TextComplexityDE/663b0cdbf9b770ca60e143ecb791793d4b879067/TextComplexityDE19/ratings.csv
    checksum: "0dfb27d30b138ed64e9ef093605baac1"
  - dest: assets/plainlanguage/use-simple-words-phrases.md
    url: https://raw.githubusercontent.com/GSA/plainlanguage.gov/43230773bd7c589ac6394ead7b36a2554241abdc/_pages/guidelines/words/use-simple-words-phrases.md
    checksum: "25fdb9696e24892218442f2fb61df7be"
  - dest: assets/onestopenglish
    git:
      repo: https://github.com/nishkalavallabhi/OneStopEnglishCorpus
      branch: master
      path: ""
