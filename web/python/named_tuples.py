"""`typing.NamedTuple` in a quarter of the time. The compiler has the game import this instead.

The library compiles a constructor for each class, checks its annotations, and makes five more
methods for it. Here those methods are inherited, and classes of one length share bytecode.
"""

from _collections import _tuplegetter
from functools import cache
from types import FunctionType


class _Record(tuple):
    __slots__ = ()

    @classmethod
    def _make(cls, values):
        record = tuple.__new__(cls, values)
        if len(record) != len(cls._fields):
            raise TypeError(f"Expected {len(cls._fields)} arguments, got {len(record)}")
        return record

    def _replace(self, /, **changes):
        record = tuple.__new__(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"Got unexpected field names: {list(changes)!r}")
        return record

    __replace__ = _replace

    def _asdict(self):
        return dict(zip(self._fields, self, strict=True))

    def __repr__(self):
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"

    def __getnewargs__(self):
        return tuple(self)


@cache
def _constructor_code(length):
    names = "".join(f"field_{index}," for index in range(length))
    return eval(f"lambda _cls, {names}: _new(_cls, ({names}))").__code__


class _RecordMaker(type):
    def __new__(cls, name, bases, body):
        fields = tuple(body.get("__annotations__", ()))
        defaults = {field: body[field] for field in fields if field in body}
        code = _constructor_code(len(fields)).replace(co_varnames=("_cls", *fields))
        new = FunctionType(code, {"_new": tuple.__new__}, "__new__", tuple(defaults.values()))
        new.__qualname__ = f"{name}.__new__"
        body |= {field: _tuplegetter(index, None) for index, field in enumerate(fields)}
        body.update(__slots__=(), __new__=new, __match_args__=fields)
        body.update(_fields=fields, _field_defaults=defaults)
        return type(name, tuple(_Record if it is NamedTuple else it for it in bases), body)


NamedTuple = type.__new__(_RecordMaker, "NamedTuple", (), {})
