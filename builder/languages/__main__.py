"""Refresh the template from the source, merge it into the .po files, and say what each lacks."""

import argparse
import sys

from .. import ROOT

sys.path.insert(0, str(ROOT / "src"))

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog

from . import LOCALES, TEMPLATE, catalogues, template


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m builder.languages", description=__doc__)
    parser.add_argument(
        "code", nargs="?", help="work on this language alone, such as it or pt_BR, or start it"
    )
    code = parser.parse_args().code
    try:
        if not code:
            _refresh_template()
        codes = (
            [str(Locale.parse(code))] if code else [p.stem for p in sorted(LOCALES.glob("*.po"))]
        )
        faults = [fault for each in codes for fault in _merge(each)]
        return 1 if faults else 0
    except (ValueError, UnknownLocaleError) as error:
        print(error, file=sys.stderr)
        return 2


def _refresh_template() -> None:
    fresh = template.extract()
    if TEMPLATE.exists():
        # A new date would change every file on every run.
        fresh.creation_date = catalogues.read(TEMPLATE).creation_date
    catalogues.write(TEMPLATE, fresh)


def _merge(code: str) -> list[str]:
    """Returns the faults that it printed."""
    path = LOCALES / f"{code}.po"
    catalogue = catalogues.read(path) if path.exists() else _new_catalogue(code)
    catalogue.update(catalogues.read(TEMPLATE))
    catalogues.write(path, catalogue)
    done, faults = sum(map(catalogues.is_translated, catalogue)), list(catalogues.faults(catalogue))
    print(f"{path.name}: {done} of {len(catalogue)} translated", *faults, sep="\n  ")
    return faults


def _new_catalogue(code: str) -> Catalog:
    return Catalog(
        code,
        project="Yukon Solitaire",
        header_comment=f"# Yukon Solitaire in {Locale.parse(code).english_name}.",
        last_translator="",
        language_team=code,
        fuzzy=False,
    )


sys.exit(main())
