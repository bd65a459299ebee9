"""Compiles a maker's module, with a timer in each loop.

A page has no thread or signal that could interrupt Python, so each loop has to stop itself.
"""

import ast
from types import CodeType

from game.user_code.errors import CodeError, at_line
from game.user_code.loop_timer import TIMED_ITEMS, TIMED_TURNS


def parse(source: bytes, file: str) -> ast.Module:
    try:
        return ast.parse(source, file)
    except (SyntaxError, ValueError) as error:
        raise _as_code_error(error, file) from None


def compile_module(source: bytes, file: str) -> CodeType:
    tree = ast.fix_missing_locations(_LoopTimers().visit(parse(source, file)))
    try:
        code: CodeType = compile(tree, file, "exec", dont_inherit=True, optimize=0)
    except SyntaxError as error:  # some are found only now, such as a `return` outside a function
        raise _as_code_error(error, file) from None
    return code


def _as_code_error(error: Exception, file: str) -> CodeError:
    if isinstance(error, SyntaxError) and error.lineno:
        return CodeError(at_line(file, error.lineno, f"{type(error).__name__}: {error.msg}"))
    return CodeError(f"{file} is not Python in UTF-8: {error}")


def _call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


class _LoopTimers(ast.NodeTransformer):
    def visit_While(self, loop: ast.While) -> list[ast.stmt]:
        self.generic_visit(loop)
        timer = f"__timer_{loop.lineno}__"
        start = ast.Assign([ast.Name(timer, ast.Store())], _call(TIMED_TURNS))
        loop.test = ast.BoolOp(ast.And(), [_call(timer), loop.test])
        return [ast.copy_location(start, loop), loop]

    def visit_For(self, loop: ast.For | ast.comprehension) -> ast.AST:
        self.generic_visit(loop)
        loop.iter = ast.copy_location(_call(TIMED_ITEMS, loop.iter), loop.iter)
        return loop

    def visit_comprehension(self, loop: ast.comprehension) -> ast.AST:
        return loop if loop.is_async else self.visit_For(loop)
