"""The commands. Each is a module of its name, whose `run(options)` gives the exit status."""

DONE, FAILED, BAD_INPUT = 0, 1, 2
# As a shell reports a program that these signals ended.
INTERRUPTED, CLOSED_PIPE = 130, 141
