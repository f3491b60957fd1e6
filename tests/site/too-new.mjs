// Lists what the site's CSS and scripts use that the oldest browsers lack, by MDN's data.
// test_old_browsers.py gives it {oldest, css, code} on standard input.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(new URL("../../web/", import.meta.url));
const { find, generate, parse, walk } = require("css-tree");
const mdn = require("@mdn/browser-compat-data");
const { properties, selectors, types, "at-rules": atRules } = mdn.css;
const { oldest, css, code } = JSON.parse(readFileSync(0, "utf8"));
const browsers = Object.entries({ ...oldest, safari_ios: oldest.safari });

// A browser that ignores these loses nothing but polish.
const NICETIES =
  /^(-webkit-)?(text-wrap|scrollbar-|overscroll-behavior|font-variant-emoji|forced-color|(text-)?size-adjust|color-scheme|accent-color|hyphens|print-color-adjust|content-visibility|cursor|resize)/;

// What is only partly there counts as missing, but for this: an old outline has square corners.
const GOOD_ENOUGH = new Set([properties.outline]);

// What MDN has no entry for cannot be vouched for.
const UNKNOWN = {};

function isTooNew(feature, hasPrefix = () => false) {
  if (feature === UNKNOWN) return true;
  const support = feature?.__compat?.support;
  const works = (version) => (way) =>
    !way.flags && !way.alternative_name && (!way.prefix || hasPrefix(way.prefix)) &&
    (!way.partial_implementation || GOOD_ENOUGH.has(feature)) &&
    parseFloat(String(way.version_added).replace("≤", "")) <= version && !(parseFloat(way.version_removed) <= version);
  return support && browsers.some(([name, version]) => ![support[name]].flat().some(works(+version)));
}

function entry(group, name) {
  return Object.entries(group ?? {}).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

// MDN files some units by family, and has no entry for those that every browser always had.
function unit(name) {
  if (/^(px|cm|mm|in|pt|pc|s|ms)$/.test(name)) return null;
  if (name === "fr") return types.flex;
  if (/^cq(w|h|i|b|min|max)$/.test(name)) return types.length.container_query_length_units;
  const size = { d: "dynamic", l: "large", s: "small" }[name.match(/^(.)v(w|h|i|b|min|max)$/)?.[1]];
  if (size) return types.length[`viewport_percentage_units_${size}`];
  return entry(types.length, name) ?? types.angle[name] ?? types.resolution[name] ?? UNKNOWN;
}

function functionNamed(name, property) {
  if (name === "format" || name === "local") return atRules["font-face"].src;
  if (name === "rgba") return types.color.rgb;
  const groups = ["color", "image", "gradient", "basic-shape", "easing-function", "filter-function", "transform-function"];
  const places = [properties[property], types, ...groups.map((group) => types[group]), properties["grid-template-columns"]];
  const found = types["easing-function"][`${name}-function`] ?? places.map((place) => entry(place, name)).find(Boolean);
  return found ?? UNKNOWN;
}

function featuresInValue(node, property) {
  const name = node.name?.toLowerCase?.();
  switch (node.type) {
    case "Function": {
      const feature = functionNamed(name, property), first = node.children.first?.name;
      const syntax = { from: types.color.rgb.relative_syntax, in: feature.interpolation_color_space };
      return [feature, entry(syntax, String(first))];
    }
    case "Dimension":
      return [unit(node.unit.toLowerCase())];
    case "Identifier":
      return [entry(properties[property], name), entry(types.global_keywords, name)];
    case "Operator":
      return property === "content" && node.value === "/" ? [properties.content.alt_text] : [];
    default:
      return [];
  }
}

// What a part of the sheet needs for itself, leaving aside the block that it may hold.
function featuresOf(node, context) {
  const name = (node.property ?? node.name)?.toLowerCase?.();
  const within = context.atrule?.name.toLowerCase();
  switch (node.type) {
    case "Atrule":
      return [atRules[name] ?? UNKNOWN];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // A vendor's own selector only tunes that vendor's controls.
      return name.startsWith("-") ? [] : [selectors[name] ?? UNKNOWN];
    case "NestingSelector":
      return [selectors.nesting];
    case "Nth":
      return node.selector ? [selectors["nth-child"].of_syntax] : [];
    case "FeatureRange":
      return within === "media" ? [atRules.media.range_syntax] : [];
    case "Feature":
      if (within !== "media" || NICETIES.test(name)) return [];
      return [atRules.media[name.replace(/^(min|max)-/, "")] ?? UNKNOWN, ...featuresIn(node.value)];
    case "Declaration": {
      if (NICETIES.test(name)) return [];
      const own = name.startsWith("-") ? null : (atRules[within]?.[name] ?? properties[name] ?? UNKNOWN);
      return [own, ...featuresIn(node.value, name.replace(/^-webkit-/, ""))];
    }
    default:
      return [];
  }
}

function featuresIn(value, property) {
  const features = [];
  if (value) walk(value, (node) => void features.push(...featuresInValue(node, property)));
  return features;
}

function isExcused(declaration, siblings) {
  const { property, value } = declaration;
  // MDN dates `start` and `end` by flexbox. Grids always had them.
  if (property === "align-content" && siblings.some((each) => generate(each) === "display:grid")) return true;
  // With var(), or in a custom property, a value is found invalid too late for the earlier one to stand in.
  const isFoundLate = property.startsWith("--") || generate(value).includes("var(");
  return !isFoundLate && siblings.slice(0, siblings.indexOf(declaration)).some((each) => each.property === property);
}

// `@supports` vouches only for what it asks about, and not after `not` or `or`.
function vouchedFor({ prelude }) {
  const features = [];
  if (find(prelude, (node) => node.type === "Identifier" && /^(not|or)$/i.test(node.name))) return features;
  walk(prelude, (node) => void features.push(...featuresOf(node, {})));
  return features.filter((feature) => feature !== UNKNOWN);
}

const found = new Set();
const vouched = [];
const isSupports = (node) => node.type === "Atrule" && node.name.toLowerCase() === "supports";
walk(parse(css, { parseCustomProperty: true }), {
  enter(node) {
    if (node.type === "Atrule" && node.name === "property") return walk.skip; // We use it only for speed.
    if (isSupports(node)) vouched.push(vouchedFor(node));
    if (this.atrulePrelude && isSupports(this.atrule)) return;
    const siblings = node.type === "Declaration" ? (this.block?.children.toArray() ?? []) : [];
    if (siblings.length && isExcused(node, siblings)) return;
    const hasPrefix = (prefix) => siblings.some((each) => each.property === prefix + node.property);
    const unchecked = featuresOf(node, this).filter((feature) => !vouched.flat().includes(feature));
    if (unchecked.some((feature) => isTooNew(feature, hasPrefix))) {
      found.add(node.type === "Atrule" ? `@${node.name}` : generate(this.selector ?? node));
    }
  },
  leave(node) {
    if (isSupports(node)) vouched.pop();
  },
});

// Without types, only calls such as `Object.groupBy` can be told for what they are.
for (const [call, owner, member] of code.matchAll(/\b([A-Z]\w+)\.(\w+)(?=\()/g)) {
  if (isTooNew(mdn.api[owner]?.[`${member}_static`] ?? mdn.javascript.builtins[owner]?.[member])) found.add(call);
}
console.log(JSON.stringify([...found]));
