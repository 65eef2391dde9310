// The display's own pixels: in place on the board, and magnified the right way up.

const [WIDTH, HEIGHT] = [128, 64];
const GRID_FROM_SCALE = 5; // smaller, the gaps between pixels would only shimmer

/** `pixels` is in base 64: eight strips of 128 columns, a byte for each, with bit 0 on top. */
export function paintDisplay(canvas, pixels, upsideDown = false) {
  const scale = Math.max(2, Math.ceil((canvas.clientWidth * devicePixelRatio) / WIDTH));
  const size = scale < GRID_FROM_SCALE ? scale : scale - 0.4;
  canvas.width = WIDTH * scale;
  canvas.height = HEIGHT * scale;
  const pen = canvas.getContext("2d");
  if (upsideDown) pen.setTransform(-1, 0, 0, -1, canvas.width, canvas.height);
  pen.fillStyle = "#e4f4ff";
  const columns = atob(pixels);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const lit = (columns.charCodeAt((y >> 3) * WIDTH + x) >> (y & 7)) & 1;
      if (lit) pen.fillRect(x * scale, y * scale, size, size);
    }
  }
}
