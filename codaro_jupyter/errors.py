"""Errors whose message is written for the person who will read it."""


class CodaroError(Exception):
    """Something could not be done; the message says what, where and what to try."""


class InputError(CodaroError):
    """A file, name or request is wrong. Commands exit with 2 and routes answer 400."""


class NotFoundError(InputError):
    """The thing that was named does not exist."""
