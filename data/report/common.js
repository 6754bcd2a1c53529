// The results, and the helpers that all parts of the page use.

const byId = (id) => document.getElementById(id);

/** The JSON report. */
const report = JSON.parse(byId("report").textContent);

/** The statuses of a file, from most work to least. */
const STATUSES = {
  failed: { label: "failed", meaning: "could not be translated" },
  blocked: { label: "blocked", meaning: "lines to rewrite by hand" },
  review: { label: "to review", meaning: "may behave differently" },
  ready: { label: "ready", meaning: "translated, nothing flagged" },
  unchanged: { label: "unchanged", meaning: "nothing to translate" },
};

const number = (count) => count.toLocaleString("en-US");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const sum = (counts) => counts.reduce((total, count) => total + count, 0);
const effortOf = (finding) => report.kinds[finding.kind].effort;

/** Spells the characters that would hide or reorder the text around them. */
const printable = (text) =>
  text.replace(
    /(?!\t)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u{${character.codePointAt(0).toString(16).toUpperCase()}}`,
  );

/**
 * Makes the element "tag.class.class". A child is a node, a string, an array of
 * them, or false for none. Strings become text nodes: nothing is parsed as HTML.
 */
function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const child of children.flat(2)) {
    if (child) node.append(typeof child === "string" ? printable(child) : child);
  }
  return node;
}

function button(selector, onclick, ...children) {
  return Object.assign(element("button" + selector, ...children), { onclick });
}

/** Prose in which `backquotes` mark code. */
const prose = (text) =>
  text.split("`").map((part, index) => (index % 2 ? element("code", part) : part));

/** Appends `first` of the items, and a button that appends `step` more. */
function appendInSteps(parent, items, render, first, step = first) {
  parent.append(...items.slice(0, first).map(render));
  const rest = items.slice(first);
  if (rest.length === 0) return;
  const showMore = () => {
    more.remove();
    appendInSteps(parent, rest, render, step);
  };
  const more = button(".more", showMore, `${number(rest.length)} more`);
  parent.append(more);
}

/** The folder that holds every file, with its slash. */
const commonFolder = report.files.reduce(
  (folder, { path }) => {
    while (!path.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
    return folder;
  },
  (report.files[0]?.path ?? "").replace(/[^/]*$/, ""),
);
