// One file's changes as rows, side by side.
//
// A row is {left, right, isChanged} or {isGap}. A side is {number, text}.

/** Which of the words of `a` and of `b` are in their longest common subsequence. */
function commonWords(a, b) {
  const longest = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      longest[i][j] =
        a[i] === b[j] ? longest[i + 1][j + 1] + 1 : Math.max(longest[i + 1][j], longest[i][j + 1]);
    }
  }
  const common = [new Set(), new Set()];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) {
      common[0].add(i++);
      common[1].add(j++);
    } else if (longest[i + 1][j] >= longest[i][j + 1]) {
      i++;
    } else {
      j++;
    }
  }
  return common;
}

const wordsOf = (side) => side?.text.match(/\w+|\s+|./gsu) ?? [];

/** Pairs old lines with new ones. Lines that one side has more go above or below, as fits best. */
function pairLines(removed, added) {
  const likeness = (index) =>
    commonWords(wordsOf(removed.at(index)), wordsOf(added.at(index)))[0].size;
  const height = Math.max(removed.length, added.length);
  const alignsAtEnd = removed.length !== added.length && likeness(-1) > likeness(0);
  const lineAt = (lines, row) => lines[alignsAtEnd ? row - (height - lines.length) : row];
  return Array.from({ length: height }, (_, row) => ({
    left: lineAt(removed, row),
    right: lineAt(added, row),
    isChanged: true,
  }));
}

function* hunkRows({ oldLine, newLine, lines }) {
  for (let next = 0; next < lines.length; ) {
    const take = (sign, nextNumber) => {
      const run = [];
      for (; lines[next]?.[0] === sign; next++) {
        run.push({ number: nextNumber(), text: lines[next].slice(1) });
      }
      return run;
    };
    for (const left of take(" ", () => oldLine++)) {
      yield { left, right: { number: newLine++, text: left.text } };
    }
    yield* pairLines(take("-", () => oldLine++), take("+", () => newLine++));
  }
}

/** The rows of a file. Each of `spots` that lies outside every hunk brings its own line. */
function diffRows(hunks, spots) {
  const rows = [];
  const pending = [...spots].reverse();
  let lastLine = 0;
  let newMinusOld = 0;

  const add = (row, line) => {
    if (rows.length > 0 && line > lastLine + 1) rows.push({ isGap: true });
    rows.push(row);
    lastLine = row.left ? line : line - 1;
    if (row.left && pending.at(-1)?.line === line) pending.pop();
  };
  const addSpotsBefore = (end) => {
    while (pending.at(-1)?.line < end) {
      const { line, excerpt: text } = pending.at(-1);
      add({ left: { number: line, text }, right: { number: line + newMinusOld, text } }, line);
    }
  };

  for (const hunk of hunks) {
    addSpotsBefore(hunk.oldLine);
    let line = hunk.oldLine;
    for (const row of hunkRows(hunk)) {
      add(row, line);
      if (row.left) line++;
      newMinusOld += Number(!row.left) - Number(!row.right);
    }
  }
  addSpotsBefore(Infinity);
  return rows;
}

function rowView({ left, right, isChanged, isGap }) {
  if (isGap) return element("div.gap");

  const words = [wordsOf(left), wordsOf(right)];
  const common = isChanged && left && right && commonWords(...words);
  const cells = [left, right].flatMap((side, index) => {
    const [column, style, mark] = index ? [".hip", ".added", "ins"] : [".cuda", ".removed", "del"];
    const classes = column + (!side ? ".absent" : isChanged ? style : "");
    const text = common
      ? words[index].map((word, at) => (common[index].has(at) ? word : element(mark, word)))
      : side?.text;
    return [
      element("span.number" + classes, side && String(side.number)),
      element("code" + classes, text),
    ];
  });
  return element(isChanged ? "div.line" : "div.line.same", cells);
}
