// The page's place is in its address, so every file, cause and finding has a link:
//
//   view     overview (if left out), lines, files or conversions
//   cause, effort, status, category, library, search     what the list holds
//   file     the file that is open in front of that list
//   at       the current spot, or the current file of a list of files
//
// How far a list is scrolled and unfolded is kept in the history entry.

const currentRoute = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function addressOf(route) {
  const fields = new URLSearchParams(Object.entries(route).filter(([, value]) => value));
  return "#" + fields.toString().replace(/%2F|%3A/g, decodeURIComponent);
}

/** The list behind a route. */
const listOf = (route) => ({ ...route, file: "", at: "" });

function link(selector, route, ...children) {
  return Object.assign(element("a" + selector, ...children), { href: addressOf(route) });
}

/** Marks `node` as what the route's `at` may name. */
function withPlace(node, id) {
  node.dataset.at = id;
  if (node.tagName !== "A") node.tabIndex = -1;
  return node;
}

/** How many items of the present list are shown. */
let shownItems = 0;

/** Appends the first of `items`, through the one at `needed`, and a button for more. */
function appendInSteps(parent, items, render, needed = 0) {
  const STEP = 200;
  const append = (from) => {
    parent.append(...items.slice(from, shownItems).flatMap((item, i) => render(item, from + i)));
    if (items.length <= shownItems) return;
    const showMore = () => {
      const last = more.previousElementSibling;
      more.remove();
      shownItems += 5 * STEP;
      append(shownItems - 5 * STEP);
      const next = last.nextElementSibling;
      (next.querySelector("a") ?? next).focus({ preventScroll: true });
    };
    const more = button(".more", showMore, `Show more (${number(items.length - shownItems)} left)`);
    parent.append(more);
  };
  shownItems = Math.max(shownItems, STEP, needed + STEP / 2);
  append(0);
}
