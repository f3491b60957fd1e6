"""From the English source to a template for translators, and from their files to the site."""

from .. import ROOT

LOCALES = ROOT / "locales"
TEMPLATE = LOCALES / "yukon.pot"
