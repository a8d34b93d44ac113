// Everything from the run is put on the page as text, never as markup.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const number = (value) => value.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

const GROUPS = {
  new: "new", revised: "revised", unchanged: "unchanged", skipped: "skipped", failed: "failed",
  gone: "without a source",
};

const KINDS = {
  changed_number: "A number may be wrong",
  unsure_layout: "Two rows may have been merged",
  dropped_text: "Some text may be missing",
  added_text: "The service added words of its own",
  echo: "Not translated",
  empty_reply: "Not translated",
  wrong_language: "In the wrong language",
  same_reply: "The service gave a stock reply",
  loop: "The translation repeats itself",
  garbled_text: "Garbled characters",
  damaged_markup: "Formulas or styles were lost",
  fragments: "Translated in pieces",
  term_ignored: "A glossary term was not used",
  service_failed: "The service failed on this paragraph",
  small_type: "Very small type",
  scanned_page: "A scan, left as it was",
  unreadable_text: "Text that could not be read",
  missing_font: "A font is missing",
};
const titleOf = (kind) => KINDS[kind] || kind.replaceAll("_", " ");

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function button(label, onClick) {
  const made = element("button", "", label);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

// ---- The written form of a paragraph: The <b1>red</b1> car costs {1}

const CODE = /(\\*)(\{[1-9]\d{0,3}\}|<\/?b[1-9]\d{0,3}>|$)/g;

/** Texts and formulas in turn, with a text, perhaps empty, on either side of anything else. */
function parse(written) {
  const pieces = [{ text: "", style: 0 }];
  let at = 0;
  for (const match of written.matchAll(CODE)) {
    const [whole, backslashes, code] = match;
    const isText = backslashes.length % 2 === 1 || code === "";
    const { style } = pieces.at(-1);
    pieces.at(-1).text += written.slice(at, match.index) + backslashes.slice(0, backslashes.length / 2) + (isText ? code : "");
    at = match.index + whole.length;
    if (isText) continue;
    const value = Number(code.replace(/\D/g, ""));
    if (code[0] === "{") pieces.push({ formula: value }, { text: "", style });
    else pieces.push({ text: "", style: code[1] === "/" ? 0 : value });
  }
  return pieces;
}

function write(pieces) {
  const escape = (text) => text.replace(CODE, (_, backslashes, code) => backslashes + backslashes + (code && "\\") + code);
  return pieces.map(({ text, style, formula }) => {
    if (formula) return `{${formula}}`;
    return style && text.trim() ? `<b${style}>${escape(text)}</b${style}>` : escape(text);
  }).join("").replace(/\s+/g, " ").trim();
}

function pieceElement(piece, formulas) {
  const made = piece.formula ? element("span", "formula", formulas[piece.formula - 1] || "formula")
    : element("span", piece.style ? "styled" : "", piece.text);
  Object.assign(made.dataset, piece.formula ? { formula: piece.formula } : { style: piece.style });
  return made;
}

// ---- Corrections, kept in the browser by language and source, so that they outlive a reload and a new report

const STORE = "pdftx corrections 1";
let corrections = {};
let isKept = true;
try {
  corrections = JSON.parse(localStorage.getItem(STORE)) || {};
} catch {
  isKept = false;
}
const editors = [];

function correct(key, target) {
  if (target === null) delete corrections[key];
  else corrections[key] = target;
  try {
    localStorage.setItem(STORE, JSON.stringify(corrections));
  } catch {
    isKept = false;
  }
  editors.filter((editor) => editor.key === key).forEach((editor) => editor.refresh());
  showDownload();
}

/** Each wording once, or the memory would disagree with itself. */
function correctedRows() {
  const rows = new Map();
  for (const { key, source, language } of editors.filter((editor) => corrections[editor.key])) {
    rows.set(language + source.replace(/<\/?b\d+>|\s/g, ""), [source, corrections[key], language]);
  }
  return [...rows.values()];
}

function showDownload() {
  const count = correctedRows().length;
  byId("download").textContent = count ? `Download ${counted(count, "correction")}` : "No corrections yet";
  byId("download").disabled = count === 0;
  byId("download").title = isKept ? "" : "This browser does not keep them: download before you leave";
}

function download() {
  const cell = (text) => `"${text.replace(/^(?='*[=+\-@])/, "'").replaceAll('"', '""')}"`;
  const csv = [["source", "target", "language"], ...correctedRows()].map((row) => `${row.map(cell).join(",")}\r\n`);
  const link = element("a");
  link.href = URL.createObjectURL(new Blob(["\uFEFF", ...csv], { type: "text/csv" }));
  link.download = "corrections.csv";
  link.click();
}

// ---- The editor. Only the texts between formulas take typing, so no key can remove a formula or split a style.

function makeEditor(finding, language, section) {
  const key = JSON.stringify([language, finding.source]);
  const original = finding.translation || finding.source;
  const box = element("div", "editor");
  box.dir = "auto";
  box.lang = language;
  const state = element("span", "note");
  const read = () => [...box.children].map((span) => (span.dataset.formula ? { formula: Number(span.dataset.formula) }
    : { text: span.textContent, style: Number(span.dataset.style) }));
  const save = () => correct(key, write(read()) || null);
  const accept = button("Accept", save);
  const undo = button("Undo", () => correct(key, null));
  accept.className = "accept";

  function fill(written) {
    box.replaceChildren(...parse(written).map((piece) => {
      const span = pieceElement(piece, finding.formulas);
      if (piece.formula) {
        span.draggable = true;
        span.title = "Kept as it is. Drag it to move it.";
      } else {
        span.contentEditable = "true";
      }
      return span;
    }));
  }

  function refresh() {
    const saved = corrections[key];
    if (!box.contains(document.activeElement)) fill(saved || original);
    section.classList.toggle("settled", Boolean(saved));
    accept.hidden = Boolean(saved);
    undo.hidden = !saved;
    state.textContent = saved ? (saved === write(parse(original)) ? "Accepted" : "Corrected") : "";
  }

  let dragged = null;
  box.addEventListener("dragstart", (event) => { dragged = event.target.closest?.(".formula"); });
  box.addEventListener("dragover", (event) => event.preventDefault());
  box.addEventListener("drop", (event) => {
    event.preventDefault();
    const caret = document.caretPositionFromPoint?.(event.clientX, event.clientY);
    const span = caret?.offsetNode.parentElement;
    if (!dragged || !span?.isContentEditable) return;
    const rest = span.cloneNode();
    rest.append(caret.offsetNode.splitText(caret.offset));
    span.after(dragged, rest);
    dragged = null;
    save();
  });
  box.addEventListener("beforeinput", (event) => {
    if (/^(format|insertParagraph|insertLineBreak)/.test(event.inputType)) event.preventDefault();
  });
  box.addEventListener("paste", (event) => {
    event.preventDefault();
    document.execCommand("insertText", false, event.clipboardData.getData("text/plain").replace(/\s+/g, " "));
  });
  box.addEventListener("input", save);
  box.addEventListener("click", (event) => event.target === box && box.lastChild.focus());

  editors.push({ key, source: finding.source, language, refresh });
  refresh();
  return [element("div", "label", finding.translation ? "Translation" : "Left as it was. Type a translation"), box,
    element("div", "actions", accept, undo, state)];
}

// ---- The pages to check

function findingSection(finding, page) {
  const section = element("section", "finding", element("h3", "", titleOf(finding.kind)));
  section.append(element("p", "reason", page.locked ? "The file is locked or gone, so none of it is shown here."
    : finding.message.replace(/^./, (letter) => letter.toUpperCase())));
  if (finding.source) {
    const source = element("p", "", ...parse(finding.source).map((piece) => pieceElement(piece, finding.formulas)));
    source.dir = "auto";
    section.append(element("div", "label", "Source"), source, ...makeEditor(finding, page.language, section));
  }
  return section;
}

function outline([left, bottom, right, top], [a, b, c, d, e, f]) {
  const corners = [[left, bottom], [right, top]].map(([x, y]) => [x * a + y * c + e, x * b + y * d + f]);
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => 100 * corner[axis]).sort((one, other) => one - other));
  const mark = element("div", "outline");
  Object.assign(mark.style, { left: `${xs[0]}%`, top: `${ys[0]}%`, width: `${xs[1] - xs[0]}%`, height: `${ys[1] - ys[0]}%` });
  return mark;
}

