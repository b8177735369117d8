// Shows one page at a time, and adds search, keys and the function pages. It writes text only.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const query = byId("query");
const SHOWN = 40;
let current;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function once(compute) {
  let value;
  return () => (value ??= compute());
}

const heading = (title, count) => make("h2", {}, title, make("span", { className: "count" }, count));
const cells = (message, place) => [
  make("span", { className: "message" }, ...message),
  make("span", { className: "place" }, place),
];

// Source listings

const listingsOf = (holder) =>
  all(".path", holder).flatMap((path) =>
    path.dataset.listings.split(" ").filter(Boolean).map((number) => byId(`listing-${number}`).content));

function fill(details) {
  const path = details.querySelector(":scope > .path:empty");
  path?.append(...listingsOf(details).map((listing) => listing.cloneNode(true)));
}

document.addEventListener("toggle", ({ target }) => target.open && fill(target), true);

// Functions

const functions = once(() => {
  const { files, rows } = JSON.parse(byId("functions").textContent);
  const list = rows.map(([path, file, line]) => ({ path, place: `${files[file]}:${line}`, callers: [], callees: [] }));
  rows.forEach(([, , , groups], index) => {
    ["", "dispatch", "guess"].forEach((doubt, group) => {
      for (const callee of groups[group]) {
        list[index].callees.push({ other: list[callee], doubt });
        list[callee].callers.push({ other: list[index], doubt });
      }
    });
  });
  return list;
});

const functionLink = ({ path }) => `#fn/${encodeURIComponent(path)}`;

function tree(calls, direction) {
  const branch = ({ other, doubt }) => {
    const name = make("a", { href: functionLink(other) }, make("code", {}, other.path));
    const row = cells([name, doubt && make("span", { className: "chip" }, doubt)], other.place);
    if (!other[direction].length) return make("li", { className: "leaf" }, ...row);
    const details = make("details", {}, make("summary", {}, ...row));
    details.addEventListener("toggle", () => details.append(tree(other[direction], direction)), { once: true });
    return make("li", {}, details);
  };
  return make("ul", { className: "tree" }, ...calls.map(branch));
}

function functionPage(address) {
  // One path may have several bodies, each under its own `cfg`.
  const bodies = functions().filter((body) => functionLink(body) === `#${address.replaceAll(":", "%3A")}`);
  if (!bodies.length) return null;
  const places = bodies.map(({ place }) => make("p", { className: "quiet" }, place));
  const page = byId("function");
  page.replaceChildren(make("header", {}, make("h1", { tabIndex: -1 }, bodies[0].path), ...places));
  for (const [title, direction] of [["Callers", "callers"], ["Callees in the workspace", "callees"]]) {
    const calls = bodies.flatMap((body) => body[direction]);
    page.append(heading(title, calls.length), make("div", { className: "card" }, tree(calls, direction)));
  }
  return page;
}

// Pages

function show(page) {
  current?.classList.remove("current");
  (current = page).classList.add("current");
  all("details[open]", page).forEach(fill);
  for (const link of all("nav a")) {
    const isHere = link.id === "to-modules" ? page.matches(".module") : link.hash === `#${page.id}`;
    link.ariaCurrent = isHere ? "page" : null;
  }
}

function route() {
  const address = location.hash.slice(1);
  const found = address.startsWith("fn/") ? functionPage(address) : address && byId(address);
  const target = found && found.closest(".page") ? found : byId("overview");
  query.value = "";
  for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  show(target.closest(".page"));
  if (target === current) scrollTo(0, 0);
  else target.scrollIntoView();
  target.querySelector("h1, h2, summary")?.focus({ preventScroll: true });
}

// Search

