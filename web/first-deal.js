// Lays out the first deal before Python is up, exactly as Python then will.
// The build puts this after loader.js, with `Geometry` translated from geometry.py.

// The room for the cards, the size of text, and the foot where messages lie.
// Python asks here too, so the two cannot differ.
boot.measureRoom = () => {
  const { offsetWidth, offsetHeight } = byId("room");
  const forScrollbar = matchMedia("(pointer: fine)").matches ? 10 : 0;
  const height = byId("table").offsetHeight;
  return [offsetWidth - forScrollbar, height, parseFloat(getComputedStyle(root).fontSize), height - offsetHeight];
};

function placeFirstDeal() {
  if (root.hasAttribute("data-ready")) return;
  const cards = byId("cards");
  const all = (selector) => [...cards.querySelectorAll(selector)];
  const bases = all(".base.lane");
  const [width, height, text, foot] = boot.measureRoom();
  const geometry = new Geometry(width, height, text, bases.length, 1, 1, false, foot);
  const place = (element, left, top) => (element.style.translate = `${left}px ${top}px`);
  cards.style.cssText = geometry.variables();
  cards.toggleAttribute("data-large", geometry.large);
  all(".base.home").forEach((base, foundation) => place(base, ...geometry.home(foundation)));
  bases.forEach((base, column) => {
    const pile = all(`[data-pile="${column + 1}"]`);
    const down = pile.filter((card) => !card.dataset.card).length;
    const left = geometry.column_left(column);
    const squeezed = geometry.rank_size(geometry.spacing(down, pile.length)[2]);
    place(base, left, geometry.top);
    pile.forEach((card, index) => {
      place(card, left, geometry.card_top(down, pile.length, index));
      if (card.matches(".covered")) card.style.setProperty("--rank-size", `${squeezed}px`);
    });
  });
}

// Only a visitor with nothing stored and no game in the address is sure to get the first deal.
function drawFirstDeal() {
  const asked = ["deal", "day", "board", "puzzle", "moves"].some((name) => parameters.has(name));
  const stored = Object.keys(boot.storage || {}).some((key) => key.startsWith(boot.prefix));
  if (asked || stored || (parameters.get("variant") ?? "yukon") !== "yukon") return;
  byId("cards").replaceWith(byId("first-deal").content);
  root.dataset.drawn = "";
  placeFirstDeal();
  new ResizeObserver(placeFirstDeal).observe(byId("room"));
}