function picture(page, side) {
  const image = element("img");
  Object.assign(image, { src: `data:image/jpeg;base64,${page[`${side}_picture`]}`, alt: `The ${side} page` });
  const boxes = side === "result" && page.is_spread ? [] : page.findings.filter((finding) => finding.box);
  return element("figure", side, element("figcaption", "", side),
    element("div", "sheet", image, ...boxes.map((finding) => outline(finding.box, page.to_picture))));
}

const cards = data.pages.map((page) => {
  const place = `${page.page ? `page ${page.page}` : "the whole document"} · ${page.language}`;
  const card = element("article", page.source_picture ? "" : "plain",
    element("h2", "", element("bdi", "", page.file), element("span", "", place)));
  if (page.source_picture) card.append(element("div", "pictures", picture(page, "source"), picture(page, "result")));
  card.append(element("div", "", ...page.findings.map((finding) => findingSection(finding, page))));
  card.tabIndex = -1;
  card.addEventListener("focusin", () => choose(card));
  return card;
});

function choose(card) {
  document.querySelector(".current")?.classList.remove("current");
  card?.classList.add("current");
}

function step(by) {
  const shown = cards.filter((card) => !card.hidden);
  const next = shown[shown.indexOf(document.querySelector(".current")) + by];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView();
}

