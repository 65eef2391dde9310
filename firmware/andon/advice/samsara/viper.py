"""The names that viper code uses, so that CPython can run it too.

MicroPython's compiler goes by their spelling, and never looks them up.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import TypeVar

    _Function = TypeVar("_Function")
    ptr8 = bytes | bytearray
    ptr32 = array[int]
else:
    ptr8 = ptr32 = None


class micropython:
    @staticmethod
    def viper(function: "_Function") -> "_Function":
        return function
