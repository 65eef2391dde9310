// Small parts of the page, shared by "May I?" and the game.

import { byId, html, svg } from "../../static/dom.js";

/** The map's shapes and the units' names, as the server has them. */
export const layout = await (await fetch("layout")).json();

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** Short of certainty, never 0% or 100%. */
export function percent(chance) {
  const rounded = Math.round(100 * chance);
  if (rounded === 100) return ">99%";
  return rounded === 0 && chance > 0 ? "<1%" : `${rounded}%`;
}

/** As `html`, but it leaves out whatever is false, and takes lists. */
export function make(tag, attributes, ...children) {
  return html(tag, attributes, ...children.flat(Infinity).filter(Boolean));
}

export function button(label, act, attributes = {}) {
  const node = make("button", attributes, label);
  node.addEventListener("click", act);
  return node;
}

export const toggle = (label, on, act) => button(label, act, { "aria-pressed": on });
export const row = (...children) => make("div", { class: "row" }, ...children);
export const quiet = (text) => text && make("p", { class: "quiet" }, text);

export const SHAPES = {
  red: "M0-11.5a11.5 11.5 0 1 0 .01 0z",
  blue: "M-10.5-10.5h21v21h-21z",
  green: "M0-13l11.5 6.5v13L0 13l-11.5-6.5v-13z",
  orange: "M0-14l14 14L0 14-14 0z",
  purple: "M0-14l13 10-5 15H-8l-5-15z",
};

export function crest(colour) {
  const attributes = { class: `crest ${colour}`, viewBox: "-15 -15 30 30", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: SHAPES[colour] }));
}

export const icon = (kind) => svg("svg", { "aria-hidden": true }, svg("use", { href: `#unit-${kind}` }));

export function unit(kind, classes = "") {
  const name = layout.units[kind][0];
  return html("span", { class: `unit ${classes}`, title: name, role: "img", "aria-label": name }, icon(kind));
}

export function unitButton(kind, label, act, attributes = {}) {
  return button(icon(kind), act, { class: "unit", title: label, "aria-label": label, ...attributes });
}

/** For each unit of `all`, whether it is among `some`. */
export function among(all, some) {
  const left = [...some];
  return [...all].map((kind) => left.includes(kind) && Boolean(left.splice(left.indexOf(kind), 1)));
}

export const units = (letters, colour) =>
  make("div", { class: `units ${colour}` }, [...letters].map((kind) => unit(kind)));

export function inWords(letters) {
  const counted = [...new Set(letters)].map((kind) => [letters.split(kind).length - 1, kind]);
  return counted.map(([count, kind]) => `${count} ${layout.units[kind][Number(count > 1)]}`).join(", ");
}

export function pieceName(piece) {
  if (!piece.level) return `${capital(piece.owner)}'s provincial force`;
  const leader = piece.units.includes("D") ? `level ${piece.level}` : "no daimyo";
  return `${capital(piece.owner)}'s army, ${leader}`;
}

export function share(node, value) {
  node.style.setProperty("--share", value);
  return node;
}

/** Replace a node's children, keeping the keyboard where it was and open details open. */
export function refill(node, ...children) {
  const label = (each) => each.ariaLabel ?? each.textContent;
  const controls = () => [...node.querySelectorAll("button, input, select, [tabindex]")];
  const alike = (text) => controls().filter((each) => label(each) === text);
  const active = node.contains(document.activeElement) ? label(document.activeElement) : null;
  const index = alike(active).indexOf(document.activeElement);
  const open = [...node.querySelectorAll("details[open]")].map((each) => each.id);
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  for (const each of node.querySelectorAll("details")) each.open = open.includes(each.id);
  alike(active)[index]?.focus({ preventScroll: true });
}

export function toast(text) {
  byId("toast").hidden = !text;
  byId("toast").textContent = text ?? "";
}

/** The server's answer. If it refuses, that is shown, and the answer is null. */
export async function request(address, body) {
  try {
    const sending = { method: "POST", headers: { "Content-Type": "application/json" } };
    const response = await fetch(address, body && { ...sending, body: JSON.stringify(body) });
    const answer = await response.json();
    if (response.ok) return answer;
    toast(answer.error);
  } catch {
    toast("The simulator does not answer. Start it again with andon play, and carry on.");
  }
  return null;
}

let waiting = Promise.resolve();
let jobs = 0;

/** Run jobs one after another, so that each click acts on the answer to the one before. */
export function inTurn(job) {
  jobs += 1;
  document.body.ariaBusy = "true";
  waiting = waiting.then(job).catch(reportError).then(() => {
    jobs -= 1;
    document.body.ariaBusy = String(jobs > 0);
  });
}
