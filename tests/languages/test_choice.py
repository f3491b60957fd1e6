"""Which of the site's languages `language.js` gives a browser. Node has the same `Intl`."""

import json
import subprocess

from builder import WEB

OFFERED = ["nb-NO", "pt", "pt-PT", "sr-Latn", "zh-CN", "zh-TW"]
CHOSEN = {
    "nb": "nb-NO",
    "zh-TW": "zh-TW",
    "zh-Hant": "zh-TW",
    "zh-HK": "zh-TW",
    "zh": "zh-CN",
    "pt-BR": "pt",
    "PT_pt": "pt-PT",
    "pt-PT@euro": "pt-PT",
    "sr-Latn-RS": "sr-Latn",
    "sr-Cyrl": "en",
    "tlh": "en",
    "no such tag": "en",
}
THE_LOADER = """
const site = { languages: Object.fromEntries(%s.map((tag) => [tag, {}])) };
const boot = {}, window = {}, history = {}, parameters = new Map(), chosenLanguage = undefined;
const navigator = { languages: [] }, root = { toggleAttribute() {} };
"""
ASK = """
console.log(JSON.stringify(%s.map((tag) => ((navigator.languages = [tag]), boot.languageFor("")))));
"""


def test_a_browser_gets_the_file_for_its_language_script_and_region():
    source = (WEB / "language.js").read_text("utf-8")
    script = THE_LOADER % json.dumps(OFFERED) + source + ASK % json.dumps(list(CHOSEN))
    answer = subprocess.check_output(["node", "--input-type=module"], input=script.encode())
    assert dict(zip(CHOSEN, json.loads(answer), strict=True)) == CHOSEN
