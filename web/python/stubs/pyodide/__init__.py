"""The whole sets up an event loop, for which it imports asyncio."""

# A copy of memory is refused unless Python holds this, as that loop would.
from pyodide_js._api import scheduleCallback
