"""Errors whose message is written for the person who will read it."""


class CodaroError(Exception):
    """Something could not be done; the message says what, where and what to try."""


class InputError(CodaroError):
    """A file, name or request is wrong. Commands exit with 2 and routes answer 400."""


class NotFoundError(InputError):
    """The thing that was named does not exist."""


def reason_of(error: BaseException) -> str:
    """What went wrong, without the error number that Python puts before the system's own words."""
    if isinstance(error, OSError) and error.strerror and type(error).__str__ is OSError.__str__:
        said = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    else:
        said = str(error) or type(error).__name__
    return said.encode(errors="replace").decode()
