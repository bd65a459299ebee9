"""The bundle on Pyodide as it is shipped, with the game as source.

It starts several times slower than the default. It needs nothing but Pyodide's public interface,
so it works with a new Pyodide before the default bundle has been fitted to that.
"""

from game.tools.bundle import contents, page_site, runtime
from game.tools.bundle.contents import Files


def site(share_url: str) -> Files:
    data, late_data = page_site.split_data()
    python = page_site.Python(
        runtime=runtime.stock(),
        script="stock_interpreter.js",
        packing=".gz",
        game=contents.sources(contents.CANVAS_HOST) | data,
        extras=late_data,
        library={},
        facts={},
    )
    return page_site.site(python, share_url)
