"""A JSON object from the page or from a file, whose fields are checked as they are taken."""

from typing import Any, TypeVar

_T = TypeVar("_T")


class BadRequestError(Exception):
    """Its text is shown to the player."""

    def __init__(self, text: str, status: int = 400) -> None:
        super().__init__(text)
        self.status = status


class Message:
    def __init__(self, fields: Any) -> None:
        if not isinstance(fields, dict):
            raise BadRequestError("A JSON object was expected.")
        self._fields: dict[str, Any] = fields

    def names(self) -> list[str]:
        return list(self._fields)

    def get(self, name: str, default: _T) -> _T:
        """The field, which must be of the default's type. Null is as good as missing."""
        value = self._fields.get(name)
        if value is None:
            return default
        if type(value) is not type(default):
            raise BadRequestError(
                f"The field {name[:40]} must be of type {type(default).__name__}."
            )
        return value

    def part(self, name: str) -> "Message":
        return Message(self.get(name, {}))

    def each(self, name: str, kind: type[_T]) -> list[_T]:
        values: list[_T] = self.get(name, [])
        if not all(type(value) is kind for value in values):
            raise BadRequestError(f"The field {name} must be a list of {kind.__name__}.")
        return values
