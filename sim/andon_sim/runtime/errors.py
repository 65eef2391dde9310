"""MicroPython's error numbers, which are Linux's whatever the host."""

ERRNO = {
    "EPERM": 1, "ENOENT": 2, "EIO": 5, "EBADF": 9, "EAGAIN": 11, "ENOMEM": 12, "EACCES": 13,
    "EEXIST": 17, "ENODEV": 19, "EISDIR": 21, "EINVAL": 22, "EOPNOTSUPP": 95, "ETIMEDOUT": 110,
}  # fmt: skip
ERROR_NAMES = {number: name for name, number in ERRNO.items()}


def os_error(number: int) -> OSError:
    """A plain `OSError`, as MicroPython has no subclasses. Some numbers have no name there."""
    error = OSError(number)
    error.errno, error.strerror = number, ERROR_NAMES.get(number)
    return error
