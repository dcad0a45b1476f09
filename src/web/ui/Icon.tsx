import type { JSX } from 'preact';

const SPEAKER = 'M3 10v4h3.5l4.5 4V6l-4.5 4z';

/** Each icon is a solid part, a line part, or both, on a grid of 24. */
const icons = {
  home: { solid: 'M12 3 3 11.5h2.5V20h4v-5.5h5V20h4v-8.5H21z' },
  sound: { solid: SPEAKER, line: 'M15 9.5q2 2.5 0 5m3.5-8q4.5 5.5 0 11' },
  muted: { solid: SPEAKER, line: 'm16 9.5 5 5m0-5-5 5' },
  speech: { line: 'M6 4h12q3 0 3 3v7q0 3-3 3h-6l-5 4v-4H6q-3 0-3-3V7q0-3 3-3m2 4.5h8m-8 4h5' },
  help: { line: 'M7.5 8.5C8 3 17 3.5 16.5 8.5c-.3 3-4.5 3-4.5 6m0 5v.1' },
  player: { solid: 'M12 4a3.5 3.5 0 1 0 .01 0M5 20q0-5.5 7-5.5t7 5.5z' },
  play: { solid: 'M7 4.5v15L19 12z' },
  star: { solid: 'm12 3 2.7 5.9 6.3.7-4.7 4.4 1.3 6.4-5.6-3.2-5.6 3.2 1.3-6.4L3 9.6l6.3-.7z' },
  hint: { solid: 'M9.5 16c0-3-3-3.5-3-7.5a5.5 5.5 0 0 1 11 0c0 4-3 4.5-3 7.5z', line: 'M10 20.5h4' },
  check: { line: 'm5 12.5 5 5 9-11' },
  cross: { line: 'm6 6 12 12m0-12L6 18' },
  right: { line: 'M4 12h15m-6-6 6 6-6 6' },
  left: { line: 'M20 12H5m6-6-6 6 6 6' },
  up: { line: 'M12 20V5m-6 6 6-6 6 6' },
  down: { line: 'M12 4v15m-6-6 6 6 6-6' },
  turn: { line: 'M19 13a7.5 7.5 0 1 1-2-6m1-4v5h-5' },
  shapes: { solid: 'M4 4h9v9H4z', line: 'm18 11 3.5 9H11z' },
  undo: { line: 'M8 4 4 9l5 4M4 9h10a5.5 5.5 0 0 1 0 11h-3' },
};

export function Icon({ name }: { name: keyof typeof icons }): JSX.Element {
  const { solid, line }: { solid?: string; line?: string } = icons[name];
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {solid && <path d={solid} fill="currentColor" stroke-width="2" />}
      {line && <path d={line} fill="none" stroke-width="2.8" />}
    </svg>
  );
}
