"""The deals that New game has already given."""

from ...variants import Variant
from .store import Store, format_document, list_in

DEALT = "dealt:"


def read_dealt(store: Store, variant: Variant) -> set[int]:
    return set(store.read(DEALT + variant.id, lambda dealt: list_in(dealt, "deals", int)) or ())


def write_dealt(store: Store, variant: Variant, deals: set[int]) -> None:
    store.write(DEALT + variant.id, format_document({"deals": sorted(deals)}))
