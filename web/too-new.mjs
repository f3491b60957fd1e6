// Lists what the site's CSS and scripts use that the oldest browsers lack, by MDN's data.
// The build gives it {oldest, css, code} on standard input. It is no part of the site.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { generate, parse, walk } from "css-tree";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
const { oldest, css, code } = JSON.parse(readFileSync(0, "utf8"));

// A browser that ignores these loses nothing but polish.
const NICETIES =
  /^(text-wrap|scrollbar-|overscroll-behavior|font-variant-emoji|forced-color-adjust|text-size-adjust|color-scheme|hyphens|print-color-adjust|content-visibility)/;

function isTooNew(feature, hasPrefix = () => false) {
  const support = feature?.__compat?.support;
  const works = (version) => (way) =>
    !way.flags && !way.alternative_name && (!way.prefix || hasPrefix(way.prefix)) &&
    parseFloat(String(way.version_added).replace("≤", "")) <= version && !(parseFloat(way.version_removed) <= version);
  return support && Object.entries(oldest).some(([name, version]) => ![support[name]].flat().some(works(+version)));
}

function featureInValue(node, property) {
  const { types, properties } = mdn.css;
  const nested = (name) => [types, types.color, types.image, types.gradient, types["basic-shape"]].find((group) => group?.[name])?.[name];
  switch (node.type) {
    case "Function":
      if (node.children.first?.name === "from") return types.color.rgb.relative_syntax;
      return nested(node.name) ?? types["easing-function"][`${node.name}-function`];
    case "Dimension":
      return types.length[node.unit.startsWith("cq") ? "container_query_length_units" : node.unit];
    case "Identifier":
      return properties[property]?.[node.name];
    case "Operator":
      return property === "content" && node.value === "/" ? properties.content.alt_text : null;
  }
}

function isUnsafe(declaration, siblings) {
  const { property, value } = declaration;
  const earlier = siblings.slice(0, siblings.indexOf(declaration));
  // With var(), a value is found invalid too late for the earlier one to stand in.
  const hasFallback = earlier.some((each) => each.property === property) && !generate(value).includes("var(");
  if (hasFallback || property.startsWith("-webkit-") || NICETIES.test(property)) return false;
  // MDN dates `start` and `end` by flexbox. Grids always had them.
  if (property === "align-content" && siblings.some((each) => generate(each) === "display:grid")) return false;
  const hasPrefix = (prefix) => siblings.some((each) => each.property === prefix + property);
  const features = [mdn.css.properties[property]];
  walk(value, (node) => void features.push(featureInValue(node, property)));
  return features.some((feature) => isTooNew(feature, hasPrefix));
}

const found = new Set();
walk(parse(css, { parseCustomProperty: true }), function (node) {
  if (node.type === "Atrule") {
    if (node.name === "supports") return this.skip;
    if (isTooNew(mdn.css["at-rules"][node.name])) found.add(`@${node.name}`);
  } else if (node.type.startsWith("Pseudo") && !node.name.startsWith("-")) {
    if (isTooNew(mdn.css.selectors[node.name])) found.add(generate(this.selector));
  } else if (node.type === "Declaration" && this.rule) {
    if (isUnsafe(node, this.block.children.toArray())) found.add(generate(node));
  }
});

// Without types, only calls such as `Object.groupBy` can be told for what they are.
for (const [call, owner, member] of code.matchAll(/\b([A-Z]\w+)\.(\w+)(?=\()/g)) {
  if (isTooNew(mdn.api[owner]?.[`${member}_static`] ?? mdn.javascript.builtins[owner]?.[member])) found.add(call);
}
console.log(JSON.stringify([...found]));