const FILTERS = {
  file: (page) => [page.file],
  language: (page) => [page.language],
  kind: (page) => page.findings.map((finding) => titleOf(finding.kind)),
};

function filter() {
  data.pages.forEach((page, index) => {
    cards[index].hidden = Object.entries(FILTERS).some(([id, of]) => byId(id).value && !of(page).includes(byId(id).value));
  });
  choose(cards.find((card) => !card.hidden));
}

function onKey(event) {
  if (event.key === "Escape") event.target.closest("article")?.focus();
  if (event.target.isContentEditable || event.target.matches("select") || event.ctrlKey || event.metaKey || event.altKey) return;
  const current = (selector) => document.querySelector(`.current ${selector}`);
  const action = {
    j: () => step(1),
    arrowright: () => step(1),
    k: () => step(-1),
    arrowleft: () => step(-1),
    f: () => document.body.classList.add("flipped"),
    e: () => current("[contenteditable]")?.focus(),
    a: () => current(".accept:not([hidden])")?.click(),
  }[event.key.toLowerCase()];
  if (action) {
    event.preventDefault();
    action();
  }
}

// ---- The night at a glance

function showFiles(tile, group) {
  const wasOpen = tile.getAttribute("aria-expanded") === "true";
  [...byId("groups").children].forEach((other) => other.setAttribute("aria-expanded", other === tile && !wasOpen));
  const rows = group.files.map(([name, language, reason]) =>
    element("p", "", element("bdi", "", name), element("span", "", language), element("span", "", reason)));
  if (group.count > rows.length) rows.push(element("p", "note", `and ${number(group.count - rows.length)} more`));
  byId("files").replaceChildren(...rows);
  byId("files").hidden = wasOpen;
}

function showRun() {
  const { run, pages_to_check: toCheck } = data;
  byId("when").textContent = new Date(1000 * run.ended).toLocaleString([], { dateStyle: "full", timeStyle: "short" });
  byId("headline").textContent = toCheck ? `${counted(toCheck, "page")} to check, of ${number(run.pages)}`
    : `Nothing to check in ${counted(run.pages, "page")}`;
  byId("stopped").textContent = `The run stopped early: ${run.stopped}`;
  byId("stopped").hidden = !run.stopped;
  for (const [name, label] of Object.entries(GROUPS)) {
    const group = data.groups?.[name] || { count: 0 };
    const tile = button(element("b", "", number(group.count)), () => showFiles(tile, group));
    tile.append(label);
    Object.assign(tile, { className: name, disabled: group.count === 0 });
    byId("groups").append(tile);
    if (name === "failed" && group.count > 0) showFiles(tile, group);
  }
  const money = (amount) => amount?.toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: amount < 1 ? 4 : 2 });
  const entries = run.memory_used + run.memory_unused;
  const figures = {
    "Characters sent": number(run.characters),
    "Requests": number(run.requests),
    "Characters saved": number(run.characters_saved),
    "Money spent": money(run.cost),
    "Money saved": money(run.cost_saved),
    "Memory entries used": entries ? `${number(run.memory_used)} of ${number(entries)}` : undefined,
    "Time": run.seconds < 100 ? `${run.seconds.toFixed(1)} s` : `${number(Math.round(run.seconds / 60))} min`,
  };
  for (const [name, value] of Object.entries(figures).filter(([, shown]) => shown !== undefined)) {
    byId("figures").append(element("div", "", element("dt", "", name), element("dd", "", value)));
  }
  const pictured = data.pages.filter((page) => page.source_picture).length;
  const unlisted = toCheck - data.pages.length;
  byId("left-out").textContent = pictured === toCheck ? "" : `${counted(toCheck - pictured, "page")} left out of the pictures.${
    unlisted ? ` Of those, the ${number(unlisted)} least doubtful are not listed either; --json has them all.` : ""}`;
  byId("toolbar").hidden = byId("advice").hidden = cards.length === 0;
}

showRun();
byId("pages").append(...cards);
for (const [id, of] of Object.entries(FILTERS)) {
  byId(id).append(...[...new Set(data.pages.flatMap(of))].sort().map((value) => new Option(value, value)));
  byId(id).addEventListener("change", filter);
}
byId("download").addEventListener("click", download);
document.addEventListener("keydown", onKey);
for (const ending of ["keyup", "blur"]) window.addEventListener(ending, () => document.body.classList.remove("flipped"));
filter();
showDownload();
