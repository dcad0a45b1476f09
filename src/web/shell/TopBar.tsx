import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { AnimalFace } from '../controls/AnimalFace.tsx';
import { Icon } from '../controls/Icon.tsx';
import { laterWithWords } from '../controls/later.tsx';
import { currentPlayer } from '../storage/players.ts';
import { HelpDialog } from './HelpDialog.tsx';
import { shellWords } from './language.ts';
import { pageInfo } from './page.ts';
import { ReadAloud } from './ReadAloud.tsx';
import { visit } from './route.ts';
import { statusSlot } from './Status.tsx';
import { soundOn, switchSound } from './sound.ts';

const PlayersDialog = laterWithWords(
  'players',
  async () => (await import('../players/PlayersDialog.tsx')).PlayersDialog,
);

const holdStatus = (holder: HTMLElement | null): void => holder?.replaceChildren(statusSlot);

function Title(): JSX.Element {
  const { arcade } = shellWords();
  const title = pageInfo.value?.title ?? arcade;
  useEffect(() => {
    document.title = title === arcade ? arcade : `${title} · ${arcade}`;
  }, [title, arcade]);
  return <h1>{title}</h1>;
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
      <button
        type="button"
        class={player ? 'player-chip' : 'round'}
        aria-label={player ? words.bar.changePlayer(words.player(player.initials, player.animal)) : words.bar.players}
        onClick={() => setDialog('players')}
      >
        {player ? <AnimalFace animal={player.animal} /> : <Icon name="player" />}
        {player && (
          <span>
            <bdi>{player.initials}</bdi> <small>{words.notYou}</small>
          </span>
        )}
      </button>
      {dialog === 'help' && <HelpDialog onClose={close} />}
      {dialog === 'players' && <PlayersDialog onClose={close} />}
    </header>
  );
}
