const table = document.getElementById("role-table");
const rows = [...table.tBodies[0].rows];
const collator = new Intl.Collator("de");

function search() {
  const wanted = document.getElementById("search").value.trim().normalize().toLowerCase();
  for (const row of rows) row.hidden = !row.cells[0].textContent.toLowerCase().includes(wanted);
  const found = rows.filter((row) => !row.hidden).length;
  document.getElementById("matches").textContent = `${found} of ${rows.length} words`;
}

function showAnswers() {
  const condition = document.getElementById("answers").value;
  for (const span of table.querySelectorAll("[data-of]")) span.hidden = span.dataset.of !== condition;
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
document.getElementById("answers").addEventListener("change", showAnswers);
for (const button of table.tHead.querySelectorAll("button")) {
  button.addEventListener("click", () => sortBy(button.parentNode));
}
search();
showAnswers();
