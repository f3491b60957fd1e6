"""Refresh the template from the source, merge it into the .po files, and say what each lacks."""

import argparse
import sys

from .. import ROOT

sys.path.insert(0, str(ROOT / "src"))

from babel import Locale, UnknownLocaleError, get_locale_identifier, parse_locale
from babel.messages import Catalog

from . import LOCALES, TEMPLATE, catalogues, template


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m builder.languages", description=__doc__)
    parser.add_argument(
        "code", nargs="?", help="work on this language alone, such as it or pt-BR, or start it"
    )
    code = parser.parse_args(arguments).code
    try:
        if not code:
            catalogues.write(TEMPLATE, template.extract())
        codes = [_file_stem(code)] if code else [p.stem for p in sorted(LOCALES.glob("*.po"))]
        faults = [fault for each in codes for fault in _merge(each)]
        return 1 if faults else 0
    except (ValueError, UnknownLocaleError) as error:
        print(error, file=sys.stderr)
        return 2


def _file_stem(code: str) -> str:
    """`pt_BR` for `pt-br`. `Locale.parse` would turn `zh_TW` into `zh_Hant_TW`."""
    return get_locale_identifier(parse_locale(code.replace("-", "_")))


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


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
