// Shows the view that the address names, and handles steps, keys and the history.

const TABS = { "": "Overview", lines: "Lines", files: "Files", conversions: "Conversions" };

/** What is shown: the route, and the spots that it steps through. */
let shown = { route: {}, spots: [] };
/** How each list was left, by its address, for when a file in front of it is closed. */
const leftLists = new Map();

const placed = (id) => [...document.querySelectorAll("[data-at]")].find((n) => n.dataset.at === id);

function remember() {
  if (addressOf(shown.route) !== addressOf(currentRoute())) return;
  const focused = document.activeElement.closest("[data-at]")?.dataset.at;
  const state = { scroll: scrollY, shownItems, focused };
  history.replaceState(state, "");
  if (!shown.route.file) leftLists.set(addressOf(listOf(shown.route)), state);
}

/** The route that is `direction` (1 or -1) spots from here, if there is one. */
function stepped(direction) {
  const { route, spots } = shown;
  let index = spots.findIndex(({ id }) => id === route.at);
  if (index < 0) {
    // No spot is current, so the step starts where the current file's spots do, or would.
    const rank = files.indexOf(filesByPath.get(route.file ?? route.at));
    const later = new Set(files.slice(Math.max(rank, 0)));
    const next = spots.findIndex(({ file }) => later.has(file));
    index = (next < 0 ? spots.length : next) - Number(direction > 0);
  }
  const spot = spots[index + direction];
  const opensFile = route.file || route.view !== "lines";
  return spot && { ...route, file: opensFile ? spot.file.path : "", at: spot.id };
}

/** Steps within a view leave no entries in the history, so Back returns to the list. */
function step(direction) {
  const route = stepped(direction);
  if (!route) return;
  remember();
  const opensFile = route.file && !shown.route.file;
  history[opensFile ? "pushState" : "replaceState"](null, "", addressOf(route));
  show();
}

function showBar(route) {
  const tabView = ([view, label]) => {
    const tab = link("", { view }, label);
    if ((route.view ?? "") === view) tab.ariaCurrent = "page";
    return tab;
  };
  byId("tabs").replaceChildren(...Object.entries(TABS).map(tabView));
  byId("search").value = route.search ?? "";

  const { spots } = shown;
  const index = spots.findIndex(({ id }) => id === route.at);
  const stepView = (selector, direction, label) =>
    Object.assign(button(selector, () => step(direction), label), { disabled: !stepped(direction) });
  const isList = route.view === "lines" || route.file;
  const position = index < 0 ? "" : `${number(index + 1)} of `;
  byId("steps").replaceChildren(
    stepView(".previous", -1, "Previous"),
    element("span.count", isList && position + counted(spots.length, "line")),
    stepView(".next", 1, "Next"),
  );
}

function viewOf(route) {
  if (route.file) return fileView(route);
  if (route.view === "lines") return linesView(route, shown.spots);
  if (route.view === "files") return filesView(route);
  return route.view === "conversions" ? conversionsView() : overviewView();
}

function show({ keepsFocus } = {}) {
  const route = currentRoute();
  const before = shown.route;
  const list = addressOf(listOf(route));
  const isSameList = list === addressOf(listOf(before));
  const isClosing = before.file && !route.file && isSameList;
  const saved = history.state ?? (isClosing ? leftLists.get(list) : null);
  const isDrawn = isSameList && route.file === before.file && placed(route.at);

  shown = { route, spots: listedSpots(route) };
  showBar(route);
  if (!isDrawn) {
    shownItems = saved?.shownItems ?? 0;
    byId("view").replaceChildren(element("div", viewOf(route).flat(2)));
  }
  document.querySelector(".close")?.setAttribute("href", addressOf(closed(route)));
  document.body.style.setProperty("--bar", `${byId("bar").offsetHeight}px`);
  const heading = document.querySelector("h1");
  document.title = `${heading.textContent} – hipify`;

  document.querySelector(".current")?.classList.remove("current");
  const current = placed(route.at);
  current?.classList.add("current");
  scrollTo(0, saved?.scroll ?? 0);
  const box = current?.getBoundingClientRect();
  const isOffScreen = box && (box.top < byId("bar").offsetHeight || box.bottom > innerHeight);
  if (!history.state && (saved ? isOffScreen : current)) current.scrollIntoView({ block: "center" });
  heading.tabIndex = -1;
  if (!keepsFocus) (current ?? placed(saved?.focused) ?? heading).focus({ preventScroll: true });
}

/** Searches the list that is shown, or else the files. */
function search() {
  const { route } = shown;
  const isList = route.view === "lines" || route.view === "files";
  const list = isList ? listOf(route) : { view: "files" };
  const address = addressOf({ ...list, search: byId("search").value });
  history[isList && !route.file ? "replaceState" : "pushState"](null, "", address);
  show({ keepsFocus: true });
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const press = (selector) => () => document.querySelector(selector)?.click();
  const actions =
    event.target === byId("search")
      ? { Enter: () => document.querySelector("[data-at]")?.focus() }
      : {
          n: () => step(1),
          j: () => step(1),
          p: () => step(-1),
          k: () => step(-1),
          "/": () => byId("search").select(),
          Escape: press(".close"),
          Enter: event.target.matches(".spot") && (() => event.target.querySelector(".source")?.click()),
        };
  if (!actions[event.key]) return;
  event.preventDefault();
  actions[event.key]();
}

let scrollTimer;
history.scrollRestoration = "manual";
addEventListener("hashchange", () => show());
addEventListener("keydown", onKey);
addEventListener("click", remember, { capture: true });
addEventListener("beforeunload", remember);
addEventListener("scroll", () => {
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(remember, 150);
});
byId("search").oninput = search;
byId("version").append(`Made by hipify ${report.hipifyVersion}.`);
show();
