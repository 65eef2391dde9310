"""The names that viper code uses, so that CPython can run it too.

MicroPython's compiler goes by their spelling, and never looks them up.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias, TypeVar

    _Function = TypeVar("_Function")

    ptr16: TypeAlias = Any
    ptr32: TypeAlias = Any
else:
    ptr16 = None  # only for arguments, which need no cast

    def ptr32(data: bytes) -> "Any":
        return memoryview(data).cast("I")


ptr8 = bytes


def const(value: int) -> int:
    return value


class micropython:
    @staticmethod
    def viper(function: "_Function") -> "_Function":
        return function
