"""Sums of short rows of single precision, kept in vector registers.

Left to itself, the compiler spends longer checking that rows do not overlap than adding them.
"""

from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped, unused-ignore]
from numba import types
from numba.extending import intrinsic

_INDEX = ir.IntType(32)


class _Code:
    """Writes the instructions for rows of one length. Arrays are pointers to their first item."""

    def __init__(self, builder: Any, length: int) -> None:
        self.builder, self._length = builder, length
        self._vector = ir.VectorType(ir.FloatType(), length)

    def item(self, array: Any, index: int) -> Any:
        return self.builder.load(self.builder.gep(array, [_INDEX(index)]))

    def row(self, array: Any, index: Any) -> Any:
        start = self.builder.gep(array, [self.builder.mul(index, _INDEX(self._length))])
        return self.builder.bitcast(start, self._vector.as_pointer())

    def picked(self, table: Any, starts: Sequence[int], values: Any) -> list[Any]:
        build = self.builder
        return [
            self.row(table, build.add(build.zext(self.item(values, field), _INDEX), _INDEX(start)))
            for field, start in enumerate(starts)
        ]

    def load(self, row: Any) -> Any:
        return self.builder.load(row, align=4)

    def times(self, vector: Any, amount: Any) -> Any:
        first = self.builder.insert_element(self._vector(None), amount, _INDEX(0))
        everywhere = ir.VectorType(_INDEX, self._length)(None)
        return self.builder.fmul(vector, self.builder.shuffle_vector(first, first, everywhere))

    def add(self, row: Any, vectors: Any) -> None:
        total = self.load(row)
        for vector in vectors:
            total = self.builder.fadd(total, vector)
        self.builder.store(total, row, align=4)


Operation = Callable[[Any, Any, Any], None]
_FIRST = _INDEX(0)


def _operation(length: int, write: Callable[[_Code, Any, Any, Any], None]) -> Operation:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        arrays = zip(signature.args, arguments, strict=True)
        data = [context.make_array(kind)(context, builder, array).data for kind, array in arrays]
        write(_Code(builder, length), *data)

    def operation(_: Any, changed: Any, source: Any, selector: Any) -> Any:
        return types.void(changed, source, selector), generate

    compiled: Operation = intrinsic(operation)
    return compiled


def gathering(length: int, starts: Sequence[int]) -> Operation:
    """`gather(row, table, values)`: row += table[starts + values].sum(axis=0)"""

    def write(code: _Code, row: Any, table: Any, values: Any) -> None:
        code.add(code.row(row, _FIRST), map(code.load, code.picked(table, starts, values)))

    return _operation(length, write)


def scattering(length: int, starts: Sequence[int]) -> Operation:
    """`scatter(table, row, values)`: table[starts + values] += row"""

    def write(code: _Code, table: Any, row: Any, values: Any) -> None:
        vector = code.load(code.row(row, _FIRST))
        for target in code.picked(table, starts, values):
            code.add(target, [vector])

    return _operation(length, write)


def mixing(length: int, count: int) -> Operation:
    """`mix(row, matrix, amounts)`: row += amounts @ matrix"""

    def write(code: _Code, row: Any, matrix: Any, amounts: Any) -> None:
        products = (
            code.times(code.load(code.row(matrix, _INDEX(n))), code.item(amounts, n))
            for n in range(count)
        )
        code.add(code.row(row, _FIRST), products)

    return _operation(length, write)


def spreading(length: int, count: int) -> Operation:
    """`spread(matrix, row, amounts)`: matrix += outer(amounts, row)"""

    def write(code: _Code, matrix: Any, row: Any, amounts: Any) -> None:
        vector = code.load(code.row(row, _FIRST))
        for n in range(count):
            code.add(code.row(matrix, _INDEX(n)), [code.times(vector, code.item(amounts, n))])

    return _operation(length, write)
