"""The `thesaurus` workflow: check the source, add the long tail, compile and evaluate."""
