// The drawer's list of faults. The server says which lines bring each about, and which mend it.

import { byId, html } from "./dom.js";

export function makeFaults(faults, connection) {
  const [kinds, targets, summary] = ["fault", "fault-target", "fault-summary"].map(byId);
  const fault = () => faults[kinds.selectedIndex];
  const target = () => fault().targets[targets.selectedIndex];

  function choose() {
    targets.replaceChildren(...fault().targets.map(({ name }) => html("option", {}, name)));
    targets.hidden = !target().name;
    summary.textContent = `${fault().summary}.`;
    byId("mend").disabled = !target().mend.length;
  }

  function run(lines) {
    summary.textContent = `${fault().summary}.`;
    for (const line of lines) {
      connection.send(line, ({ error }) => error && (summary.textContent = `Refused: ${error}`));
    }
  }

  kinds.append(...faults.map(({ part, name }) => html("option", {}, `${part}: ${name}`)));
  kinds.addEventListener("change", choose);
  byId("fault-form").addEventListener("submit", (event) => {
    event.preventDefault();
    run(target().break);
  });
  byId("mend").addEventListener("click", () => run(target().mend));
  choose();
}
