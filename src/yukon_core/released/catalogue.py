"""The catalogue's tables of every variant, gathered from the modules that each now has."""

from ..catalogue import NODE_BUDGET as _BUDGETS
from ..catalogue.data import data_of
from ..variants import VARIANTS

_DATA = {variant_id: data for variant_id in VARIANTS if (data := data_of(variant_id))}

MARKS = {variant_id: data.MARKS.lower() for variant_id, data in _DATA.items()}
NODE_BUDGET = _BUDGETS
SURVEY = {variant_id: data.SURVEY for variant_id, data in _DATA.items()}
