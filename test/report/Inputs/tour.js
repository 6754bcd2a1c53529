// What a reader sees and does on the page. browse.py supplies the helpers.
show("verdict", "#verdict");
show("tile", ".tile");
show("cause", ".cause summary");
show("library", "#libraries .row");
print(`first screen: ${byId("overview").getBoundingClientRect().bottom <= 600}`);
print(`listed: ${all(".file").length}, diffs built: ${all(".diff").length}`);
click("#files > .more");
print(`listed: ${all(".file").length}`);

function search(text) {
  byId("search").value = text;
  byId("search").dispatchEvent(new Event("input"));
  print(`search: ${text}`);
  show("file", ".file summary");
  show("row", ".diff > *");
}
search("capture");
show("new word", "ins");
search("far.cu");
search("<img");
search("caf");
search("binary");
print(`injected: ${typeof injected}, images: ${document.images.length}`);

byId("search").value = "";
click(".tile.review");
show("by status", ".file summary");
click("#libraries .row:last-child");
show("by library", "#selection");
click(".cause .link");
show("by cause", "#selection");
click(".chip");
show("cleared", "#selection");
