// The list of files, and its filters. A file's diff is built when it is opened.

const statusOrder = Object.keys(STATUSES);
const diffLines = byId("diffs").textContent.split("\n");

/** The files, with those that need most work first. */
const files = report.files
  .map((file, index) => ({ ...file, hunks: () => JSON.parse(diffLines[index]) }))
  .sort((a, b) => statusOrder.indexOf(a.status) - statusOrder.indexOf(b.status));

const NO_SELECTION = { name: "", accepts: (file) => file.status !== "unchanged" };
let selection = NO_SELECTION;

function fileBody(file) {
  const rows = diffRows(file.hunks(), file.findings);
  const body = element("div.diff", file.failure && element("p.finding.failed", file.failure));
  if (rows.length > 0) {
    body.append(element("div.line.heading", element("span", "CUDA"), element("span", "HIP")));
    appendInSteps(body, rows, rowView, 300);
  } else if (!file.failure) {
    body.append(element("p.empty", "No change."));
  }
  return body;
}

function fileView(file) {
  const conversions = sum(file.conversions.map(({ count }) => count));
  const counts = [
    file.findings.length && counted(file.findings.length, "finding"),
    conversions && counted(conversions, "conversion"),
    file.role === "build" && "build file",
  ];
  const view = element(
    `details.file.${file.status}`,
    element(
      "summary",
      element("span.badge", STATUSES[file.status].label),
      element("code.name", file.path.slice(commonFolder.length)),
      element("span.count", counts.filter(Boolean).join(", ")),
    ),
  );
  view.firstChild.addEventListener("click", () => view.append(fileBody(file)), { once: true });
  return view;
}

function mentions(file, word) {
  const has = (text) => text.toLowerCase().includes(word);
  return (
    has(file.path) ||
    file.findings.some(({ subject, kind }) => has(subject) || has(kind)) ||
    file.conversions.some(({ from }) => has(from))
  );
}

function listFiles() {
  const word = byId("search").value.trim().toLowerCase();
  const selected = word && selection === NO_SELECTION ? files : files.filter(selection.accepts);
  const shown = selected.filter((file) => mentions(file, word));

  const clear = () => selectFiles(NO_SELECTION.name, NO_SELECTION.accepts);
  byId("selection").replaceChildren(
    element(
      "span",
      `${number(shown.length)} of ${number(files.length)}`,
      selection.name && button(".chip", clear, selection.name),
    ),
  );
  byId("files").replaceChildren();
  appendInSteps(byId("files"), shown, fileView, 100, 500);
  byId("files").querySelector("summary")?.click();
}

/** Lists only the files that `accepts` holds for. */
function selectFiles(name, accepts) {
  selection = name ? { name, accepts } : NO_SELECTION;
  listFiles();
  byId("browser").scrollIntoView();
}

function showFileBrowser() {
  byId("search").oninput = listFiles;
  listFiles();
}
