// The list of files, and the list of lines to work on.

function nothingFound(route, noun) {
  const all = link(".link", { view: route.view }, `Show all ${noun}`);
  const words = route.search ? `No ${noun} here match “${route.search}”. ` : `No such ${noun}. `;
  return element("p.empty", words, all);
}

/** Links that each set `field` of the route. An option is [value, label]. */
function choicesView(route, field, options) {
  const choiceView = ([value, label]) => {
    const choice = link(".chip", { ...listOf(route), [field]: value }, label);
    if ((route[field] ?? "") === value) choice.ariaCurrent = "true";
    return choice;
  };
  return element("nav.choices", options.map(choiceView));
}

/** "3 lines to rewrite, 1 line to review", or else what happened to the file. */
function workOf(file) {
  const parts = ["blocked", "review"].flatMap((effort) => {
    const count = countLines([file], hasEffort(effort));
    return count ? `${counted(count, "line")} ${EFFORTS[effort].list}` : [];
  });
  if (file.status !== "ready") return file.failure ?? parts.join(", ");
  if (file.role === "build") return "";
  return file.verified ? "verified" : "not verified";
}

function filesView(route) {
  const listed = listedFiles(route);
  const fileRow = (file) => {
    const first = spotsOf(file, (finding) => effortOf(finding) !== "none")[0];
    const row = link(
      ".row.file",
      { ...route, file: file.path, at: first?.id },
      badge(file.status, STATUSES[file.status].label),
      element("span.name", pathView(file.path)),
      element("span.count", workOf(file)),
    );
    return withPlace(row, file.path);
  };
  const list = element("section", listed.length === 0 && nothingFound(route, "files"));
  const isCurrent = ({ path }) => path === route.at;
  appendInSteps(list, listed, fileRow, listed.findIndex(isCurrent));

  const statuses = statusOrder.filter((status) => report.summary.files[status] > 0);
  const converted = route.category ?? route.library;
  const toReview = route.status === "review" && countLines(files, hasEffort("review"));
  return [
    element("h1", counted(listed.length, "file"), converted && ` with conversions of ${converted}`),
    choicesView(route, "status", [["", "all"], ...statuses.map((s) => [s, STATUSES[s].label])]),
    toReview > countLines(files.filter((f) => f.status === "review"), hasEffort("review")) &&
      element(
        "p.muted",
        "Blocked files have lines to review too. ",
        link(".link", { view: "lines", effort: "review" }, `Show all ${counted(toReview, "line")}`),
      ),
    list,
  ];
}

/** A finding's message and fix. A fix that `isRepeat` shows only at the current spot. */
function findingView(finding, isRepeat) {
  const { effort, fix } = report.kinds[finding.kind];
  const name = element("code", finding.kind);
  return element(
    isRepeat ? "div.finding.repeat" : "div.finding",
    badge(effort, EFFORTS[effort].label),
    element(
      "div",
      element(
        "p.message",
        prose(finding.message),
        optionView(finding),
        link(".kind", { view: "lines", cause: causeId(finding) }, name),
      ),
      element("p.fix", element("b", "Fix: "), prose(fix)),
    ),
  );
}

/** `text`, with the names at fault marked. */
function markSubjects(text, findings) {
  const subjects = findings.map(({ subject }) => subject);
  return text.split(/(\w+)/).map((word) => (word && subjects.includes(word) ? element("mark", word) : word));
}

function causeHeading(route, spots) {
  const finding = causesById.get(route.cause) ?? spots[0]?.findings[0];
  if (!finding) return element("h1", "This report has no such cause.");
  const { effort, title, cause, fix } = report.kinds[finding.kind];
  const inFiles = counted(new Set(spots.map(({ file }) => file)).size, "file");
  return [
    element("h1", finding.subject && [element("code", finding.subject), ": "], prose(title)),
    element("p.total", `${counted(spots.length, "line")} ${EFFORTS[effort].list}, in ${inFiles}.`),
    element(
      "section.advice",
      element("p", element("b", "Cause: "), prose(cause)),
      element("p", element("b", "Fix: "), prose(fix)),
    ),
  ];
}

function linesView(route, spots) {
  const spotView = (spot, index) => {
    const { file, id, findings } = spot;
    const previous = spots[index - 1];
    const startsFile = previous?.file !== file;
    const { number: line, text } = translatedLine(spot);
    const opens = { ...route, file: file.path, at: id };
    const saysNothingNew =
      !startsFile && findings.every((f) => previous.findings.some((p) => p.message === f.message));
    const view = element(
      saysNothingNew ? "div.spot.quiet" : "div.spot",
      link(
        ".source",
        opens,
        element("span.number", String(line)),
        element("code", markSubjects(text.trim(), findings)),
      ),
      findings.map((finding) => findingView(finding, true)),
    );
    const heading = startsFile && element("h3", link("", opens, pathView(file.path)));
    return [heading, withPlace(view, id)].filter(Boolean);
  };
  const list = element("section.spots", spots.length === 0 && nothingFound(route, "lines"));
  const isCurrent = ({ id }) => id === route.at;
  appendInSteps(list, spots, spotView, spots.findIndex(isCurrent));

  const efforts = Object.entries(EFFORTS).map(([effort, { list: label }]) => [effort, label]);
  const purpose = EFFORTS[route.effort]?.list ?? "to work on";
  return [
    route.cause
      ? causeHeading(route, spots)
      : [
          element("h1", `${counted(spots.length, "line")} ${purpose}`),
          choicesView(route, "effort", [["", "all work"], ...efforts]),
        ],
    spots.length > 0 && element("p.muted", "Lines and their numbers are those of the translation."),
    list,
  ];
}
