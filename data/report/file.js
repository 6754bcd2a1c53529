// One file: its changes side by side, with every finding under its line.

/** In a long diff, the runs of rows that are far from any finding: a Map from start to end. */
function foldedRuns(rows, hasSpot) {
  const [LONG, CONTEXT, SHORTEST] = [400, 6, 30];
  const runs = new Map();
  if (rows.length <= LONG) return runs;
  const marks = rows.flatMap((row, index) => (hasSpot(row) ? index : []));
  let start = marks.length > 0 ? 0 : LONG;
  for (const mark of [...marks, rows.length + CONTEXT]) {
    if (mark - CONTEXT - start >= SHORTEST) runs.set(start, mark - CONTEXT);
    start = mark + CONTEXT + 1;
  }
  return runs;
}

function foldView(rows) {
  const unfold = () => {
    const views = rows.map(rowView);
    fold.replaceWith(...views.splice(0, 1000), ...(views.length ? [foldView(rows.slice(1000))] : []));
  };
  const fold = button(".more", unfold, `Show ${counted(rows.length, "line")} with no finding`);
  return fold;
}

function diffView(route, file) {
  const rows = rowsOf(file);
  const spots = new Map(spotsOf(file).map((spot) => [spot.line, spot]));
  const spotAt = (row) => spots.get(row.left?.number);
  const folds = foldedRuns(rows, spotAt);
  const explained = new Set();
  const spotView = (spot, row) => {
    const findings = spot.findings.map((finding) => {
      const isRepeat = explained.has(finding.kind);
      explained.add(finding.kind);
      return findingView(finding, isRepeat);
    });
    const anchor = link(".anchor", { ...route, at: spot.id }, "link");
    // A finding that stands for many lines says its words at the first, and at the current one.
    const isQuiet = spot.findings.every(({ line }) => line !== spot.line);
    const tone = statusOrder.find((status) => spot.findings.some(hasEffort(status))) ?? "none";
    const notes = element("div.notes", findings, anchor);
    const view = element(`div.spot.${tone}${isQuiet ? ".quiet" : ""}`, rowView(row), notes);
    view.firstChild.onclick = () => isQuiet && getSelection().isCollapsed && anchor.click();
    return withPlace(view, spot.id);
  };

  const heading = element("div.line.heading", element("span.cuda", "CUDA"), element("span.hip", "HIP"));
  const diff = element("section.diff", heading);
  for (let index = 0; index < rows.length; index = folds.get(index) ?? index + 1) {
    const row = rows[index];
    if (folds.has(index)) diff.append(foldView(rows.slice(index, folds.get(index))));
    else diff.append(spotAt(row) ? spotView(spotAt(row), row) : rowView(row));
  }
  // A selection stays in the column where it starts.
  diff.onpointerdown = ({ target }) => {
    diff.dataset.selects = ["cuda", "hip"].find((side) => target.closest(`.${side}`)) ?? "";
  };
  return diff;
}

/** The list behind the open file, at the place that the file is at. */
const closed = (route) => ({ ...listOf(route), at: route.view === "files" ? route.file : route.at });

function fileView(route) {
  const file = filesByPath.get(route.file);
  const close = link(".close", closed(route), "Close");
  if (!file) return [element("h1", "This report has no such file."), close];
  return [
    element(
      "header.opened",
      badge(file.status, STATUSES[file.status].label),
      element("h1", pathView(file.path)),
      element("span.count", !file.failure && workOf(file)),
      close,
    ),
    rowsOf(file).length > 0
      ? diffView(route, file)
      : element("section", element("p.empty", file.failure ?? "No change.")),
  ];
}
