// The table of roles can be searched and sorted.
const table = document.getElementById("role-table");
const rows = [...table.tBodies[0].rows];
const collator = new Intl.Collator("de");

function search() {
  const wanted = document.getElementById("search").value.trim().normalize().toLowerCase();
  for (const row of rows) row.hidden = !row.cells[0].textContent.toLowerCase().includes(wanted);
  const found = rows.filter((row) => !row.hidden).length;
  document.getElementById("matches").textContent = `${found} of ${rows.length}`;
}

function sortBy(heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  const text = (row) => row.cells[heading.cellIndex].textContent;
  const number = (row) => parseFloat(text(row).replace("−", "-").replaceAll(",", ""));
  // Words without a number stay at the end, in either direction.
  const byNumber = (a, b) => isNaN(number(a)) - isNaN(number(b)) || sign * (number(a) - number(b)) || 0;
  const byText = (a, b) => sign * collator.compare(text(a), text(b));
  table.tBodies[0].replaceChildren(...rows.sort(heading.matches(".number") ? byNumber : byText));
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
}

document.getElementById("search").addEventListener("input", search);
for (const button of table.tHead.querySelectorAll("button")) {
  button.addEventListener("click", () => sortBy(button.parentNode));
}
search();

// Pointing at a dot marks its role in every panel, and names it at once, also on a touch screen.
const scatter = document.getElementById("scatter");
const tip = Object.assign(document.createElement("output"), { id: "tip", hidden: true });

function point({ target }) {
  for (const dot of scatter.querySelectorAll(".marked")) dot.classList.remove("marked");
  tip.hidden = !target.matches("circle");
  if (tip.hidden) return;
  const index = [...target.parentNode.children].indexOf(target);
  for (const panel of scatter.querySelectorAll("svg")) panel.querySelectorAll("circle")[index].classList.add("marked");
  tip.textContent = target.textContent;
  const [dot, frame] = [target.getBoundingClientRect(), scatter.getBoundingClientRect()];
  tip.style.left = `${Math.max(0, Math.min(dot.x - frame.x - tip.offsetWidth / 2, frame.width - tip.offsetWidth))}px`;
  tip.style.top = `${dot.y - frame.y - tip.offsetHeight - 6}px`;
}

scatter?.append(tip);
scatter?.addEventListener("pointerover", point);
