import './weather.css';
import type { JSX } from 'preact';
import { Layer, Line, scatter, times } from './draw.tsx';

export type Hour = 'dawn' | 'morning' | 'noon' | 'clouds' | 'rain' | 'rainbow' | 'sunset' | 'dusk' | 'night';

const dots = (count: number, seed: number, tall: number, mark: string): string =>
  times(
    count,
    (index) => `M${Math.round(scatter(index + seed) * 1600)} ${Math.round(scatter(index * 7 + seed) * tall)}${mark}`,
  ).join('');

const stars = (
  <Layer box="0 0 1600 800" class="gm-landscape" fit="xMidYMax slice">
    <Line d={dots(70, 1, 400, 'h0')} color="#dfe3ff" width={4} />
    <path d={dots(22, 90, 380, 'q1 9 10 10-9 1-10 10-1-9-10-10 9-1 10-10')} fill="#fff6c9" />
    <circle cx="1490" cy="200" r="74" fill="#fff6c91c" />
    <path d="M1496 152a48 48 0 1 0 40 62 40 40 0 0 1-40-62" fill="#fff6c9" />
  </Layer>
);

const downpour = (
  <Layer box="0 0 1600 800" class="gm-landscape" fit="xMidYMax slice">
    <Line d={dots(220, 5, 800, 'l-9 30')} color="#eaf6ff77" width={3} />
  </Layer>
);

/** A few small things that move. Most are at the sides, where the board does not hide them. */
function motes(kind: string, count: number): JSX.Element[] {
  return times(count, (index) => {
    const across = scatter(index + 3) * 26;
    const style = {
      left: `${index % 2 ? across : 98 - across}%`,
      top: `${12 + scatter(index + 30) * 80}%`,
      '--beat': `${-index * 0.37}s`,
    };
    return <i key={index} class={kind} style={style} />;
  });
}

const overhead: Partial<Record<Hour, JSX.Element>> = { rain: downpour, dusk: stars, night: stars };
const moving: Partial<Record<Hour, JSX.Element[]>> = {
  rain: motes('gm-raindrop', 14),
  dusk: motes('gm-firefly', 6),
  night: motes('gm-firefly', 20),
};

/** The light and the weather, laid over the forest. An ancestor's `data-hour` gives the colors. */
export function Weather({ hour }: { hour: Hour }): JSX.Element {
  return (
    <span class="gm-scenery gm-weather">
      {overhead[hour]}
      {moving[hour]}
    </span>
  );
}
