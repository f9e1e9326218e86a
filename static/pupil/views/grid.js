// Fits any number of tiles into a box, since nothing in play may scroll.

const SMALLEST_TARGET = 64;
const MOST_ROWS = 10;

/**
 * The rows that make the picture in each tile largest, among those that leave every tile big enough
 * to tap. `shape` is the picture's height over its width. All sizes are in CSS pixels.
 */
export function fitGrid(count, { width, height, shape, largest, gap, target = SMALLEST_TARGET }) {
  const layouts = Array.from({ length: MOST_ROWS }, (_, index) => {
    const rows = index + 1;
    const columns = Math.ceil(Math.max(1, count) / rows);
    const [across, down] = [Math.floor(width / columns), Math.floor(height / rows)];
    const picture = Math.floor(Math.min(largest, across - gap, (down - gap) / shape));
    const tile = (size, room) => Math.min(room, Math.max(size + gap, target));
    const tappable = Math.min(across, down) >= target;
    return {
      columns,
      picture,
      tappable,
      width: tile(picture, across),
      height: tile(picture * shape, down),
    };
  });
  const isBetter = (a, b) => (a.tappable === b.tappable ? a.picture > b.picture : a.tappable);
  return layouts.reduce((best, layout) => (isBetter(layout, best) ? layout : best));
}

/** The custom properties that the `.grid` style reads. */
export const gridStyle = (grid) => ({
  "--columns": grid.columns,
  "--tile-width": `${grid.width}px`,
  "--tile-height": `${grid.height}px`,
  "--picture": `${grid.picture}px`,
});
