import './props.css';
import type { JSX } from 'preact';
import { Cog } from './Cog.tsx';
import { berry, Cut, Line, times } from './paper.tsx';

const GLASS = 'M24 16h52v10c16 4 21 14 21 28v52q0 16-16 16H19q-16 0-16-16V54c0-14 5-24 21-28z';
const MOST_SHOWN = 36;

const glass = (
  <svg viewBox="0 0 100 124" aria-hidden="true">
    <Cut d={GLASS} paint={{ base: '#eaf9fa', shade: '#b3dfe9', light: '#fff' }} lit={[8, -5]} />
    <Line d={GLASS} color="#5ea4bd" width={3} />
    <Line d="M80 36q9 5 9 18v14" color="#fff" width={5} />
    <Cut d="M22 1h56q7 0 7 7v4q0 7-7 7H22q-7 0-7-7V8q0-7 7-7z" paint={berry} lit={[0, -5]} />
  </svg>
);

interface Props {
  spares: number;
  /** How many of them drop in as the jar appears. */
  dropping?: number;
}

/** The bank. The cogs get smaller as it fills. */
export function Jar({ spares, dropping = 0 }: Props): JSX.Element {
  const shown = Math.min(spares, MOST_SHOWN);
  const across = Math.max(3, Math.ceil(Math.sqrt(shown)));
  const firstNew = Math.max(0, shown - dropping);
  return (
    <div class="nc-jar">
      {glass}
      <div class="nc-jar-cogs" style={{ '--across': across }}>
        {times(shown, (cog) => (
          <Cog style={cog < firstNew ? { animation: 'none' } : { '--turn': (cog - firstNew) / (shown - firstNew) }} />
        ))}
      </div>
    </div>
  );
}
