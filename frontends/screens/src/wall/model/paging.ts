const MAX_TILES_PER_PAGE = 12;
/** Width over height: the shape in which a tile's text is largest. */
const TILE_SHAPE = 1.5;

export interface Grid {
  columns: number;
  rows: number;
}

/** As few pages as will do, evenly filled, so that the last is not one lonely tile. */
export function pagesOf<Item>(items: readonly Item[]): Item[][] {
  const count = Math.ceil(items.length / MAX_TILES_PER_PAGE);
  const startOf = (page: number): number => Math.ceil((page * items.length) / count);
  return Array.from({ length: count }, (_, page) => items.slice(startOf(page), startOf(page + 1)));
}

/** The grid that makes this many tiles largest, in an area of this width over height. */
export function gridFor(tiles: number, shape: number): Grid {
  const sizeIn = ({ columns, rows }: Grid): number => Math.min(shape / columns / TILE_SHAPE, 1 / rows);
  let best: Grid = { columns: 1, rows: Math.max(tiles, 1) };
  for (let columns = 2; columns <= tiles; columns++) {
    const grid = { columns, rows: Math.ceil(tiles / columns) };
    if (sizeIn(grid) > sizeIn(best)) best = grid;
  }
  return best;
}

/** Whose turn it is. It follows from the time, so displays side by side turn together. */
export function turnAt(now: number, turnMs: number, count: number): number {
  return count > 0 ? Math.floor(now / turnMs) % count : 0;
}
