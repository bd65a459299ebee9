"""The pytest plugin behind `run.py test --quick`, which leaves out whatever is slow.

Each test function gets the same allowance of processor time, and runs as many of its cases as fit
in it. Every run notes its timings in pytest's cache, so a new test runs whole once and is then cut
down if need be. A fresh clone starts from the timings in slow_tests.json.
"""

import json
import os
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean

import pytest

ALLOWANCE = 0.08  # seconds
SLOW_TESTS = Path(__file__).with_name("slow_tests.json")
CACHE_KEY = "ledgeling/seconds_a_case"


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests and cases")
    parser.addoption("--record-slow", action="store_true", help=f"update {SLOW_TESTS.name}")


def pytest_configure(config):
    config.pluginmanager.register(Timings(config))


def function_of(nodeid):
    return nodeid.partition("[")[0]


def evenly_spaced(cases, count):
    return cases if count >= len(cases) else [cases[n * len(cases) // count] for n in range(count)]


def processor_seconds():
    """With those of the commands that have ended. Unlike the clock, it ignores other work."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


class Timings:
    def __init__(self, config):
        self._config = config
        self._recorded = json.loads(SLOW_TESTS.read_bytes())
        self._known = self._recorded | config.cache.get(CACHE_KEY, {})
        self._measured = defaultdict(lambda: defaultdict(float))  # by function, then by case
        self._failed = set()

    def pytest_ignore_collect(self, collection_path):
        return True if self._config.option.quick and collection_path.name == "browser" else None

    def pytest_collection_modifyitems(self, items):
        if not self._config.option.quick:
            return
        functions, kept = defaultdict(list), set()
        for item in items:
            functions[function_of(item.nodeid)].append(item)
        for function, cases in functions.items():
            seconds = self._known.get(function)
            kept.update(evenly_spaced(cases, int(ALLOWANCE / seconds)) if seconds else cases)
        self._config.hook.pytest_deselected(items=[it for it in items if it not in kept])
        items[:] = [it for it in items if it in kept]

    def pytest_collection_finish(self):
        self._last_reading = processor_seconds()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self):
        """The reading travels with the report, from a worker to the process that keeps it."""
        report, reading = (yield), processor_seconds()
        report.processor_seconds, self._last_reading = reading - self._last_reading, reading
        return report

    def pytest_runtest_logreport(self, report):
        function = function_of(report.nodeid)
        # The report of a worker's crash has no reading.
        self._measured[function][report.nodeid] += getattr(report, "processor_seconds", 0)
        if report.failed:
            self._failed.add(function)

    def pytest_sessionfinish(self):
        if hasattr(self._config, "workerinput"):
            return
        for function, cases in self._measured.items():
            # What has failed runs whole next time, or a slow failure would seem to have been fixed.
            seconds = 0 if function in self._failed else round(fmean(cases.values()), 4)
            self._known[function] = seconds
            self._recorded.pop(function, None)
            if seconds * len(cases) > ALLOWANCE / 2 and "/browser/" not in function:
                self._recorded[function] = seconds
        self._config.cache.set(CACHE_KEY, self._known)
        if self._config.option.record_slow:
            SLOW_TESTS.write_text(json.dumps(self._recorded, indent=0, sort_keys=True) + "\n")
