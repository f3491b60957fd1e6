"""The help as plain pages, which have addresses and need no JavaScript. None is stored offline.

Each variant has a page. So has each of the help's sections that has an id, `help-NAME`.
"""

import re
from html import escape
from typing import NamedTuple

from yukon_core import VARIANTS, Position, Variant, catalogue, deal
from yukon_core.hosting import GUIDE, NOT_FOUND, PICTURE
from yukon_core.language import Sentence, _, grouped, in_a_row, paragraph
from yukon_core.summary import summary

from . import art, faces
from .files import Files, add, html, script, styles
from .help import differences, drawn_columns, share_won
from .languages import own_name
from .page import first_deals, page_in_language

_STYLES = ("styles/faces.css", "styles/cards.css", "screens/help/help.css", "guide/guide.css")
_SECTION = re.compile(
    r'<details [^>]*?(?:id="help-|data-variant=")([\w-]+)"'
    r".*?<summary>(.*?)</summary>(.*?)</details>",
    re.DOTALL,
)
_FOR_EMBEDS = re.compile(r'<(\w+) class="(?:if-it-forgets|only-in-embed)">.*?</\1>', re.DOTALL)


class Section(NamedTuple):
    title: str
    body: str


class Page(NamedTuple):
    """Each part is HTML."""

    heading: str
    title: str
    description: str
    article: str
    lead: str = ""
    picture: str = ""
    preview: str = PICTURE


class Guide:
    def __init__(self, tags: list[str], icon: str, art_styles: str) -> None:
        self.files: Files = {}
        self._languages = {tag: escape(own_name(tag)) for tag in tags}
        sheet = add(self.files, "guide.css", faces.index_css() + styles(*_STYLES))
        self._assets = {"icon": icon, "art": art_styles, "styles": sheet}
        self._openings = {key: deal(key, number) for key, number in first_deals().items()}
        for key, picture in zip(VARIANTS, art.deal_previews(list(self._openings.values()))):
            self.files[_preview(key)] = picture

    def add_language(self, tag: str, help_html: str) -> None:
        """It must be the language in use."""
        sections = _sections(help_html)
        topics = {name: section for name, section in sections.items() if name not in VARIANTS}
        pages = {"index": _index(tag, self._openings["yukon"], topics)}
        pages |= {key: _variant(tag, self._openings[key], sections) for key in VARIANTS}
        pages |= {name: _topic(section) for name, section in topics.items()}
        for name, page in pages.items():
            self.files[_address(tag, name)] = self._written(tag, name, page, topics, "../../")
        if tag == "en":
            index, words = pages["index"], "There is no such page"
            finder = f"<script>{script('guide/missing.js', styles=self._assets['styles'])}</script>"
            missing = index._replace(heading=words, title=words, article=index.article + finder)
            self.files[NOT_FOUND] = self._written(tag, "index", missing, topics, "/")

    def _written(
        self, tag: str, name: str, page: Page, topics: dict[str, Section], site: str
    ) -> bytes:
        def item(address: str, words: str, more: str = "") -> str:
            more += ' aria-current="page"' if address == _address(tag, name) else ""
            return f'<li><a href="{address}"{more}>{words}</a></li>'

        return html(
            "guide/page.html",
            **page._asdict() | self._assets,
            language=tag,
            page=name,
            site=site,
            index=_address(tag, "index"),
            game=_game(tag, name),
            variants="".join(item(_address(tag, k), _text(v.title)) for k, v in VARIANTS.items()),
            topics="".join(item(_address(tag, k), topic.title) for k, topic in topics.items()),
            languages="".join(
                item(_address(other, name), words, f' lang="{other}"')
                for other, words in self._languages.items()
            ),
        ).encode()


def _sections(help_html: str) -> dict[str, Section]:
    """A page's own heading is its first, so the help's move up a level."""
    help_html = re.sub(r"<(/?)h3\b", r"<\1h2", _FOR_EMBEDS.sub("", help_html))
    return {name: Section(title, body) for name, title, body in _SECTION.findall(help_html)}


