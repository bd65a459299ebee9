"""The default bundle: the canvas host as bytecode, on a trimmed Pyodide."""

from game.tools.bundle import contents, page_site, runtime
from game.tools.bundle.contents import Files

TABLES = "bytecode"
PACKING = ".xz"


def site(share_url: str) -> Files:
    sources, (data, late_data) = contents.sources(contents.CANVAS_HOST), page_site.split_data()
    bytecode = runtime.compile_game(sources | data | late_data)
    pyodide = runtime.trimmed()
    size = len(pyodide.pop(runtime.WASM))
    wasm = {
        "url": f"{page_site.folder_of(pyodide)}/{runtime.PACKED_WASM}",
        "size": size,
        "sent": len(pyodide[runtime.PACKED_WASM]),
    }
    python = page_site.Python(
        runtime=pyodide,
        script="interpreter.js",
        packing=PACKING,
        game=data | {"main.py": sources["main.py"], f"{TABLES}/game": bytecode.game},
        extras=late_data | {f"{TABLES}/extras": bytecode.extras},
        library=bytecode.first | {f"assets/{TABLES}/library": bytecode.library},
        facts={"wasm": wasm, "lock": runtime.empty_lock()},
    )
    return page_site.site(python, share_url)
