// Marbles by mouse, pen or fingers: drag one, or click it and then a hollow.

import { byId, centre, distance, least } from "./dom.js";

const DRAG_PIXELS = 6;

function contains(node, { x, y }) {
  const box = node.getBoundingClientRect();
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function listenToPointers(hands) {
  const table = byId("table");
  const grips = new Map();
  const point = (event) => ({ x: event.clientX, y: event.clientY });

  function hollowNear(at) {
    return least(hands.hollows.keys(), (name) => {
      const button = hands.hollows.get(name);
      const away = distance(centre(button), at);
      return away < button.offsetWidth * 0.8 ? away : Infinity;
    });
  }

  function aimAt(hollow) {
    for (const [name, button] of hands.hollows) button.classList.toggle("aimed", name === hollow);
  }

  function drop(marble, at) {
    const hollow = hollowNear(at);
    if (hollow && !hands.marbleIn(hollow)) hands.put(marble, hollow);
    else if (contains(byId("frame"), at)) hands.putBack(marble);
    else hands.put(marble, null);
  }

  /** The marble that a press on this hollow, or on the tray, gets hold of. */
  function marbleAt(hollow, at) {
    const { hovering } = hands;
    if (hollow) return hands.marbleIn(hollow) ?? (hovering?.origin === hollow ? hovering : null);
    if (hovering) return hovering.origin ? null : hovering;
    return least(hands.inTray, (marble) => distance(centre(marble.node), at));
  }

  table.addEventListener("pointerdown", (event) => {
    const button = event.target.closest(".hollow, #tray");
    if (!button || event.button !== 0) return;
    const hollow = button.dataset.hollow ?? null;
    const marble = marbleAt(hollow, point(event));
    if (!marble) {
      hands.click(hollow);
      return;
    }
    grips.set(event.pointerId, { marble, start: point(event), again: marble.inHand });
    button.setPointerCapture(event.pointerId);
    hands.take(marble);
    marble.pointer = centre(hollow ? button : marble.node);
  });

  table.addEventListener("pointermove", (event) => {
    const grip = grips.get(event.pointerId);
    if (!grip?.marble.inHand) return;
    grip.moved ||= distance(grip.start, point(event)) > DRAG_PIXELS;
    if (!grip.moved) return;
    grip.marble.pointer = point(event);
    aimAt(hollowNear(point(event)));
    hands.draw();
  });

  function letGo(event) {
    const grip = grips.get(event.pointerId);
    grips.delete(event.pointerId);
    aimAt(null);
    if (!grip?.marble.inHand) return;
    if (event.type === "pointerup" && grip.moved) drop(grip.marble, point(event));
    else if (event.type === "pointercancel" || grip.again) hands.putBack(grip.marble);
    else {
      // Only one marble waits in the air; one that another finger left there goes to the tray.
      if (hands.hovering) hands.put(hands.hovering, null);
      grip.marble.pointer = null;
      hands.draw();
    }
  }
  table.addEventListener("pointerup", letGo);
  table.addEventListener("pointercancel", letGo);
}
