// The display's own pixels: in place on the board, and magnified the right way up.

const [WIDTH, HEIGHT] = [128, 64];
const SCALE = 6;

/** `pixels` is in base 64: eight strips of 128 columns, a byte for each, with bit 0 on top. */
export function paintDisplay(canvas, pixels, upsideDown = false) {
  canvas.width = WIDTH * SCALE;
  canvas.height = HEIGHT * SCALE;
  const pen = canvas.getContext("2d");
  if (upsideDown) pen.setTransform(-1, 0, 0, -1, canvas.width, canvas.height);
  pen.fillStyle = "#e4f4ff";
  const columns = atob(pixels);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const lit = (columns.charCodeAt((y >> 3) * WIDTH + x) >> (y & 7)) & 1;
      if (lit) pen.fillRect(x * SCALE, y * SCALE, SCALE - 0.5, SCALE - 0.5);
    }
  }
}
