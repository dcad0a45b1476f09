import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playersText } from '../../../text/catalogues.ts';
import type { HomeWords } from '../../../text/en/home.ts';
import { shellWords } from '../../platform/language.ts';
import { noteOffer, shouldOfferBackup } from '../../platform/storage/keeping.ts';
import { players } from '../../platform/storage/players.ts';
import { hasCard } from '../../sync/cards.ts';
import { Icon } from '../../ui/Icon.tsx';
import { laterWithWords } from '../../ui/later.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';

const KeepDialog = laterWithWords(playersText, async () => (await import('../players/KeepDialog.tsx')).KeepDialog);

/** One line for a grown-up, on one visit to the home page. A pupil's work is safe in their class. */
export function BackupOffer({ words }: { words: HomeWords['offer'] }): JSX.Element | null {
  const [state, setState] = useState<'shown' | 'opened'>();
  const isDue = useLoaded(() => shouldOfferBackup(players.peek().flatMap(({ id }) => (hasCard(id) ? [] : id))), []);
  useEffect(() => {
    if (!isDue) return;
    noteOffer();
    setState('shown');
  }, [isDue]);
  if (!state) return null;
  return (
    <div class="card home-offer">
      <p>{words.about}</p>
      <button type="button" class="button" onClick={() => setState('opened')}>
        {words.open}
      </button>
      <button type="button" class="round" aria-label={shellWords().close} onClick={() => setState(undefined)}>
        <Icon name="cross" />
      </button>
      {state === 'opened' && <KeepDialog onClose={() => setState('shown')} />}
    </div>
  );
}
