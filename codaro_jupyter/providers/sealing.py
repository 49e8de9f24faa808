"""AES-256-GCM, for keys at rest."""

import base64
import os

_PREFIX = "v1:"
_NONCE_BYTES = 12


def new_secret() -> bytes:
    return os.urandom(32)


def seal(secret: bytes, text: str, bound_to: str) -> str:
    """It opens only with the same `bound_to`, so it cannot be moved to another use."""
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    nonce = os.urandom(_NONCE_BYTES)
    return _PREFIX + base64.b64encode(nonce + AESGCM(secret).encrypt(nonce, text.encode(), bound_to.encode())).decode()


def unseal(secret: bytes, sealed: str, bound_to: str) -> str | None:
    from cryptography.exceptions import InvalidTag
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    if not sealed.startswith(_PREFIX):
        return None
    try:
        raw = base64.b64decode(sealed.removeprefix(_PREFIX))
        return AESGCM(secret).decrypt(raw[:_NONCE_BYTES], raw[_NONCE_BYTES:], bound_to.encode()).decode()
    except (ValueError, InvalidTag):
        return None
