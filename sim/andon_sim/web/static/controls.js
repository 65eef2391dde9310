// The three buttons and the knob.

import { byId, centre, html, pin } from "./dom.js";

const DETENT_DEGREES = 18;
const DRAG_DEGREES = 30; // a little more than a detent, to make one choice easy to hit
const WHEEL_PIXELS = 50;
const KNOB_KEYS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export class Controls {
  #nodes = new Map();
  #down = new Set();
  #detents = 0;
  #send;

  constructor(layout, send) {
    this.#send = send;
    for (const spot of layout.buttons) this.#wireButton(this.#add(spot, "cap"), spot.name);
    this.#wireKnob(this.#add(layout.knob, "knob"), layout.knob.name);
    this.#wireButton(byId("knob-click"), layout.knob.name);
    for (const arrow of document.querySelectorAll("[data-turn]")) {
      arrow.addEventListener("click", () => this.turn(Number(arrow.dataset.turn)));
    }
    // The key or pointer will come up where this page cannot see it.
    addEventListener("blur", () => this.#down.forEach((name) => this.release(name)));
  }

  hold(name) {
    if (this.#down.has(name)) return;
    this.#down.add(name);
    this.#nodes.get(name).classList.add("down");
    this.#send(`hold ${name}`);
  }

  release(name) {
    if (!this.#down.delete(name)) return;
    this.#nodes.get(name).classList.remove("down");
    this.#send(`release ${name}`);
  }

  turn(detents) {
    this.#detents += detents;
    byId("console").style.setProperty("--angle", `${this.#detents * DETENT_DEGREES}deg`);
    this.#send(`knob ${detents}`);
  }

  #click(name) {
    this.hold(name);
    this.release(name);
  }

  #add(spot, kind) {
    const button = html("button", { id: spot.name, class: kind }, html("span", {}, spot.sign));
    this.#nodes.set(spot.name, button);
    byId("console").append(pin(button, { ...spot, width: spot.size }));
    return button;
  }

  #wireKeys(button, name) {
    button.addEventListener("click", (event) => {
      if (event.detail === 0 && !event.pointerType) this.#click(name);
    });
  }

  #wireButton(button, name) {
    this.#wireKeys(button, name);
    button.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      button.setPointerCapture(event.pointerId);
      this.hold(name);
    });
    for (const end of ["pointerup", "pointercancel"]) {
      button.addEventListener(end, () => this.release(name));
    }
  }

  #wireKnob(knob, name) {
    knob.ariaLabel = "Knob: ok. Arrow keys turn it";
    this.#wireKeys(knob, name);
    knob.addEventListener("keydown", (event) => {
      if (!KNOB_KEYS[event.key]) return;
      event.preventDefault();
      this.turn(KNOB_KEYS[event.key]);
    });

    let scrolled = 0;
    const onWheel = (event) => {
      if (event.ctrlKey) return; // zooming
      event.preventDefault();
      scrolled += event.deltaY * (event.deltaMode ? WHEEL_PIXELS : 1);
      if (Math.abs(scrolled) < WHEEL_PIXELS) return;
      this.turn(Math.sign(scrolled));
      scrolled = 0;
    };
    for (const node of [knob, byId("magnifier")]) {
      node.addEventListener("wheel", onWheel, { passive: false });
    }

    // Near the axle the least tremor is a large angle, so a drag counts only further out.
    const bearing = (event) => {
      const { x, y } = centre(knob);
      const [dx, dy] = [event.clientX - x, event.clientY - y];
      return Math.hypot(dx, dy) < knob.offsetWidth / 5 ? null : Math.atan2(dy, dx) * (180 / Math.PI);
    };
    let grip = null;
    knob.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      knob.setPointerCapture(event.pointerId);
      grip = { from: bearing(event), turned: false };
    });
    knob.addEventListener("pointermove", (event) => {
      const now = grip && bearing(event);
      if (now === null) return;
      grip.from ??= now;
      const detents = Math.trunc((((now - grip.from + 900) % 360) - 180) / DRAG_DEGREES);
      if (!detents) return;
      grip = { from: (grip.from + detents * DRAG_DEGREES) % 360, turned: true };
      this.turn(detents);
    });
    knob.addEventListener("pointerup", () => {
      if (grip && !grip.turned) this.#click(name);
      grip = null;
    });
    knob.addEventListener("pointercancel", () => (grip = null));
  }
}
