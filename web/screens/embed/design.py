"""How a site owner wants the game to look in their page, and the code that gives it."""

from app.links.embedding import TALLEST, wanted_height
from app.storage.preferences import DEFAULTS
from app.types import Document
from yukon_core.language import _
from yukon_core.variants import VARIANTS, Variant

SIZES = {"small": (360, 520), "medium": (560, 580), "full": (0, TALLEST)}
"""Width and height in pixels. No width means all that the host page gives."""
_USUAL_PAGE_WIDTH = 800

_FOLLOW_HEIGHT = """
<script>
addEventListener("message", ({ source, data }) => {
  for (const frame of document.querySelectorAll("iframe.yukon"))
    if (source === frame.contentWindow && data.type === "height") frame.height = data.height;
});
</script>"""


class EmbedDesign:
    """`titles` has the game's name in each language but English."""

    def __init__(self, variant: Variant, titles: dict[str, str]) -> None:
        title = _("Yukon Solitaire")
        self._titles = {"": str(title), "en": title.template()}
        self._titles.update(titles)
        self.choices: Document = {
            "variant": variant.id,
            "lock": False,
            "lang": "",
            "table": DEFAULTS["table"],
            "back": DEFAULTS["back"],
            "silent": False,
            "size": "full",
            "follow": False,
        }

    def address(self, page: str) -> str:
        """What is at its default is left out, and so left to each visitor's own settings."""
        choices = self.choices
        parameters = ["embed=1", "variant=" + choices["variant"]]
        if choices["lock"]:
            parameters.append("lock=1")
        if choices["lang"]:
            parameters.append("lang=" + choices["lang"])
        for name in ("table", "back"):
            if choices[name] != DEFAULTS[name]:
                parameters.append(name + "=" + choices[name].lstrip("#"))
        if choices["silent"]:
            parameters.append("sound=0")
        return page + "?" + "&".join(parameters)

    def code(self, page: str) -> str:
        width, height = SIZES[self.choices["size"]]
        follows = self.choices["follow"]
        title = self._titles[self.choices["lang"]]
        attributes = [
            ("src", self.address(page).replace("&", "&amp;")),
            ("class", "yukon" if follows else ""),
            ("title", title.replace("&", "&amp;").replace('"', "&quot;")),
            ("width", width or "100%"),
            ("height", height),
            ("style", "border:0;max-width:100%" if width else "border:0"),
            ("allow", "fullscreen; clipboard-write"),
        ]
        written = " ".join([f'{name}="{value}"' for name, value in attributes if value])
        return f"<iframe {written}></iframe>" + (_FOLLOW_HEIGHT if follows else "")

    def preview_address(self, page: str) -> str:
        return self.address(page) + "&preview=1"

    def preview_size(self) -> tuple[int, int]:
        width, height = SIZES[self.choices["size"]]
        width = width or _USUAL_PAGE_WIDTH
        if self.choices["follow"]:
            height = wanted_height(VARIANTS[self.choices["variant"]], width)
        return width, height
