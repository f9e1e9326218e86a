"""The languages: English, and each that has a gettext catalogue.

A language's `messages.po` puts it on the tablets, and its `family.po` on the pages that go home.
It may have either or both.
"""

from collections.abc import Callable, Mapping
from functools import cache
from gettext import c2py
from io import BytesIO
from pathlib import Path
from typing import Literal

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations

from classroom.paths import bundled

Domain = Literal["messages", "family"]


def _catalogues(domain: str) -> dict[str, Path]:
    found = Path(__file__).parent.glob(f"translations/*/LC_MESSAGES/{domain}.po")
    return {path.parents[1].name: path for path in sorted(found)}


def _english_names(catalogues: Mapping[str, Path]) -> dict[str, str]:
    return {code: str(Locale.parse(code).english_name) for code in ("en", *catalogues)}


CATALOGUES: Mapping[str, Path] = _catalogues("messages")
LANGUAGES: Mapping[str, str] = _english_names(CATALOGUES)
"""Those of the tablets."""

FAMILY_CATALOGUES: Mapping[str, Path] = _catalogues("family")
HOME_LANGUAGES: Mapping[str, str] = _english_names(FAMILY_CATALOGUES)
"""Those of the pages that go home."""


@cache
def catalogue(language: str, domain: Domain = "messages") -> Catalog:
    if language == "en":
        return Catalog("en", fuzzy=False)
    with (FAMILY_CATALOGUES if domain == "family" else CATALOGUES)[language].open("rb") as file:
        return read_po(file, language)


@cache
def translations(language: str, domain: Domain = "messages") -> Translations:
    """Compiles the catalogue in memory, so that installing needs no build step."""
    compiled = BytesIO()
    write_mo(compiled, catalogue(language, domain))
    return Translations(BytesIO(compiled.getvalue()))


def for_template(language: str, domain: Domain = "messages") -> dict[str, Callable[..., str]]:
    """The context that Jinja's `_()` and `{% trans %}` translate with."""
    texts = translations(language, domain)
    return {"gettext": texts.gettext, "ngettext": texts.ngettext}


def direction(language: str) -> str:
    """For HTML's `dir`: "ltr" or "rtl"."""
    return Locale.parse(language).text_direction


@cache
def for_script(language: str) -> dict[str, str]:
    """English texts and their translations, for `t()` in the browser."""
    texts = (entry.id for entry in catalogue(language) if entry.id)
    return {text: translations(language).gettext(text) for text in texts if isinstance(text, str)}


@cache
def script_catalogue(language: str) -> dict[str, object]:
    """All that static/pupil/text.js needs of a language."""
    entries = catalogue(language)
    form_for = c2py(entries.plural_expr)
    # The rules to read aloud are in the catalogue too, and would slow every tablet's first load.
    scripts = "".join(each.read_text("utf-8") for each in bundled("static").glob("pupil/**/*.js"))
    return {
        "direction": direction(language),
        "messages": {
            text: own for text, own in for_script(language).items() if f'"{text}"' in scripts
        },
        "plurals": {
            entry.id[1]: entry.string for entry in entries if entry.pluralizable and not entry.fuzzy
        },
        # Past 100, every language's rule repeats with each hundred.
        "forms": "".join(str(form_for(count)) for count in range(200)),
    }


def isolated(text: str, language: str) -> str:
    """Keeps a name or a sum in its own order inside a right-to-left sentence."""
    return f"\u2068{text}\u2069" if direction(language) == "rtl" else text


def translatable(text: str) -> str:
    """Marks a text for `pybabel extract`, to be translated where it is used."""
    return text
