// The samurai's boards, on a mat that covers the marble lanes: defence on the left, line on the right.

import { drawCard, drawToken, titled } from "./cards.js";
import { byId, html } from "./dom.js";

function drawSeat(seat, index) {
  const states = ["turn", "passed", "animal", "wounded"].filter((state) => seat[state]);
  const standing = states.filter((state) => state !== "turn").join(", ");
  const name = titled(seat.name);
  const group = (kind, cards) =>
    html("div", { class: kind, role: "group", "aria-label": kind }, ...cards.map(drawCard));
  return html(
    "section",
    { class: ["seat", ...states].join(" "), "aria-label": name, "data-seat": seat.name },
    group("defence", seat.defence),
    html(
      "div",
      { class: `samurai ${seat.name}` },
      html("h3", {}, `${index + 1} ${name}`),
      html("span", { class: "total" }, `${seat.total} of ${seat.kiai}`),
      html("span", { class: "standing" }, standing),
      html("span", { class: "talents" }, ...seat.talents.map(drawToken)),
    ),
    group("line", seat.line),
  );
}

export function showSeats(seats) {
  const crowded = seats.length > 5;
  byId("mat").style.setProperty("--seats", Math.max(crowded ? 7 : 3, seats.length));
  byId("mat").classList.toggle("crowded", crowded);
  byId("mat").replaceChildren(...seats.map(drawSeat));
}
