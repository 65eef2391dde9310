// Cards and tokens in hand: turn one up, and touch it to a slot by dragging or by clicking.
// It knows no game. The server says which card lies on top of each pile.

import { describe, drawBack, drawCard, drawToken, titled } from "./cards.js";
import { byId, distance, html, pin } from "./dom.js";

const DRAG_PIXELS = 6;
const PILES = ["stack", "intruders", "discard"];

export class Deck {
  #slots = new Map();
  #faces;
  #send;
  #table = null;
  /** The card that this page has turned up or taken from the box, and the board has not read. */
  #turned = null;
  #dragged = false;

  constructor(layout, box, send) {
    this.#send = send;
    this.#faces = new Map(box.cards.map((card) => [card.name, card]));
    for (const slot of layout.slots) {
      const label = `Touch the card to ${slot.name}`;
      const button = html("button", { class: "slot", "data-slot": slot.name, "aria-label": label });
      button.addEventListener("click", () => this.touchHeld(slot.name));
      this.#slots.set(slot.name, pin(button, slot));
    }
    byId("slots").append(...this.#slots.values());
    for (const pile of PILES) this.#wire(byId(pile), () => this.#turnUp(pile));
    this.#wire(byId("hand"), () => this.#held);
    byId("tokens").append(...box.tokens.map((name) => this.#tokenButton(name)));
    byId("box-cards").append(...box.cards.map((card) => this.#boxButton(card)));
    byId("open-box").addEventListener("click", () => byId("box").showModal());
    this.show(null);
  }

  get #held() {
    return this.#turned ?? this.#table?.hand ?? null;
  }

  /** `table` is null outside Samurai Spirit. */
  show(table) {
    this.#table = table;
    this.#turned = null;
    this.#draw();
  }

  showSlots(slots) {
    for (const [slot, button] of this.#slots) {
      const lying = slots[slot].map((name) => {
        if (this.#faces.has(name)) return drawCard(this.#faces.get(name));
        return name.startsWith("uid:") || name.includes("-") ? drawBack() : drawToken(name);
      });
      button.replaceChildren(...lying);
    }
  }

  /** Turn up the card that is due, from whichever pile. */
  turnUpNext() {
    const pile = PILES.find((name) => this.#table?.next[name]);
    return this.#held ?? (pile && this.#turnUp(pile));
  }

  touchHeld(slot) {
    const card = this.turnUpNext();
    if (card) this.#touch(slot, card.name);
  }

  #touch(slot, name) {
    this.#send(`card ${slot} ${name}`);
    this.#send(`card ${slot} none`);
  }

  #turnUp(pile) {
    const next = this.#table?.next ?? {};
    const card = next[pile] ?? (pile === "discard" ? next.unseen : null);
    if (card) this.#turned = card;
    this.#draw();
    return card;
  }

  #draw() {
    const { piles, next = {}, dealt = false } = this.#table ?? {};
    byId("deck").classList.toggle("dealt", dealt);
    for (const pile of PILES) {
      const { count = 0, top = null } = piles?.[pile] ?? {};
      const face = count ? [top ? drawCard(top) : drawBack()] : [];
      byId(pile).replaceChildren(html("i", {}, ...face), `${pile} ${count}`);
      byId(pile).classList.toggle("due", pile in next && !this.#held);
    }
    const held = this.#held;
    byId("hand").replaceChildren(html("i", {}, ...(held ? [drawCard(held)] : [])), "in hand");
    byId("hand").ariaLabel = held ? `In hand: ${describe(held)}` : "No card in hand";
  }

  #tokenButton(name) {
    const button = html("button", { "aria-label": `${titled(name)}'s token` }, drawToken(name));
    this.#wire(button, () => ({ name }), () => this.#touch("token", name));
    return button;
  }

  #boxButton(card) {
    const button = html("button", {}, drawCard(card));
    button.addEventListener("click", () => {
      this.#turned = card;
      this.#draw();
      byId("box").close();
    });
    return button;
  }

  /** `grab` gives what a hand gets hold of there, if anything. */
  #wire(button, grab, click = grab) {
    let grip = null;
    const point = (event) => ({ x: event.clientX, y: event.clientY });
    const slotUnder = ({ x, y }) =>
      document.elementsFromPoint(x, y).find((node) => node.dataset.slot)?.dataset.slot;
    const aimAt = (slot) => this.#slots.forEach((s, name) => s.classList.toggle("aimed", name === slot));

    button.addEventListener("click", () => this.#dragged || click());
    button.addEventListener("pointerdown", (event) => {
      this.#dragged = false;
      if (event.button !== 0) return;
      grip = { start: point(event) };
      button.setPointerCapture(event.pointerId);
    });
    button.addEventListener("pointermove", (event) => {
      if (!grip || (!grip.piece && distance(grip.start, point(event)) <= DRAG_PIXELS)) return;
      grip.piece ??= grab();
      if (!grip.piece) return;
      const { piece } = grip;
      if (!this.#dragged) byId("carried").append(piece.value ? drawCard(piece) : drawToken(piece.name));
      this.#dragged = true;
      byId("carried").style.translate = `${event.clientX}px ${event.clientY}px`;
      aimAt(slotUnder(point(event)));
    });
    for (const end of ["pointerup", "pointercancel"]) {
      button.addEventListener(end, (event) => {
        const slot = end === "pointerup" && grip?.piece && slotUnder(point(event));
        if (slot) this.#touch(slot, grip.piece.name);
        grip = null;
        aimAt(null);
        byId("carried").replaceChildren();
        setTimeout(() => (this.#dragged = false)); // once the click that ends a drag has passed
      });
    }
  }
}
