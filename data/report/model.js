// The results, as the lists that the page shows.
//
// A spot is one line that has findings: {id, file, line, excerpt, findings}. Lists of work
// count and step by spots. A route is the page's place: see route.js.

const statusOrder = Object.keys(STATUSES);
const diffLines = byId("diffs").textContent.split("\n");

/** The files, with those that need most work first. */
const files = report.files
  .map((file, index) => ({ ...file, index }))
  .sort((a, b) => statusOrder.indexOf(a.status) - statusOrder.indexOf(b.status));
const filesByPath = new Map(files.map((file) => [file.path, file]));

/** Names a cause, or the cause of a finding, in a route. */
const causeId = ({ kind, subject }) => `${kind}:${subject}`;
const causesById = new Map(report.causes.map((cause) => [causeId(cause), cause]));

/** The spots of the findings of `file` that `accepts` holds for, in order. */
function spotsOf(file, accepts = () => true) {
  const spots = new Map();
  for (const finding of file.findings.filter(accepts)) {
    for (const { line, excerpt } of [finding, ...(finding.otherLines ?? [])]) {
      if (!spots.has(line)) {
        spots.set(line, { id: `${file.path}:${line}`, file, line, excerpt, findings: [] });
      }
      const { findings } = spots.get(line);
      const isSame = (other) => other.kind === finding.kind && other.message === finding.message;
      if (!findings.some(isSame)) findings.push(finding);
    }
  }
  return [...spots.values()].sort((a, b) => a.line - b.line);
}

const hasEffort = (effort) => (finding) => effortOf(finding) === effort;
const countLines = (someFiles, accepts) => sum(someFiles.map((f) => spotsOf(f, accepts).length));

/** The diff is parsed when it is first shown. */
function rowsOf(file) {
  return (file.rows ??= diffRows(JSON.parse(diffLines[file.index]), spotsOf(file)));
}

/** The line of the translation that a spot became: {number, text}. */
function translatedLine({ file, line }) {
  file.rowsByLine ??= new Map(rowsOf(file).map((row) => [row.left?.number, row]));
  const { left, right } = file.rowsByLine.get(line);
  return right ?? left;
}

/** Whether one of `texts` has the route's search words. */
function matches(route, ...texts) {
  const query = (route.search ?? "").trim().toLowerCase();
  return texts.some((text) => text.toLowerCase().includes(query));
}

function listedFiles(route) {
  const converts = (file, field) => file.conversions.some((one) => one[field] === route[field]);
  const isFiltered = route.search || route.status;
  return files.filter(
    (file) =>
      (route.status ? file.status === route.status : isFiltered || file.status !== "unchanged") &&
      ["category", "library"].every((field) => !route[field] || converts(file, field)) &&
      (matches(route, file.path) ||
        file.findings.some(({ subject, kind }) => matches(route, subject, kind)) ||
        file.conversions.some(({ from }) => matches(route, from))),
  );
}

/** The spots that the route lists, and that Next and Previous step through. */
function listedSpots(route) {
  const asksWork = (finding) => effortOf(finding) !== "none";
  if (route.view === "files") return listedFiles(route).flatMap((file) => spotsOf(file, asksWork));
  const accepts = route.cause
    ? (finding) => causeId(finding) === route.cause
    : route.effort
      ? hasEffort(route.effort)
      : asksWork;
  const isFound = ({ file, excerpt, findings }) =>
    matches(route, file.path, excerpt, ...findings.flatMap(({ subject, kind }) => [subject, kind]));
  return files.flatMap((file) => spotsOf(file, accepts)).filter(isFound);
}