const entries = once(() => {
  const text = (element) => all("*", element).concat(element).flatMap((it) => [...it.childNodes])
    .filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data).join(" ");
  const title = (element) => [...element.childNodes].map((node) => node.cloneNode(true));
  const entry = (href, label, place, ...terms) => ({ href, label, place, terms: terms.join(" ").toLowerCase() });
  const titled = (selector, title_) => all(selector).map((it) =>
    entry(`#${it.id}`, () => title(it.querySelector(title_)), "", text(it.querySelector("header, h2"))));
  const finding = (details) => {
    const summary = details.firstElementChild;
    const steps = listingsOf(details).flatMap((listing) => all(".note, figcaption", listing));
    const rule = details.closest(".page").querySelector("h1").lastChild.data;
    const label = () => [summary.firstChild.cloneNode(true), ...title(summary.querySelector(".message"))];
    const place = summary.querySelector(".place").textContent;
    const message = summary.querySelector(".message").textContent;
    return entry(`#${details.id}`, label, place, message, place, summary.dataset.terms, rule, ...steps.map((it) => it.textContent));
  };
  const named = (href, name, place) => entry(href, () => [make("code", {}, name)], place, name, place);
  return {
    Rules: titled('.page[id^="rule/"]', "h1"),
    Findings: all("details.finding").map(finding),
    Records: titled(".record[id]", "h2 .message"),
    Modules: all(".module").map((page) => named(`#${page.id}`, page.querySelector("h1").textContent, "")),
    Functions: functions().toSorted((a, b) => a.path.length - b.path.length)
      .map((body) => named(functionLink(body), body.path, body.place)),
  };
});

function search() {
  const words = query.value.toLowerCase().split(/\s+/).filter(Boolean);
  if (!words.length) {
    route();
    return query.focus();
  }
  const page = byId("search");
  page.replaceChildren(make("header", {}, make("h1", {}, `Search for “${query.value.trim()}”`)));
  for (const [title, group] of Object.entries(entries())) {
    const found = group.filter(({ terms }) => words.every((word) => terms.includes(word)));
    const row = ({ href, label, place }) => make("li", {}, make("a", { href }, ...cells(label(), place)));
    if (found.length) {
      page.append(heading(title, found.length), make("ul", { className: "rows card" }, ...found.slice(0, SHOWN).map(row)));
    }
    if (found.length > SHOWN) {
      page.append(make("p", { className: "quiet" }, `And ${found.length - SHOWN} more. Another word narrows the search.`));
    }
  }
  if (page.children.length === 1) page.append(make("p", { className: "quiet" }, "Nothing matches."));
  show(page);
  scrollTo(0, 0);
}

// Keys

function move(step) {
  const stops = all("summary, .rows a, .leaf a", current).filter((it) => it.checkVisibility());
  const active = document.activeElement;
  const side = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const beyond = stops.filter((it) => !current.contains(active) || active.compareDocumentPosition(it) & side);
  beyond.at(step > 0 ? 0 : -1)?.focus();
}

function turn(step) {
  const pages = [...new Set(all("nav a").map((link) => link.hash))];
  const here = pages.indexOf(document.querySelector("nav [aria-current]")?.hash);
  location.hash = pages.at((here + step) % pages.length);
}

function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

const keys = {
  "/": () => query.select() ?? query.focus(),
  j: () => move(1),
  k: () => move(-1),
  "]": () => turn(1),
  "[": () => turn(-1),
  t: switchTheme,
  Escape: () => query.value && route(),
};
const keysInQuery = {
  ArrowDown: () => move(1),
  Enter: () => query.value && current.querySelector(".rows a")?.click(),
  Escape: route,
};

document.addEventListener("keydown", (event) => {
  const action = (event.target === query ? keysInQuery : keys)[event.key];
  // Some keyboards type brackets with Alt, or with Alt and Ctrl.
  if (action && !event.metaKey && (event.altKey || !event.ctrlKey) && !event.isComposing) {
    event.preventDefault();
    action();
  }
});

// Graphs: pointing at a box brings out its arrows and neighbours.

function trace({ target }) {
  const node = target.closest?.(".node");
  all("svg.tracing, svg .near", current).forEach((it) => it.classList.remove("tracing", "near"));
  if (!node) return;
  const [svg, number] = [node.closest("svg"), node.dataset.node];
  const edges = all(`[data-from="${number}"], [data-to="${number}"]`, svg);
  const ends = edges.flatMap(({ dataset }) => all(`[data-node="${dataset.from}"], [data-node="${dataset.to}"]`, svg));
  [node, ...edges, ...ends].forEach((it) => it.classList.add("near"));
  svg.classList.add("tracing");
}

document.addEventListener("pointerover", trace);
document.addEventListener("focusin", trace);
// A link to where the address already points changes no hash, but must still leave the search.
document.addEventListener("click", ({ target }) => target.closest("a")?.hash === location.hash && location.hash && route());
byId("theme").addEventListener("click", switchTheme);
query.addEventListener("input", search);
addEventListener("hashchange", route);
route();
