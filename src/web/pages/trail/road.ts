// Where a map's road runs, in hundredths of the map. Each strength has an island, with a signpost and then its stops.

interface Place {
  x: number;
  y: number;
  /** 1 where the road runs to the right, and -1 where it runs back. */
  way: number;
}

export interface Road {
  /** By island: its signpost, and then its stops. */
  islands: Place[][];
  d: string;
}

const ISLANDS = 3;

/** The road crosses each island once on a wide map, and there and back on a tall one. */
export function roadOf(stops: number, rows: 1 | 2): Road {
  const across = Math.ceil((stops + 1) / rows);
  const [margin, wave] = rows === 1 ? [7.5, 2.6] : [14, 0.5];
  const islands = Array.from({ length: ISLANDS }, (_, island) =>
    Array.from({ length: stops + 1 }, (_, index): Place => {
      const row = island * rows + Math.floor(index / across);
      const inRow = index < across ? across : stops + 1 - across;
      const way = row % 2 ? -1 : 1;
      const share = (index % across) / (inRow - 1);
      const middle = rows === 1 ? 15 : 8.4 + (row % 2) * 14.8;
      return {
        x: 50 + way * (share - 0.5) * (100 - 2 * margin),
        y: (island * 100) / ISLANDS + middle + (index % 2 ? -wave : wave),
        way,
      };
    }),
  );
  const places = islands.flat();
  const d = places.map(({ x, y, way }, index) => {
    const before = places[index - 1];
    if (!before) return `M${x} ${y}`;
    const reach = before.way === way ? Math.abs(x - before.x) / 2 : margin * 0.95;
    return `C${before.x + before.way * reach} ${before.y} ${x - way * reach} ${y} ${x} ${y}`;
  });
  return { islands, d: d.join('') };
}
