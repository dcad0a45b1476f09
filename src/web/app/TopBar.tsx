import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playersText } from '../../text/catalogues.ts';
import { shellWords } from '../platform/language.ts';
import { quietNote } from '../platform/notices.ts';
import { visit } from '../platform/route.ts';
import { soundOn, switchSound } from '../platform/sound.ts';
import { currentPlayer } from '../platform/storage/players.ts';
import { AnimalFace } from '../ui/AnimalFace.tsx';
import { Icon } from '../ui/Icon.tsx';
import { later, laterWithWords } from '../ui/later.tsx';
import { pageInfo } from '../ui/page.ts';
import { ReadAloud } from '../ui/ReadAloud.tsx';
import { statusSlot } from '../ui/Status.tsx';

const HelpDialog = later(async () => (await import('./HelpDialog.tsx')).HelpDialog);
const PlayersDialog = laterWithWords(
  playersText,
  async () => (await import('../pages/players/PlayersDialog.tsx')).PlayersDialog,
);

const holdStatus = (holder: HTMLElement | null): void => holder?.replaceChildren(statusSlot);

function Title(): JSX.Element | null {
  const { arcade } = shellWords();
  const title = pageInfo.value?.title ?? arcade;
  useEffect(() => {
    document.title = title === arcade ? arcade : `${title} · ${arcade}`;
  }, [title, arcade]);
  return pageInfo.value?.hasHeading ? null : <h1 class={quietNote.value && 'sr-only'}>{title}</h1>;
}

export function TopBar(): JSX.Element {
  const words = shellWords();
  const player = currentPlayer.value;
  const [dialog, setDialog] = useState<'help' | 'players'>();
  const close = (): void => setDialog(undefined);
  useEffect(close, [visit.value]);

  return (
    <header class="top-bar">
      <a class="round" href="#/" aria-label={words.bar.home}>
        <Icon name="home" />
      </a>
      <Title />
      <p class="quiet-note" role="status">
        {quietNote.value}
      </p>
      <div class="status-holder" ref={holdStatus} />
      <ReadAloud />
      <button
        type="button"
        class="round"
        aria-label={words.bar.sound}
        aria-pressed={soundOn.value}
        onClick={switchSound}
      >
        <Icon name={soundOn.value ? 'sound' : 'muted'} />
      </button>
      <button type="button" class="round" aria-label={words.bar.help} onClick={() => setDialog('help')}>
        <Icon name="help" />
      </button>
      {!pageInfo.value?.hidesPlayer && (
        <button
          type="button"
          class={player ? 'player-chip' : 'round'}
          aria-label={player ? words.bar.changePlayer(words.player(player.initials, player.animal)) : words.bar.players}
          onClick={() => setDialog('players')}
        >
          {player ? <AnimalFace animal={player.animal} /> : <Icon name="player" />}
          {player && (
            <span>
              <bdi>{player.initials}</bdi> {!pageInfo.value?.knowsPlayer && <small>{words.notYou}</small>}
            </span>
          )}
        </button>
      )}
      {dialog === 'help' && <HelpDialog onClose={close} />}
      {dialog === 'players' && <PlayersDialog onClose={close} />}
    </header>
  );
}
