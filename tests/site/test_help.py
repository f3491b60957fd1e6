import re

from app.layout.scene import FACE_CLASSES
from builder.help import help_parts
from yukon_core import VARIANTS, wording
from yukon_core.cards import PACK, label

PARTS = help_parts()


def test_a_caption_names_only_cards_of_its_picture_and_they_light_up():
    figures = re.findall(r"<figure>(.*?)<figcaption>(.*?)</figcaption>", "".join(PARTS.values()))
    assert len(figures) == 3 * len(VARIANTS) + 2
    for picture, caption in figures:
        named = {card for card in PACK if label(card) in caption}
        marked = {card for card in PACK if f'"{FACE_CLASSES[card]}" data-named' in picture}
        assert set() < named == marked, caption


def test_each_variant_has_its_own_rules():
    sections = dict(re.findall(r'(?s)data-variant="(.*?)"(.*?)</details>', PARTS["rules"]))
    for key, variant in VARIANTS.items():
        assert str(wording.building_rule(variant)) in sections[key]
        assert str(wording.space_rule(variant)) in sections[key]
