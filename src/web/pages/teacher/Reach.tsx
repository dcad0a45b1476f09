import type { JSX } from 'preact';
import type { ClassView } from '../../../classroom/answers.ts';
import { isLoopback } from '../../platform/links.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useWords } from './context.ts';
import { shortAddress } from './routes.ts';

/** Whether the address on the cards has been seen to work from another device. */
export function Reach({ server: { address, reachedAt } }: { server: ClassView['server'] }): JSX.Element {
  const words = useWords().reach;
  const shown = shortAddress(address).replace(/\/$/, '');
  const notYet = isLoopback(address) ? words.loopback(shown) : words.notYet(shown);
  return (
    <p class="teach-reach" data-reached={reachedAt !== null}>
      <Icon name={reachedAt === null ? 'help' : 'check'} />
      {reachedAt === null ? notYet : words.reached(shown, reachedAt)}
    </p>
  );
}
