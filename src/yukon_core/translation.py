"""Sentences in another language, from a catalogue that the build compiled.

English needs no grammar, but other languages do, and only their translators know it. So a
translation may offer forms and have a gender, `król | acc=króla | gender=m`, ask a place for a
form, `{card:acc}`, and agree with a place's gender, `{card?der/f=die/n=das}`.
"""

from .cards import rank_of
from .language import Card, English, Sentence, card_name, grouped, rank_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .language import Value

FORM_SEPARATOR = " | "


def key_of(context: str, template: str) -> str:
    """As in gettext's compiled files."""
    return f"{context}\x04{template}" if context else template


def alternatives(text: str, separator: str) -> dict[str, str]:
    """`der/f=die` by name. The first has none, and serves for any name that is not there."""
    parts = text.split(separator)
    named = {"": parts[0]}
    for part in parts[1:]:
        name, _equals, words = part.partition("=")
        named[name] = words
    return named


class Translation(English):
    """`plurals` has a digit for each count below 200: the number of the plural that it takes.

    Larger counts go by their last two digits. `texts` has the plurals of each template.
    """

    def __init__(self, plurals: str, texts: dict[str, list[str]]) -> None:
        self.plurals = plurals
        self.texts = texts

    def fill_in(self, sentence: Sentence, spoken: bool, form: str = "") -> "list[str | Card]":
        """A place that asks for no form takes that of the sentence, so lists decline too."""
        forms = self._forms(sentence)
        places = forms.get(form, forms[""]).split("{")
        pieces: list[str | Card] = [places[0]]
        for place in places[1:]:
            inside, _brace, text = place.partition("}")
            name, agrees, choices = inside.partition("?")
            if agrees:
                words = alternatives(choices, "/")
                pieces.append(words.get(self._gender(sentence.values[name]), words[""]))
            else:
                name, _colon, wanted = inside.partition(":")
                pieces += self._value(name, sentence.values[name], spoken, wanted or form)
            pieces.append(text)
        return pieces

    def _value(self, name: str, value: "Value", spoken: bool, form: str) -> "list[str | Card]":
        if isinstance(value, Card):
            return self.fill_in(card_name(value.card), spoken, form) if spoken else [value]
        if isinstance(value, Sentence):
            return self.fill_in(value, spoken, form)
        return [grouped(value) if name == "count" and isinstance(value, int) else str(value)]

    def _forms(self, sentence: Sentence) -> dict[str, str]:
        texts = self.texts.get(key_of(sentence.context, sentence.one))
        if not texts:
            return {"": sentence.template()}
        count = sentence.count
        plural = self.plurals[count if count < 200 else 100 + count % 100] if sentence.many else 0
        return alternatives(texts[int(plural)], FORM_SEPARATOR)

    def _gender(self, value: "Value") -> str:
        """A card has its rank's. A phrase with none of its own has the first that it holds."""
        if isinstance(value, Card):
            value = rank_name(rank_of(value.card))
        if not isinstance(value, Sentence):
            return ""
        gender = self._forms(value).get("gender", "")
        for place in value.template().split("{")[1:]:
            gender = gender or self._gender(value.values[place.partition("}")[0]])
        return gender
