// The game's words reach the page through textContent and attributes only, so they stay text.

const $ = (selector, within = document) => within.querySelector(selector);
const copyOf = (template) => $(`#${template}`).content.firstElementChild.cloneNode(true);
const many = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const SWITCHES = ["trim", "safe", "faulty"];
const sectionButtons = [...document.querySelectorAll("[data-section]")];
// What is asked for lives in the address, so that a reload or a bookmark shows the same.
const asked = new URLSearchParams(location.hash.slice(1));
let view = null;
let latestRequest = 0;
let enlarged = null;

function ask(changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value) asked.set(name, value);
    else asked.delete(name);
  }
  history.replaceState(null, "", `#${asked}`);
  showControls();
  return refresh();
}

async function refresh() {
  const request = ++latestRequest;
  let answer;
  try {
    answer = await (await fetch(`/view?${asked}`)).json();
  } catch {
    return showLost();
  }
  if (request === latestRequest) show(answer);
}

async function follow() {
  for (let version = -1; ; ) {
    try {
      const next = await (await fetch(`/version?after=${version}`)).json();
      if (next !== version) await refresh();
      version = next;
    } catch {
      showLost();
      version = -1;
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

function showLost() {
  $("#status").textContent = "The preview has stopped";
}

function section() {
  return asked.get("section") ?? "cards";
}

function showControls() {
  for (const name of SWITCHES) {
    $(`#${name}`).checked = asked.has(name);
    $(`#${name}`).disabled = section() !== "cards";
    document.body.classList.toggle(`shows-${name}`, asked.has(name));
  }
  for (const button of sectionButtons) button.setAttribute("aria-current", button.dataset.section === section());
}

function show(answer) {
  view = answer;
  document.title = `${view.title} – cardproof preview`;
  document.body.dataset.shows = section();
  $("#title").textContent = view.title || "cardproof";
  for (const button of sectionButtons) {
    const count = view.sections[button.dataset.section];
    $("span", button).textContent = count > 1 ? count.toLocaleString("en") : "";
    button.hidden = count === 0 && button.dataset.section !== section() && button.dataset.section !== "cards";
  }
  update($("#lang"), Object.entries(view.languages), ([code, name]) => new Option(name, code));
  $("#lang").value = view.language;

  const counts = Object.entries(view.counts).filter(([, count]) => count);
  const found = counts.map(([severity, count]) => many(count, severity)).join(", ");
  const unlisted = counts.reduce((sum, [, count]) => sum + count, 0) - view.problems.length;
  $("#status").textContent = view.busy ? "Checking…" : found || "No problems";
  $("#kept").hidden = !view.kept;
  $("#problems").hidden = !found;
  $("#problems summary").textContent = found + (unlisted ? ` (the first ${view.problems.length} are listed)` : "");
  update($("#problems ul"), view.problems, problemElement);

  $("#position").textContent = `Page ${view.page} of ${view.pages}`;
  $("#previous").disabled = view.page <= 1;
  $("#next").disabled = view.page >= view.pages;
  $("#empty").hidden = view.exhibits.length > 0;
  $("#empty").textContent = view.busy ? "Drawing…" : view.sections[section()] ? "Nothing matches." : "Nothing to show.";

  const focused = document.activeElement.closest("#exhibits .exhibit")?.dataset.key;
  update($("#exhibits"), view.exhibits, exhibitElement);
  if (focused) focusOn(focused, { preventScroll: true });
  if ($("#zoom").open) enlarge(enlarged);
}

// Elements whose data is the same stay in place, so nothing flickers and the focus is kept.
const dataOf = new WeakMap();
function update(parent, items, make) {
  const present = new Map([...parent.children].map((element) => [dataOf.get(element), element]));
  const wanted = items.map((item) => {
    const data = JSON.stringify(item);
    const element = present.get(data) ?? make(item);
    present.delete(data);
    dataOf.set(element, data);
    return element;
  });
  for (const element of [...parent.children]) if (!wanted.includes(element)) element.remove();
  wanted.forEach((element, index) => {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  });
}

function problemElement(problem) {
  const element = copyOf("problem");
  element.className = problem.severity;
  $("b", element).textContent = `${problem.severity}[${problem.code}]`;
  $(".message", element).textContent = problem.message;
  $("code", element).textContent = problem.place;
  $("i", element).textContent = problem.hint ?? "";
  return element;
}

function exhibitElement(exhibit) {
  const element = copyOf("exhibit");
  element.dataset.key = exhibit.key;
  if (exhibit.problems.length) element.classList.add(exhibit.problems[0].severity);
  element.style.setProperty("--across", exhibit.sides.reduce((sum, side) => sum + side.area[2], 0));
  element.style.setProperty("--height", exhibit.sides[0].area[3]);
  $("b", element).textContent = exhibit.title;
  $(".detail", element).textContent = exhibit.detail;
  $("code", element).textContent = exhibit.place;
  $(".problems", element).append(...exhibit.problems.map(problemElement));
  const labels = exhibit.sides.length > 1 ? [`${exhibit.title}, front`, `${exhibit.title}, back`] : [exhibit.title];
  $(".sides", element).append(...exhibit.sides.map((side, index) => sideElement(side, labels[index])));
  $(".sides", element).onclick = () => ($("#zoom").open ? $("#zoom").close() : enlarge(exhibit.key));
  return element;
}

function sideElement(side, label) {
  const element = copyOf("side");
  const [, , width, height] = side.area;
  element.style.setProperty("--width", width);
  Object.assign($("img", element), { alt: label, width: width * 10, height: height * 10, src: side.src });
  $("svg", element).setAttribute("viewBox", side.area.join(" "));
  $(".trim", element).setAttribute("d", side.trim);
  $(".safe", element).setAttribute("d", side.safe);
  return element;
}

function enlarge(key) {
  const exhibit = view.exhibits.find((each) => each.key === key);
  if (!exhibit) return $("#zoom").close();
  enlarged = key;
  update($("#zoom ul"), [exhibit], exhibitElement);
  if (!$("#zoom").open) $("#zoom").showModal();
}

function focusOn(key, options) {
  const element = [...$("#exhibits").children].find((each) => each.dataset.key === key);
  if (element) $(".sides", element).focus(options);
}

async function turnPage(by) {
  // From the page asked for, since keys may come faster than answers.
  const page = Math.min(Number(asked.get("page")) || 1, view.pages) + by;
  if (page < 1 || page > view.pages) return false;
  await ask({ page });
  scrollTo(0, 0);
  return true;
}

async function step(by) {
  const zoomed = $("#zoom").open;
  const key = zoomed ? enlarged : document.activeElement.closest(".exhibit")?.dataset.key;
  const index = view.exhibits.findIndex((each) => each.key === key);
  let next = view.exhibits[index < 0 ? 0 : index + by];
  if (!next && (await turnPage(by))) next = view.exhibits.at(by > 0 ? 0 : -1);
  if (next) (zoomed ? enlarge : focusOn)(next.key);
}

// To the nearest exhibit of the row above or below.
function climb(by) {
  const from = document.activeElement.closest("#exhibits .exhibit");
  if (!from) return step(by);
  const distance = (to) => Math.abs(to.offsetTop - from.offsetTop) * 1e4 + Math.abs(to.offsetLeft - from.offsetLeft);
  const beyond = [...$("#exhibits").children].filter((to) => (to.offsetTop - from.offsetTop) * by > 0);
  const [nearest] = beyond.sort((a, b) => distance(a) - distance(b));
  if (nearest) focusOn(nearest.dataset.key);
}

const KEYS = {
  "/": () => $("#search").select(),
  l: () => $("#lang").focus(),
  t: () => $("#trim").click(),
  s: () => $("#safe").click(),
  f: () => $("#faulty").click(),
  n: () => turnPage(1),
  p: () => turnPage(-1),
  ArrowRight: () => step(1),
  ArrowLeft: () => step(-1),
  ArrowDown: () => climb(1),
  ArrowUp: () => climb(-1),
  ...Object.fromEntries(sectionButtons.map((button, index) => [index + 1, () => button.click()])),
};

document.addEventListener("keydown", (event) => {
  if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("#search, #lang")) {
    if (event.key === "Escape") event.target.blur();
    if (event.key === "Enter" && event.target.id === "search") {
      event.preventDefault();
      refresh().then(() => step(1));
    }
    return;
  }
  // Up and down still scroll wherever they have nothing to move between.
  const scrolls = ["ArrowUp", "ArrowDown"].includes(event.key) && !event.target.closest("[data-shows=cards] #exhibits");
  if (scrolls || !Object.hasOwn(KEYS, event.key)) return;
  event.preventDefault();
  KEYS[event.key]();
});

for (const name of SWITCHES) {
  const restart = name === "faulty" ? { page: "" } : {};
  $(`#${name}`).onchange = (event) => ask({ [name]: event.target.checked && "1", ...restart });
}
for (const button of sectionButtons) {
  button.onclick = () => {
    $("#search").value = "";
    ask({ section: button.dataset.section, page: "", search: "" });
  };
}
$("#search").value = asked.get("search") ?? "";
$("#search").oninput = (event) => ask({ search: event.target.value, page: "" });
$("#lang").onchange = (event) => ask({ lang: event.target.value });
$("#previous").onclick = () => turnPage(-1);
$("#next").onclick = () => turnPage(1);
$("#close").onclick = () => $("#zoom").close();
$("#zoom").onclose = () => focusOn(enlarged);

showControls();
follow();
