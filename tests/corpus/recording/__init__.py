"""The samples that `tests.corpus.record` writes. No test compares a recording with these."""
