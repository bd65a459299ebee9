"""What each change to the runtime saves by itself, on the phone profile of `startup`.

Each side is the real build with one change switched off. A change has to save 3% of the start
that it is for, or of the bytes before the first frame.
"""

import gzip
import marshal
import statistics
from contextlib import contextmanager
from functools import cache, partial
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from game.tools import bundle
from game.tools.bundle import archives, pyodide_site, runtime
from tests.benchmarks import rig, startup

ROUNDS, WORTHWHILE = 3, 0.03
ALL = "every change"
PYC_HEADER_BYTES = 16
TABLES = f"assets/{pyodide_site.TABLES}/"
FIND_FILES = b"import gc, sys; gc.disable(); sys.path.append('/assets')"
NEEDED_BY_ASYNCIO = '"concurrent", "logging", "signal", "socket", "subprocess"'
FORGET = """async () => caches.delete((await caches.keys()).find((it) => it.includes("memory")))"""
compile_game = runtime.compile_game


@cache
def _compiled(files):
    return compile_game(dict(files))


def same_bytecode():
    """Most sides need not compile the game again."""
    return patch.object(runtime, "compile_game", lambda game: _compiled(tuple(game.items())))


@contextmanager
def without_trim(step):
    steps = tuple(it for it in runtime.TRIMS if it != step)
    with same_bytecode(), patch.object(runtime, "TRIMS", steps):
        yield


@contextmanager
def without_xz():
    files, name = runtime.trimmed(), f"{runtime.WASM}.gz"
    del files[runtime.PACKED_WASM]
    with (
        same_bytecode(),
        patch.object(
            runtime, "trimmed", lambda: files | {name: gzip.compress(files[runtime.WASM])}
        ),
        patch.object(runtime, "PACKED_WASM", name),
        patch.object(pyodide_site, "PACKING", ".gz"),
    ):
        yield


@contextmanager
def without_tables():
    """Each module is a .pyc file, which Python's own importer finds."""
    tar, headers = archives.tar, []

    def as_files(files):
        for name in [it for it in files if it.endswith("sitecustomize.pyc")]:
            files = {it: files[it] for it in files if it != name}
            files |= {name[:-1]: FIND_FILES, "assets/present": b""}
        for table in [it for it in files if it.startswith(TABLES)]:
            modules = marshal.loads(files[table]).values()
            files = {it: files[it] for it in files if it != table}
            files |= {f"{path[1:]}c": headers[0] + code for path, code in modules}
        return tar(files)

    def noting_header(game):
        bytecode = _compiled(tuple(game.items()))
        headers.append(next(iter(bytecode.first.values()))[:PYC_HEADER_BYTES])
        return bytecode

    with (
        patch.object(runtime, "compile_game", noting_header),
        patch.object(archives, "tar", as_files),
    ):
        yield


def compiling_with(*edits, leaving_out=()):
    """Each edit is a file of the compiler's job, a text in it, and what takes its place."""
    job = runtime._job

    def edited(script, files):
        if script == "compile.mjs":
            files = {name: it for name, it in files.items() if not name.startswith(leaving_out)}
            for name, old, new in edits:
                assert old.encode() in files[name], f"{name} no longer has {old}"
                files[name] = files[name].replace(old.encode(), new.encode())
        return job(script, files)

    return patch.object(runtime, "_job", edited)


SWITCHES = {
    ALL: same_bytecode,
    "Removing unused WebAssembly": partial(without_trim, "code"),
    "Removing unused JavaScript": partial(without_trim, "script"),
    "Zeroing unused data": partial(without_trim, "data"),
    "Applying the relocations": partial(without_trim, "relocations"),
    "xz, with its worker and the loader's hooks": without_xz,
    "The table importer": without_tables,
    "The stubs": partial(
        compiling_with,
        (
            "compiler.py",
            NEEDED_BY_ASYNCIO,
            '"asyncio.windows_events", "concurrent.futures.process"',
        ),
        leaving_out="stubs/",
    ),
    "Quick named tuples": partial(compiling_with, ("compiler.py", "= with_quick_tuples(", "= (")),
    "Short line tables": partial(
        compiling_with, ("bytecode.py", "_line_table(code, with_lines))", "code.co_linetable)")
    ),
}


def build_sides():
    folders = {}
    for name, switch in SWITCHES.items():
        with switch():
            folder = runtime.cache() / "tricks" / name.partition(",")[0].replace(" ", "-")
            folders[name] = bundle.build(folder)
    return folders


def cold_start(playwright, url):
    with startup.new_profile(playwright) as context:
        return startup.visit(context, f"{url}#play=1-1")


def repeat_visits(playwright, url):
    """One profile serves for all, since each visit keeps again whatever it did not find."""
    with startup.new_profile(playwright) as context:

        def visit(forgetting=False):
            if forgetting:
                with context.new_page() as page:
                    page.goto(f"{url}NOTICES.txt")
                    page.evaluate(FORGET)
            return startup.visit(context, f"{url}#play=1-1", stay_ms=startup.INSTALL_MS)

        visit()
        sides = {ALL: visit, "Keeping Python's memory": partial(visit, forgetting=True)}
        return rig.alternating(sides, ROUNDS)


def report(title, samples):
    times = {name: [it / 1000 for it, _ in runs] for name, runs in samples.items()}
    sent = {name: max(size for _, size in runs) for name, runs in samples.items()}
    rows, poor = [["Nothing", rig.spread(times[ALL]).strip(), "", ""]], []
    for name in list(samples)[1:]:
        saved = 1 - statistics.median(times[ALL]) / statistics.median(times[name])
        fewer = sent[name] - sent[ALL]
        rows.append(
            [name, rig.spread(times[name]).strip(), f"{saved:.0%}", f"{fewer / 1e3:,.0f} kB"]
        )
        if saved < WORTHWHILE and fewer < WORTHWHILE * startup.BYTES_TARGET:
            poor.append(name)
    startup.print_table(["Switched off", f"{title}, seconds", "It saves", "And"], rows)
    rig.verdict(f"Each saves {WORTHWHILE:.0%}{''.join(f'; not: {it}' for it in poor)}", not poor)


def main():
    folders = build_sides()
    print(f"On the phone profile: medians of {ROUNDS} rounds, with the range")
    with sync_playwright() as playwright, startup.serving(playwright, folders) as urls:
        sides = {name: partial(cold_start, playwright, url) for name, url in urls.items()}
        report("Cold start", rig.alternating(sides, ROUNDS))
        report("Repeat visit", repeat_visits(playwright, urls[ALL]))


if __name__ == "__main__":
    main()
