"""Pyodide inspects each of its methods to write their docstrings, and the bundle has none."""


def get_cmeth_docstring(_function):
    return ""
