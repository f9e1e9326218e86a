"""The key that signs cookies. It is made on the first start and kept in the data folder."""

import os
import secrets
from pathlib import Path

SECRET_FILE = "secret-key"


def load_secret(data_dir: Path) -> str:
    path = data_dir / SECRET_FILE
    if not path.exists():
        # Written whole under another name first, so that a crash cannot leave an empty key.
        draft = data_dir / f"{SECRET_FILE}.{os.getpid()}"
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_hex(32))
        draft.replace(path)
    return path.read_text().strip()
