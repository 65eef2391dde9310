"""Rows of numbers as values in compiled code, where they stay in vector registers.

Left to itself, numba spends longer checking that rows do not overlap than adding them.
"""

# mypy: allow-untyped-decorators, allow-subclassing-any

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped, unused-ignore]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

Array = Any
Vector = Any
_INDEX = ir.IntType(32)
_CACHE_LINE = 64


class _VectorType(types.Type):
    def __init__(self, item: Any, length: int) -> None:
        self.item, self.length = item, length
        super().__init__(f"Vector({item}, {length})")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: _VectorType) -> None:
        item = manager.lookup(kind.item).get_value_type()
        super().__init__(manager, kind, ir.VectorType(item, kind.length))


def aligned(shape: tuple[int, ...], item: type = np.float32) -> Array:
    """Zeros that begin on a cache line, or half the loads would cross one."""
    size = int(np.prod(shape)) * np.dtype(item).itemsize
    room = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    return room[start : start + size].view(item).reshape(shape)


def _address(context: Any, builder: Any, kind: Any, table: Any, index: Any, vector: Any) -> Any:
    first = context.make_array(kind)(context, builder, table).data
    start = builder.gep(first, [builder.mul(index, index.type(vector.count))])
    return builder.bitcast(start, vector.as_pointer())


def _everywhere(builder: Any, number: Any, vector: Any) -> Any:
    first = builder.insert_element(vector(None), number, _INDEX(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INDEX, vector.count)(None))


def loader(length: int) -> Callable[[Array, int], Vector]:
    """`load(table, index)`, for a table whose rows have that length."""

    def load(_: Any, table: Any, index: Any) -> Any:
        def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            vector = context.get_value_type(signature.return_type)
            place = _address(context, builder, table, values[0], values[1], vector)
            return builder.load(place, align=2)

        return _VectorType(table.dtype, length)(table, types.intp), write

    return intrinsic(load)  # type: ignore[no-any-return, unused-ignore]


@intrinsic
def store(_: Any, table: Any, index: Any, row: Any) -> Any:
    def write(context: Any, builder: Any, signature: Any, values: Any) -> None:
        table, index, row = values
        place = _address(context, builder, signature.args[0], table, index, row.type)
        builder.store(row, place, align=2)

    return types.void(table, types.intp, row), write


@intrinsic
def floats(_: Any, row: Any) -> Any:
    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.sitofp(values[0], context.get_value_type(signature.return_type))

    return _VectorType(types.float32, row.length)(row), write


@intrinsic
def where_positive(_: Any, gate: Any, row: Any) -> Any:
    """The row, with zeros wherever the gate is not above zero."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        gate, row = values
        return builder.select(builder.fcmp_ordered(">", gate, gate.type(None)), row, row.type(None))

    return row(gate, row), write


@intrinsic
def add_times(_: Any, total: Any, row: Any, amount: Any) -> Any:
    """total + row * amount, rounded once, as IEEE 754 has it on every machine."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        total, row, amount = values
        kind, name = ir.FunctionType(row.type, [row.type] * 3), f"llvm.fma.v{row.type.count}f32"
        fused = cgutils.get_or_insert_function(builder.module, kind, name)
        return builder.call(fused, [row, _everywhere(builder, amount, row.type), total])

    return row(total, row, types.float32), write


def _define(operation: Any, for_integers: str, for_floats: str) -> None:
    """Between two rows, or a row and a number."""

    @type_callable(operation)
    def result(_: Any) -> Any:
        return lambda left, right: left if isinstance(left, _VectorType) else None

    @lower_builtin(operation, _VectorType, types.Any)
    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        (kind, other), (left, right) = signature.args, values
        if not isinstance(other, _VectorType):
            right = _everywhere(builder, context.cast(builder, right, other, kind.item), left.type)
        name = for_floats if kind.item == types.float32 else for_integers
        return getattr(builder, name)(left, right)


_define(operator.add, "add", "fadd")
_define(operator.iadd, "add", "fadd")
_define(operator.mul, "mul", "fmul")
