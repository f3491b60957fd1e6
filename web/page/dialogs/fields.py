"""The controls and lists that several pages have."""

from yukon_core.variants import VARIANTS, Variant

from ..browser.dom import by_id, create, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from ..browser.dom import Js


class VariantSelect:
    """Which variant a page is about. A `locked` table has no choice."""

    def __init__(
        self, id_: str, variants: "Iterable[Variant]", locked: bool, fill: "Callable[[], None]"
    ) -> None:
        self._field, self._fill = by_id(id_), fill
        self._field.hidden = locked
        add_variants(self._field, variants)
        listen(self._field, "change", lambda _: fill())

    @property
    def variant(self) -> Variant:
        return VARIANTS[self._field.value]

    def choose(self, variant: Variant) -> None:
        self._field.value = variant.id
        self._fill()


def add_variants(select: "Js", variants: "Iterable[Variant]") -> None:
    for variant in variants:
        select.append(create("option", str(variant.title), {"value": variant.id}))


def show_value(field: "Js", value: object) -> None:
    if field.type == "checkbox":
        field.checked = value
    elif field.type == "radio":
        field.checked = field.value == value
    else:
        field.value = value


def show_state(element: "Js", name: str, on: bool) -> None:
    """An `aria-` attribute, which must spell its value out."""
    element.setAttribute("aria-" + name, "true" if on else "false")


def fill_list(id_: str, children: "list[Js]") -> None:
    """A list, with its heading if it has one, is hidden while it is empty."""
    by_id(id_).replaceChildren(*children)
    by_id(id_).hidden = not children
    if heading := by_id(id_ + "-title"):
        heading.hidden = not children
