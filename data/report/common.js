// The results, and the helpers that all parts of the page use.

const byId = (id) => document.getElementById(id);

/** The JSON report. */
const report = JSON.parse(byId("report").textContent);

/** The statuses of a file, from most work to least. */
const STATUSES = {
  failed: { label: "failed", meaning: "could not be translated" },
  blocked: { label: "blocked", meaning: "need a rewrite by hand" },
  review: { label: "to review", meaning: "may behave differently" },
  ready: { label: "ready", meaning: "translated, with no finding" },
  unchanged: { label: "unchanged", meaning: "need no translation" },
};

/** What a finding asks for. */
const EFFORTS = {
  blocked: { label: "rewrite", list: "to rewrite" },
  review: { label: "review", list: "to review" },
  none: { label: "note", list: "with notes" },
};

/** The builds that a finding may concern, from the most urgent. */
const SCOPES = {
  default: "Causes of work in the default build",
  "missing-header": "Headers that this machine lacks",
  option: "Behind options that are off by default",
  "other-build-system": "Files of other build systems",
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

const badge = (tone, label) => element(`span.badge.${tone}`, label);

/** The folder that holds every file, with its slash. */
const commonFolder = report.files.reduce(
  (folder, { path }) => {
    while (!path.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
    return folder;
  },
  (report.files[0]?.path ?? "").replace(/[^/]*$/, ""),
);

/** A path below commonFolder, with the file's name in bold. It wraps after slashes. */
function pathView(path) {
  const parts = path.slice(commonFolder.length).split("/");
  const name = parts.pop();
  const folders = parts.map((part) => [`${part}/`, element("wbr")]);
  return element("code.path", folders, element("b", name));
}
