import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { still } from '../../../../web/platform/motion.ts';
import { distance, foliage } from '../art/Rainforest.tsx';
import { Tableau } from './Actor.tsx';
import { Hideout } from './Hideout.tsx';

/** Acts the story out once, beside the card that tells it. */
export function Opening(): JSX.Element {
  const [moment, setMoment] = useState<'calm' | 'afraid' | 'glad'>(still.peek() ? 'glad' : 'calm');
  useEffect(() => {
    if (moment === 'glad') return undefined;
    const timer = moment === 'calm' ? setTimeout(setMoment, 500, 'afraid') : setTimeout(setMoment, 1900, 'glad');
    return () => clearTimeout(timer);
  }, [moment]);
  return (
    <>
      <div class="backdrop">{distance}</div>
      <div class="backdrop">{foliage}</div>
      <Tableau class="hero">
        <Hideout moment={moment} />
      </Tableau>
    </>
  );
}
