// A host shows 404.html at any depth, so it looks upward for the folder that holds the site.
const site = /*{{site}}*/ {};

async function lookIn(folder) {
  if ((await fetch(folder + site.styles, { method: "HEAD" })).ok) {
    document.querySelector("base").href = folder;
    for (const asset of document.querySelectorAll("link, img")) asset.replaceWith(asset.cloneNode());
  } else if (folder.pathname !== "/") lookIn(new URL("..", folder));
}
lookIn(new URL(".", location));
