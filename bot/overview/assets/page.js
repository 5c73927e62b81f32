const PAGE = 25, BARS = 500, OUTCOMES = ["diagnosed", "asked", "noted", "silent"];
const $ = (id) => document.getElementById(id);
const [summary, ...rows] = $("data").textContent.trim().split("\n").map((line) => JSON.parse(line));
rows.sort((a, b) => b.number - a.number);
let language = summary.language ?? (navigator.language.startsWith("zh") ? "zh" : "en");
let chosen = null, shown = rows, first = 0;

const word = (key, ...values) => WORDS[language][key].replace(/\{(\d)\}/g, (_, n) => values[n].toLocaleString("en"));
const faint = (text) => element("p", { className: "faint" }, text);

function coloured(node, outcome) {
  node.style.setProperty("--colour", `var(--${outcome})`);
  return node;
}

function choose(name, test, outcome = "all") {
  chosen = test && { name, test };
  $("outcome").value = outcome;
  $("filter").value = "";
  refilter();
  $("issues-heading").scrollIntoView();
}

// Each entry is [name, count, test for a row].
function bars(id, entries) {
  const most = entries.reduce((high, entry) => Math.max(high, entry[1]), 1);
  $(id).replaceChildren(...entries.slice(0, BARS).map(([name, count, test]) => {
    const bar = element("i", {});
    bar.style.width = `${(100 * count) / most}%`;
    const properties = { type: "button", title: name, onclick: () => choose(name, test) };
    return element("button", properties, element("span", {}, name), bar, element("b", {}, count.toLocaleString("en")));
  }));
  if (!entries.length) $(id).append(faint(word("none")));
  if (entries.length > BARS) $(id).append(faint(word("more", entries.length - BARS)));
}

function everyMonth() {
  const known = Object.keys(summary.by_month), months = [];
  const index = (month) => 12 * month.slice(0, 4) + (month.slice(5) - 1);
  const last = index(known.at(-1));
  for (let n = Math.max(index(known[0]), last - 239); n <= last; n++) {
    months.push(`${Math.floor(n / 12)}-${String((n % 12) + 1).padStart(2, "0")}`);
  }
  return months;
}

function drawMonths() {
  if (!Object.keys(summary.by_month).length) return $("months").replaceChildren(faint(word("noDates")));
  const months = everyMonth();
  const count = (month, outcome) => summary.by_month[month]?.[outcome] ?? 0;
  const most = Math.max(...months.map((month) => OUTCOMES.reduce((sum, outcome) => sum + count(month, outcome), 0)));
  const columns = months.map((month) => {
    const title = [month, ...OUTCOMES.map((outcome) => `${word(outcome)}: ${count(month, outcome)}`)].join("\n");
    const parts = OUTCOMES.map((outcome) => {
      const part = coloured(element("i", {}), outcome);
      part.style.height = `${(100 * count(month, outcome)) / most}%`;
      return part;
    });
    return element("button", { type: "button", title, onclick: () => choose(month, (row) => row.date.startsWith(month)) }, ...parts);
  });
  const axis = [months[0], word("peak", most), months.at(-1)].map((text) => element("span", {}, text));
  $("months").replaceChildren(element("div", { className: "columns" }, ...columns), element("div", { className: "axis faint" }, ...axis));
}

function drawSummary() {
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
  $("name").textContent = summary.name;
  $("filter").placeholder = $("filter").ariaLabel = word("filter");
  const totals = { all: summary.issues, diagnosed: summary.diagnosed, asked: summary.needs_info, noted: summary.noted, silent: summary.silent };
  const outcome = $("outcome").value || "all";
  $("outcome").replaceChildren(...Object.keys(totals).map((value) => element("option", { value }, word(value))));
  $("outcome").value = outcome;
  $("totals").replaceChildren(...Object.entries(totals).map(([key, count]) => {
    const share = key === "all" || !summary.issues ? "" : ` · ${Math.round((100 * count) / summary.issues)}%`;
    const properties = { type: "button", onclick: () => choose("", null, key) };
    return coloured(element("button", properties, element("b", {}, count.toLocaleString("en")), word(key) + share), key);
  }));
  const among = (numbers) => (row) => numbers.includes(row.number);
  bars("labels", Object.entries(summary.by_label).map(([label, count]) => [label, count, (row) => row.label === label]));
  bars("rules", Object.entries(summary.by_rule).map(([rule, count]) => [rule, count, (row) => row.rules[0] === rule]));
  bars("unexplained", summary.unmatched.map((group) => [group.signature, group.issues.length, among(group.issues)]));
  bars("withdrawn", Object.entries(summary.withdrawn).map(([rule, numbers]) => [rule, numbers.length, among(numbers)]));
  $("withdrawn-section").hidden = !Object.keys(summary.withdrawn).length;
  drawMonths();
}

function article(row) {
  const tag = (text, outcome) => coloured(element("span", { className: "tag" }, text), outcome);
  const heading = element("h3", {}, element(row.url ? "a" : "span", { href: row.url }, `#${row.number}`), ` ${row.title}`);
  heading.append(tag(row.label || word(row.outcome), row.outcome));
  if (row.date) heading.append(tag(row.date, "silent"));
  if (row.withdrawn.length) heading.append(tag(word("withdrawn"), "asked"));
  const silence = element("div", {}, faint(word("noComment")), element("code", {}, row.signature));
  const sides = element("div", { className: "sides" }, element("pre", {}, row.body), row.comment ? markdown(row.comment) : silence);
  return element("article", {}, heading, sides);
}

function drawIssues() {
  const last = Math.min(first + PAGE, shown.length);
  $("issues").replaceChildren(...shown.slice(first, last).map(article));
  $("count").textContent = shown.length ? word("count", first + 1, last, shown.length) : word("none");
  $("previous").disabled = first === 0;
  $("next").disabled = last === shown.length;
  $("chip").hidden = !chosen;
  $("chip").textContent = chosen ? `✕ ${chosen.name}` : "";
}

function refilter() {
  const terms = $("filter").value.toLowerCase().split(/\s+/).filter(Boolean), outcome = $("outcome").value;
  const text = (row) => (row.text ??= [`#${row.number}`, row.title, row.label, ...row.rules, row.body, row.comment].join("\n").toLowerCase());
  shown = rows.filter((row) =>
    (outcome === "all" || row.outcome === outcome) && (!chosen || chosen.test(row)) && terms.every((term) => text(row).includes(term)));
  first = 0;
  drawIssues();
}

function turn(step) {
  first += step * PAGE;
  drawIssues();
  $("issues-heading").scrollIntoView();
}

$("filter").oninput = $("outcome").onchange = refilter;
$("chip").onclick = () => choose("", null);
$("previous").onclick = () => turn(-1);
$("next").onclick = () => turn(1);
$("language").onclick = () => {
  language = language === "zh" ? "en" : "zh";
  drawSummary();
  drawIssues();
};
drawSummary();
refilter();
