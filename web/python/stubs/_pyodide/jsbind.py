"""How Pyodide calls a JavaScript function by default. The whole needs `inspect`, for `bind_sig`."""

from _pyodide_core import JsFuncSignature, js2py_default, py2js_default

no_default = object()


def _any_function(*args, **kwargs):
    pass


# No named parameters, and the usual conversions. A promise stays one: there is no event loop.
default_signature = JsFuncSignature(
    *(_any_function, False, 0, (), (), py2js_default),
    *((), (), (), py2js_default, js2py_default),
)
