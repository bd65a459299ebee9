"""The two functions that Pyodide calls here, without `ast`, `tokenize` and `copy`."""

from importlib import import_module as pyimport_impl

# Pyodide runs these as it starts. They need no syntax tree, whose classes are slow to set up.
_AT_START = (
    "{}",
    "import importlib; importlib",
    "import __main__; __main__.__dict__",
    "import builtins; builtins.__dict__",
)


def eval_code(source, globals=None, locals=None, *, filename="<exec>"):
    """Run the code, and give the value of its last line if that is an expression."""
    names = {} if globals is None else globals
    if source in _AT_START:
        statement, _, expression = source.rpartition("; ")
        exec(statement, names)
        return eval(expression, names)

    from _ast import Expr, Expression, PyCF_ONLY_AST

    tree = compile(source.strip(), filename, "exec", PyCF_ONLY_AST)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], Expr) else None
    exec(compile(tree, filename, "exec"), names, locals)
    return last and eval(compile(Expression(last.value), filename, "eval"), names, locals)
