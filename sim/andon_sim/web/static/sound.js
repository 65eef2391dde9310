// The buzzer's tones, and the click of glass on wood.

import { byId, preference } from "./dom.js";

const LEAD_SECONDS = 0.06; // room for the uneven arrival of messages
const VOLUME = 0.05;

export class Sound {
  #context = null;
  #master = null;
  #buzzer = null;
  #gate = null;
  #on = true;
  /** The audio clock's time, less the board's. */
  #offset = null;

  constructor() {
    preference(byId("sound"), (on) => {
      this.#on = on;
      if (this.#master) this.#master.gain.value = Number(on);
    });
    // Browsers allow sound only once the visitor has done something.
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => this.#start());
  }

  /** Play the buzzer's changes, each [milliseconds on the board, hertz or 0 for silence]. */
  play(tones) {
    if (this.#context?.state !== "running") return;
    const now = this.#context.currentTime;
    for (const [ms, hertz] of tones) {
      const ahead = ms / 1000 + this.#offset - now;
      if (this.#offset === null || ahead < 0 || ahead > 0.5) {
        this.silence();
        this.#offset = now + LEAD_SECONDS - ms / 1000;
      }
      const when = ms / 1000 + this.#offset;
      if (hertz) this.#buzzer.frequency.setValueAtTime(hertz, when);
      this.#gate.gain.setTargetAtTime(hertz ? VOLUME : 0, when, 0.003);
    }
  }

  silence() {
    this.#gate?.gain.cancelScheduledValues(0).setTargetAtTime(0, this.#context.currentTime, 0.003);
  }

  knock() {
    if (this.#context?.state !== "running") return;
    const when = this.#context.currentTime + LEAD_SECONDS;
    for (const [frequency, volume, decay] of [[420, 0.16, 0.014], [2300, 0.05, 0.005]]) {
      const ring = new OscillatorNode(this.#context, { frequency });
      const fade = new GainNode(this.#context, { gain: volume });
      fade.gain.setTargetAtTime(0, when, decay);
      ring.connect(fade).connect(this.#master);
      ring.start(when);
      ring.stop(when + 0.15);
    }
  }

  #start() {
    if (!this.#context) {
      const context = (this.#context = new AudioContext());
      this.#master = new GainNode(context, { gain: Number(this.#on) });
      this.#buzzer = new OscillatorNode(context, { type: "square" });
      this.#gate = new GainNode(context, { gain: 0 });
      const wood = new BiquadFilterNode(context, { type: "lowpass", frequency: 3200 });
      this.#buzzer.connect(wood).connect(this.#gate).connect(this.#master);
      this.#master.connect(context.destination);
      this.#buzzer.start();
    }
    this.#context.resume();
  }
}
