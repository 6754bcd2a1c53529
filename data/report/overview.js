// The first screen, on which every number counts files, and the charts of conversions.

function verdict() {
  const { failed, blocked, review, ready } = report.summary.files;
  const relevant = failed + blocked + review + ready;
  if (relevant === 0) return "Nothing here needs translating.";
  return `${number(ready)} of ${counted(relevant, "CUDA file")} ${ready === 1 ? "is" : "are"} ready.`;
}

function verification() {
  const { verified } = report.summary;
  const ready = report.files.filter((file) => file.status === "ready" && file.role === "source").length;
  if (ready === 0) return "";
  return verified > 0
    ? `Verified: Clang accepted ${number(verified)} of ${counted(ready, "ready file")}.`
    : "Not verified: a ready file has no finding, but only `--verify` shows that it compiles.";
}

function statusViews() {
  const counts = report.summary.files;
  const shown = ["ready", "review", "blocked", "failed", "unchanged"].filter(
    (status) => status !== "failed" || counts.failed > 0,
  );
  const shares = shown
    .filter((status) => status !== "unchanged" && counts[status] > 0)
    .map((status) => {
      const share = element(`span.${status}`);
      share.style.flexGrow = counts[status];
      return share;
    });
  const tiles = shown.map((status) =>
    link(
      `.tile.${counts[status] ? status : "unchanged"}`,
      { view: "files", status },
      element("b", number(counts[status])),
      element("span", `${counts[status] === 1 ? "file" : "files"} ${STATUSES[status].label}`),
      element("small", STATUSES[status].meaning),
    ),
  );
  return [element("div.gauge", shares), element("div.tiles", tiles)];
}

const optionView = ({ option }) =>
  option && element("span.option", "only with ", element("code", option));

function causeRow(cause) {
  const { effort, title } = report.kinds[cause.kind];
  const row = link(
    ".row.cause",
    { view: "lines", cause: causeId(cause) },
    badge(effort, EFFORTS[effort].label),
    element(
      "span.name",
      cause.subject && [element("code", element("b", cause.subject)), " "],
      element(cause.subject ? "span.muted" : "span", prose(title)),
      optionView(cause),
    ),
    element("span.count", counted(cause.files, "file")),
  );
  return withPlace(row, causeId(cause));
}

function overviewView() {
  const sections = Object.entries(SCOPES).map(([scope, heading]) => {
    const causes = report.causes.filter((cause) => cause.scope === scope);
    return causes.length > 0 && element("section", element("h2", heading), causes.map(causeRow));
  });
  return [
    element("p.muted", "CUDA to HIP ", element("code", commonFolder)),
    element("h1", verdict()),
    element("p.muted.verification", prose(verification())),
    statusViews(),
    sections,
    report.causes.length === 0 &&
      element("section", element("p.empty", "No finding asks for work. Build and test the port.")),
  ];
}

/** A bar for each key of `counts`, which leads to the files that have it as `field`. */
function chartView(field, counts) {
  const rows = Object.entries(counts).sort((a, b) => b[1] - a[1]);
  const barView = ([key, count]) => {
    const bar = element("span.bar");
    bar.style.width = `${(100 * count) / rows[0][1]}%`;
    const cells = [element("span.name", key), bar, element("span.count", number(count))];
    return link(".row", { view: "files", [field]: key }, cells);
  };
  const body = rows.length > 0 ? rows.map(barView) : element("p.empty", "None.");
  return element(`section.chart.${field}`, element("h2", `By ${field}`), body);
}

function conversionsView() {
  const { conversions, byCategory, byLibrary } = report.summary;
  return [
    element("h1", `hipify made ${counted(conversions, "conversion")}.`),
    element("p.muted", "A conversion is one use of a CUDA name, header or launch that changed."),
    element("div.charts", chartView("category", byCategory), chartView("library", byLibrary)),
  ];
}
