// Picks the language, and fetches its first words. The build puts this after loader.js.

// A tag with all that it implies: `zh-TW` is `zh-Hant-TW`, and `nb` is `nb-Latn-NO`.
function inFull(tag) {
  try {
    return new Intl.Locale(tag.replaceAll("_", "-").split("@")[0]).maximize();
  } catch {
    return {};
  }
}

// The same language in the same script, and of those the one for the same region.
function offered(wanted) {
  const { language, script, region } = inFull(wanted);
  const alike = ["en", ...Object.keys(site.languages)].filter(
    (tag) => language && inFull(tag).language === language && inFull(tag).script === script,
  );
  return alike.find((tag) => tag === wanted) ?? alike.find((tag) => inFull(tag).region === region) ?? alike[0];
}

// The address overrules the browser, and the player's choice in Settings overrules both.
boot.languageFor = (chosen) => {
  const asked = parameters.get("lang");
  return offered(chosen) ?? (asked ? offered(asked) : navigator.languages.map(offered).find(Boolean)) ?? "en";
};

// What a change of language left for this load: see screens/settings/languages.py.
// Any site can name a window, so the name counts only in a sandbox, which has no saves to harm.
const left = window.origin === "null" ? boot.attempt(JSON, "parse", window.name).value : history.state;
boot.carried = left?.carried ?? false;
if (left?.name !== undefined && boot.carried) window.name = left.name;

// Words that cannot be fetched leave the game in English, which is better than no game.
const language = boot.languageFor(boot.carried.choice ?? chosenLanguage);
const firstWords = language !== "en" && fetchInTime(site.languages[language].start).catch(() => false);
root.toggleAttribute("data-translating", Boolean(firstWords));

// The build escaped every translation as it put it into this markup.
async function translatePage() {
  boot.words = await firstWords;
  if (boot.words) {
    const page = document.createElement("template");
    page.innerHTML = boot.words.body;
    for (const part of [...page.content.children]) byId(part.id).replaceWith(part);
    document.title = boot.words.title;
    document.querySelector("[name=description]").content = boot.words.description;
    root.lang = language;
  }
  root.removeAttribute("data-translating");
}

// The extras, with their dialogs and sentences in the page's language, or else in English.
boot.fetchExtras = async () => {
  const parts = [boot.fetchLate(site.extras), boot.words && fetchInTime(boot.words.extras).catch(() => {})];
  return Object.assign(...(await Promise.all(parts)));
};
