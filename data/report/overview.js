// The first screen: the verdict, the files by status, the causes and the charts.

function verdict() {
  const { failed, blocked, review, ready } = report.summary.files;
  const relevant = failed + blocked + review + ready;
  if (relevant === 0) return "Nothing here needs translating.";
  if (relevant === ready) return `${counted(ready, "file")} translated, with nothing flagged.`;

  const causes = (effort) => report.causes.filter((cause) => effortOf(cause) === effort).length;
  const work = [
    failed && `${counted(failed, "failure")} to mend`,
    causes("blocked") && `${counted(causes("blocked"), "blocker")} to rewrite`,
    causes("review") && `${counted(causes("review"), "point")} to review`,
  ];
  const left = new Intl.ListFormat("en-GB").format(work.filter(Boolean));
  return `${number(ready)} of ${counted(relevant, "CUDA file")} ready, with ${left}.`;
}

function showStatuses() {
  for (const status of ["ready", "review", "blocked", "failed", "unchanged"]) {
    const { label, meaning } = STATUSES[status];
    const count = report.summary.files[status];
    if (status === "failed" && count === 0) continue;
    const tile = button(
      `.tile.${status}`,
      () => selectFiles(label, (file) => file.status === status),
      element("b", number(count)),
      element("span", label),
      element("small", meaning),
    );
    tile.disabled = count === 0;
    byId("statuses").append(tile);

    if (status === "unchanged" || count === 0) continue;
    const share = element(`span.${status}`);
    share.style.flexGrow = count;
    byId("gauge").append(share);
  }
}

function causeView(cause) {
  const kind = report.kinds[cause.kind];
  const name = cause.subject || kind.title;
  const isHere = (file) =>
    file.findings.some((found) => found.kind === cause.kind && found.subject === cause.subject);
  return element(
    `details.cause.${kind.effort}`,
    element(
      "summary",
      element("span.badge", STATUSES[kind.effort].label),
      element(
        "span.name",
        cause.subject && [element("code", cause.subject), " "],
        element("span.title", prose(kind.title)),
      ),
      element("span.count", `${number(cause.findings)}× in ${counted(cause.files, "file")}`),
    ),
    element("p", element("b", "First report. "), prose(cause.message)),
    element("p", element("b", "Cause. "), prose(kind.cause)),
    element("p", element("b", "Fix. "), prose(kind.fix)),
    element(
      "p",
      button(".link", () => selectFiles(name, isHere), `Show ${counted(cause.files, "file")}`),
      element("code.kind", cause.kind),
    ),
  );
}

/** A bar for each key of `counts`, which selects the files whose conversions have it as `field`. */
function showChart(parent, counts, field) {
  const rows = Object.entries(counts).sort((a, b) => b[1] - a[1]);
  const barView = ([key, count]) => {
    const bar = element("span.bar");
    bar.style.width = `${(100 * count) / rows[0][1]}%`;
    const isHere = (file) => file.conversions.some((conversion) => conversion[field] === key);
    const row = button(
      ".row",
      () => selectFiles(key, isHere),
      element("span.name", key),
      bar,
      element("span.count", number(count)),
    );
    return Object.assign(row, { title: key });
  };
  appendInSteps(parent, rows, barView, 8, Infinity);
  if (rows.length === 0) parent.append(element("p.empty", "None."));
}

function showOverview() {
  const { conversions, lines, byCategory, byLibrary } = report.summary;
  byId("folder").append(element("code", commonFolder));
  byId("verdict").append(verdict());
  byId("totals").append(
    `${counted(conversions, "conversion")} in ${counted(lines, "line")} ` +
      `of ${counted(report.files.length, "file")}.`,
  );
  showStatuses();
  appendInSteps(byId("causes"), report.causes, causeView, 6, 50);
  if (report.causes.length === 0) {
    byId("causes").append(element("p.empty", "No finding asks for work. Build and test the port."));
  }
  showChart(byId("categories"), byCategory, "category");
  showChart(byId("libraries"), byLibrary, "library");
  byId("footer").append(`Made by hipify ${report.hipifyVersion}.`);
}