def _index(tag: str, opening: Position, topics: dict[str, Section]) -> Page:
    title = _("Yukon Solitaire and its variants: rules and strategy")
    lead = escape(str(page_in_language()["description"]))
    description = _("How to play Yukon Solitaire and each of its variants, and how to win.")
    article = html(
        "guide/index.html",
        variants="".join(_tile(tag, k, _text(v.title), summary(v)) for k, v in VARIANTS.items()),
        topics="".join(_tile(tag, name, topic.title) for name, topic in topics.items()),
    )
    heading, picture = _text(_("Yukon Solitaire")), _picture(opening)
    return Page(heading, _text(title), _text(description), article, f"<p>{lead}</p>", picture)


def _variant(tag: str, opening: Position, sections: dict[str, Section]) -> Page:
    variant = opening.variant
    # A paragraph anywhere in the help may say which variants it is about.
    about = rf'<p data-about="(?:[\w-]+ )*{variant.id}[ "].*?</p>'
    remarks = re.findall(about, "".join(section.body for section in sections.values()), re.DOTALL)
    article = html(
        "guide/variant.html",
        face_down=_text(in_a_row(variant.tableau.face_down)),
        face_up=_text(in_a_row(variant.tableau.face_up)),
        rules_title=sections[variant.id].title,
        rules=sections[variant.id].body,
        differences=_beside_yukon(variant) + "".join(remarks),
        odds=_odds(variant, sections["odds"]),
        game=_game(tag, variant.id),
    )
    title = _("{variant} Solitaire: rules, layout and odds", variant=variant.title)
    promise = _("Learn {variant} Solitaire from pictures, and play it free.", variant=variant.title)
    # Translators: The game's full name, as people would search for it.
    heading = _("{variant} Solitaire", variant=variant.title)
    words, preview = _text(paragraph([promise, summary(variant)])), _preview(variant.id)
    lead, picture = f"<p>{words}</p>", _picture(opening)
    return Page(_text(heading), _text(title), words, article, lead, picture, preview)


def _beside_yukon(variant: Variant) -> str:
    yukon = VARIANTS["yukon"]
    if variant is yukon:
        return ""
    rows = (variant, differences(variant, yukon)), (yukon, differences(yukon, variant))
    terms = "".join(
        f"<div><dt>{_text(game.title)}</dt><dd>{_text(paragraph(rules))}</dd></div>"
        for game, rules in rows
    )
    return f"<dl>{terms}</dl>"


def _odds(variant: Variant, section: Section) -> str:
    if not (survey := catalogue.survey_of(variant.id)):
        return ""
    return html(
        "guide/odds.html",
        title=section.title,
        share=_text(share_won(survey)),
        deals=grouped(survey[0]),
        method=_inside("p", section.body)[0],
    )


def _topic(section: Section) -> Page:
    """It is described by its first headings or, with none, by its first paragraph."""
    description = " · ".join(_inside("h2", section.body)[:4] or _inside("p", section.body)[:1])
    title = f"{section.title} · {_text(_('Yukon Solitaire'))}"
    return Page(section.title, title, re.sub("<.*?>", "", description), section.body)


def _inside(tag: str, markup: str) -> list[str]:
    return re.findall(rf"<{tag}\b.*?>(.*?)</{tag}>", markup, re.DOTALL)


def _picture(opening: Position) -> str:
    count = opening.variant.column_count
    label = _text(_("A deal of {variant}, before the first move", variant=opening.variant.title))
    columns = drawn_columns(opening, list(range(count)), [])
    start = f'<div class="deal" style="--columns:{count}" role="img" aria-label="{label}">'
    return f"{start}{columns}</div>"


def _tile(tag: str, name: str, title: str, note: Sentence | None = None) -> str:
    return f'<a href="{_address(tag, name)}"><b>{title}</b> {_text(note) if note else ""}</a>'


def _text(sentence: Sentence) -> str:
    return escape(str(sentence))


def _address(tag: str, name: str) -> str:
    return f"{GUIDE}/{tag}/{name}.html"


def _preview(variant_id: str) -> str:
    return f"{GUIDE}/{variant_id}.png"


def _game(tag: str, name: str) -> str:
    """By its full name, since some hosts serve no folder."""
    return f"index.html?lang={tag}" + (f"&amp;variant={name}" if name in VARIANTS else "")
