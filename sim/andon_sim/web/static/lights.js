// The lights, as an eye sees them.

import { html, pin } from "./dom.js";

const GAMMA = 2.2;
// An eye at the table adapts: a light at this share of full current already looks fully on.
const DAZZLING = 0.4;

/** The hue at full brightness, and how bright it looks, of the linear bytes in "#rrggbb". */
function perceive(colour) {
  const bytes = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const peak = Math.max(...bytes, 1);
  const hue = bytes.map((byte) => Math.round(255 * (byte / peak) ** (1 / GAMMA)));
  return { hue: hue.join(" "), level: Math.min(1, peak / 255 / DAZZLING) ** (1 / GAMMA) };
}

/** Give an element the light that falls on it, or none. */
export function shine(node, colour) {
  if (node.dataset.lit === colour) return;
  if (colour === undefined) {
    delete node.dataset.lit;
    return;
  }
  const { hue, level } = perceive(colour);
  node.dataset.lit = colour;
  node.style.setProperty("--hue", hue);
  node.style.setProperty("--level", level.toFixed(2));
}

export function makeLights(root, layout) {
  const shapes = new Map(layout.hollows.map((hollow) => [hollow.name, hollow.shape]));
  const large = new Set([...layout.turn, layout.score.at(-1)].map((spot) => spot.name));
  const nodes = layout.lights.map((light) => {
    const kind = shapes.get(light.name) ?? (large.has(light.name) ? "dot large" : "dot");
    return pin(html("i", { class: `light ${kind}`, "data-light": light.name }), light);
  });
  root.append(...nodes);
  return (lit) => nodes.forEach((node) => shine(node, lit[node.dataset.light]));
}
