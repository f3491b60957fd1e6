"""Sentences in other languages: plurals, cases, genders, and what is left in English."""

import json

import pytest
from babel import Locale

from app.play.narration import deal_name, move_count
from builder import LOCALES, languages, markup
from builder.languages import speaking
from screens.embed.design import EmbedDesign
from yukon_core import VARIANTS, wording
from yukon_core.cards import ACE, CLUBS, HEARTS, JACK, QUEEN, SPADES, make_card
from yukon_core.language import Card, Sentence, _, all_of
from yukon_core.translation import Translation

ACE_OF_CLUBS, JACK_OF_HEARTS = make_card(ACE, CLUBS), make_card(JACK, HEARTS)
QUEEN_OF_SPADES = make_card(QUEEN, SPADES)


def in_language(code):
    return speaking(languages.compiled(LOCALES / f"{code}.po"), Locale.parse(code))


def with_texts(texts):
    return speaking(Translation("", {key: [text] for key, text in texts.items()}), Locale("de"))


def test_german_articles_follow_the_card_and_its_name_declines():
    refusal = wording.misfit(VARIANTS["yukon"], QUEEN_OF_SPADES, JACK_OF_HEARTS)
    with in_language("de"):
        assert str(refusal) == "Die Q♠ passt auf einen roten König, nicht auf den J♥."
        assert refusal.spoken() == (
            "Die Pik-Dame passt auf einen roten König, nicht auf den Herz-Buben."
        )
        assert refusal.cards() == [QUEEN_OF_SPADES, JACK_OF_HEARTS]
    assert str(refusal) == "The Q♠ goes on a red King, not on the J♥."


def test_a_case_reaches_each_item_of_a_list_that_came_from_the_worker():
    cards = [wording.the(card) for card in (ACE_OF_CLUBS, JACK_OF_HEARTS, QUEEN_OF_SPADES)]
    message = json.dumps(_("It is safe to send {cards} home.", cards=all_of(cards)).to_json())
    with in_language("de"):
        assert "das A♣, den J♥ und die Q♠" in str(Sentence.from_json(json.loads(message)))
        assert str(all_of(cards)) == "das A♣, der J♥ und die Q♠"


def test_polish_declines_a_spoken_card_and_has_three_plurals():
    card, place = wording.the(QUEEN_OF_SPADES), wording.the(JACK_OF_HEARTS)
    move = _("Move {card} onto {place}.", card=card, place=place)
    with in_language("pl"):
        assert "Q♠ na J♥" in str(move)
        assert "damę pik na waleta kier" in move.spoken()
        counted = [str(move_count(n)) for n in (1, 22, 112, 5)]
    assert counted == ["1 ruch", "22 ruchy", "112 ruchów", "5 ruchów"]


def test_a_phrase_has_the_gender_of_its_card_unless_it_has_its_own():
    texts = {
        "rank\x04Queen": "dame | gender=f",
        "{it} is free": "{it} libéré{it?/f=e}",
        "pile of {card}": "tas de {card} | gender=m",
    }
    queen = Card(QUEEN_OF_SPADES)
    with with_texts(texts):
        assert str(_("{it} is free", it=_("that {card}", card=queen))) == "that Q♠ libérée"
        assert str(_("{it} is free", it=_("pile of {card}", card=queen))) == "tas de Q♠ libéré"


def test_a_count_is_written_in_the_language_s_way_and_a_deal_s_number_is_not():
    with in_language("de"):
        assert [str(move_count(n)) for n in (0, 1, 1201)] == ["0 Züge", "1 Zug", "1.201 Züge"]
        assert str(deal_name(123456)) == "Spiel 123456"


def test_the_embed_code_names_its_frame_in_the_language():
    with with_texts({"Yukon Solitaire": 'Pasjans "Yukon" & co'}):
        code = EmbedDesign(VARIANTS["yukon"], {}).code("https://example.org/")
    assert 'title="Pasjans &quot;Yukon&quot; &amp; co" ' in code


def test_a_missing_sentence_is_english_around_what_is_translated():
    with with_texts({"suit\x04clubs": "Kreuz"}):
        assert wording.covered(ACE_OF_CLUBS).spoken().startswith("The Ace of Kreuz cannot go home")
        assert [str(move_count(n)) for n in (1, 2)] == ["1 move", "2 moves"]


@pytest.mark.parametrize(
    ("source", "texts", "expected"),
    [
        (
            '<p> Tap <b>Share</b> in <b id="x-game"></b>. <small>Soon</small></p>',
            {"Tap [Share] in {game}.": "In {game}: [Teilen].", "Soon": "Bald"},
            '<p> In <b id="x-game"></b>: <b>Teilen</b>. <small>Bald</small></p>',
        ),
        (
            '<button title="Play">Play</button><h3>Play</h3><p translate="no">Play</p>',
            {"Play": '"><i>', "button\x04Play": "<b>&", "heading\x04Play": "Spiel"},
            '<button title="&quot;&gt;&lt;i&gt;">&lt;b&gt;&amp;</button><h3>Spiel</h3>'
            '<p translate="no">Play</p>',
        ),
        (
            "<p>Needs {{safari}}</p>",
            {"Needs {safari}": "{safari} nötig"},
            "<p>{{safari}} nötig</p>",
        ),
    ],
)
def test_html_keeps_its_elements_and_takes_a_translation_as_text(source, texts, expected):
    assert markup.translated(source) == source
    with with_texts(texts):
        assert markup.translated(source) == expected
