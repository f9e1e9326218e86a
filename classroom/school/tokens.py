"""Random credentials. Only their hashes are stored, so a copy of the database lets nobody in."""

import secrets
from hashlib import sha256


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
