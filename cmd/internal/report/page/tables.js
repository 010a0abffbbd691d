// Keeping every column of a table in view. See .stacked in the style.

const tables = [...document.querySelectorAll("table")];

// Gives each cell its column's name, to show when the table is stacked.
for (const table of tables) {
  const header = [...table.tHead.rows[0].cells];
  for (const cell of table.querySelectorAll("td")) {
    cell.dataset.column = header[cell.cellIndex].textContent;
  }
}

// Stacks the tables that do not fit their box, or a width if one is given.
function fitTables(width) {
  for (const table of tables) {
    table.classList.remove("stacked");
    table.style.width = "min-content";
  }
  const tooWide = tables.filter((table) => table.offsetWidth > (width ?? table.parentNode.clientWidth));
  for (const table of tables) {
    table.classList.toggle("stacked", tooWide.includes(table));
    table.style.width = "";
  }
}
