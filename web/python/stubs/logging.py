"""The one name that asyncio's futures take from here. Pyodide's loop reports to the console."""

DEBUG = 10
