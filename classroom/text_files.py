"""Turns the bytes of any text file that the product reads into text. chardet does the guessing."""

from codecs import lookup
from collections.abc import Mapping

from classroom.errors import Refusal

CODE_PAGES: Mapping[str, str] = {
    "cp1252": "Western European (Windows)",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Chinese (simplified)",
    "cp950": "Chinese (traditional)",
}
"""What Excel's "CSV" means in different countries."""

# Unless it is limited to these and the code pages, chardet may name any encoding that it knows.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def decode(data: bytes, encoding: str = "") -> tuple[str, str]:
    """Returns the text and its encoding, which is guessed unless it is given."""
    import chardet  # Here, since a server seldom needs it.

    found = encoding or chardet.detect(data, include_encodings=[*_UNICODE, *CODE_PAGES])["encoding"]
    if not found:
        raise Refusal("This is not a text file; save it as CSV or plain text and try again.")
    try:
        return data.decode(found), lookup(found).name.replace("-", "_")
    except (LookupError, ValueError):
        raise Refusal(
            f"The file cannot be read as {found}: it is cut short, or is in another encoding."
        ) from None


def doubt_about(encoding: str) -> str:
    """A warning for an old code page other than the commonest. A short file can fit several."""
    if encoding not in CODE_PAGES or encoding == "cp1252":
        return ""
    return f"The file was read as {CODE_PAGES[encoding]} text, so check the spelling."
