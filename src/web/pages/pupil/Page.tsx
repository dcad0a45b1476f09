import './pupil.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CodeView, PupilView } from '../../../classroom/answers.ts';
import { readCode } from '../../../classroom/codes.ts';
import type { Joining } from '../../../classroom/requests.ts';
import type { JoinProblem, PupilWords } from '../../../text/en/pupil.ts';
import { ask, isUnknown, type Trouble, troubleOf } from '../../platform/http.ts';
import { choosePlayer, players } from '../../platform/storage/players.ts';
import { currentCard, keepCard } from '../../sync/cards.ts';
import { syncOf } from '../../sync/device.ts';
import { type PageProps, usePage } from '../../ui/page.ts';
import { Playground } from '../home/art/Playground.tsx';
import { CodeCard } from './CodeCard.tsx';
import { NewPupilCard } from './NewPupilCard.tsx';
import { notMe } from './task.ts';
import { WelcomeCard } from './WelcomeCard.tsx';

function problemOf(trouble: Trouble): JoinProblem {
  if (isUnknown(trouble) || trouble === 'not-allowed') return 'unknown';
  if (trouble === 'removed' || trouble === 'class-locked' || trouble === 'class-full') return trouble;
  return trouble === 'no-server' || trouble === 'not-found' ? 'no-server' : 'offline';
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text).replace(/\/$/, '');
  } catch {
    return text;
  }
}

async function signIn(view: PupilView): Promise<void> {
  keepCard(view);
  const sync = syncOf(view);
  sync.hear(view);
  await sync.catchUp();
  choosePlayer(players.peek().find(({ id }) => id === view.id));
  // The next child on this device must not find the card in its history.
  if (location.hash.startsWith('#/join')) history.replaceState(null, '', '#/join');
}

/** Takes a card's code or the class code, typed or scanned. */
export function Page({ words, route }: PageProps<PupilWords>): JSX.Element {
  const scanned = decoded(route.rest);
  const [typing, setTyping] = useState(scanned !== '');
  const [openClass, setOpenClass] = useState<{ code: string; name: string }>();
  const [busy, setBusy] = useState(scanned !== '');
  const [problem, setProblem] = useState<JoinProblem>();
  usePage({ title: words.title, help: words.help });

  async function attempt(request: () => Promise<CodeView>, code: string): Promise<void> {
    setBusy(true);
    setProblem(undefined);
    try {
      const view = await request();
      if (view.holder === 'card') await signIn(view);
      setOpenClass(view.holder === 'card' ? undefined : { code, name: view.className });
      setTyping(false);
    } catch (error) {
      setProblem(problemOf(troubleOf(error)));
    } finally {
      setBusy(false);
    }
  }

  function enter(typed: string): void {
    const code = readCode(typed.replace(/^.*#\/join\//, ''));
    if (code) return void attempt(() => ask(code, 'GET', 'code'), code);
    setProblem(typed.trim() ? 'not-a-code' : 'blank');
    setBusy(false);
  }

  useEffect(() => {
    if (scanned) enter(scanned);
  }, []);

  const card = currentCard.value;
  const connection = card && syncOf(card).connection.value;
  // Scanning the class code twice must not make two pupils of one child.
  const isIn = card && connection !== 'old-card' && !typing && (!openClass || openClass.name === card.className);
  const state = { words, busy, problem };
  return (
    <>
      <Playground />
      <div class="sheet pupil-yard">
        {isIn ? (
          <WelcomeCard words={words} card={card} onNotMe={openClass ? () => choosePlayer(undefined) : notMe} />
        ) : openClass ? (
          <NewPupilCard
            {...state}
            className={openClass.name}
            onJoin={(joining: Joining) => attempt(() => ask(openClass.code, 'POST', 'join', joining), openClass.code)}
          />
        ) : (
          <CodeCard {...state} first={scanned} onEnter={enter} />
        )}
      </div>
    </>
  );
}
