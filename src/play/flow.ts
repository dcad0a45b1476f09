// The way from a game's story to its ending.
import type { RunRecord } from './record.ts';
import { fits, type Wanted } from './slots.ts';

/** `starting` asks the page to start the run that is wanted, and then to say `started`. */
type Screen = 'story' | 'initials' | 'difficulty' | 'resume' | 'starting' | 'play' | 'ending';

export interface Flow {
  screen: Screen;
  /** What the address asked for, or the player chose. */
  asked: Wanted;
  /** Whether that leaves nothing for a menu to ask. */
  settled: boolean;
  /** A seed in the address may be a friend's challenge, so whoever played last is asked, unless it is their task's. */
  mustAskWho: boolean;
  /** A set of puzzles has no story and no menu, and is too short to ask before it is left. */
  isDirect?: boolean;
}

/** What is true outside the flow. */
export interface Facts {
  hasPlayer: boolean;
  /** What the player's teacher has set for this game. It takes the place of the address and the menu. */
  task?: Wanted;
  run?: Pick<RunRecord, 'status' | 'run'>;
}

export type Action =
  | { type: 'chose'; options: Wanted['options'] }
  | { type: 'opened' | 'go-on' | 'back' | 'identified' | 'player-changed' | 'run-changed' }
  | { type: 'new-game' | 'keep' | 'replace' | 'started' | 'finished' | 'again' };

export const wantedIn = (flow: Flow, { task }: Facts): Wanted => (!flow.isDirect && task) || flow.asked;
export const isSettled = (flow: Flow, { task }: Facts): boolean => flow.settled || task !== undefined;

/** Whether the run in progress is another game than the one that is wanted. */
export function clashes(flow: Flow, facts: Facts): boolean {
  return facts.run?.status === 'playing' && !fits(facts.run.run, wantedIn(flow, facts));
}

/** The address has done its job once a run is in play. */
const playing: Flow = { screen: 'play', asked: { options: {} }, settled: false, mustAskWho: false };

export function firstFlow(asked: Wanted, settled: boolean, facts: Facts): Flow {
  return nextFlow({ screen: 'story', asked, settled, mustAskWho: asked.seed !== undefined }, { type: 'opened' }, facts);
}

export function directFlow(asked: Wanted, facts: Facts): Flow {
  return nextFlow(
    { screen: 'initials', asked, settled: true, mustAskWho: false, isDirect: true },
    { type: 'opened' },
    facts,
  );
}

function directScreen(flow: Flow, { type }: Action, { hasPlayer, run }: Facts): Screen {
  if (!hasPlayer) return 'initials';
  if (type === 'started') return 'play';
  if (!run || type === 'again' || type === 'new-game') return 'starting';
  if (run.status !== 'playing') return 'ending';
  return type === 'run-changed' || type === 'finished' || fits(run.run, flow.asked) ? 'play' : 'starting';
}

export function nextFlow(flow: Flow, action: Action, facts: Facts): Flow {
  const to = (screen: Screen): Flow => ({ ...flow, screen });
  if (flow.isDirect) return to(directScreen(flow, action, facts));
  const knowsWho = facts.hasPlayer && (!flow.mustAskWho || facts.task?.seed === flow.asked.seed);
  const status = facts.run?.status;
  const newGame = isSettled(flow, facts) ? 'starting' : 'difficulty';
  switch (action.type) {
    case 'opened':
      if (!knowsWho) return to('story');
      if (status === 'playing') return clashes(flow, facts) ? to('resume') : playing;
      if (status) return to('ending');
      return to(isSettled(flow, facts) ? 'story' : 'difficulty');
    case 'go-on':
      if (!knowsWho) return to('initials');
      return to(status === 'playing' ? 'resume' : newGame);
    case 'back':
      return to(flow.screen === 'initials' ? 'story' : 'initials');
    case 'identified':
      return nextFlow({ ...flow, mustAskWho: false }, { type: 'go-on' }, facts);
    case 'player-changed':
      return nextFlow({ ...flow, mustAskWho: flow.mustAskWho && !facts.hasPlayer }, { type: 'opened' }, facts);
    case 'run-changed':
      if (flow.screen === 'play' && status === 'playing') return flow;
      return flow.screen === 'initials' ? flow : nextFlow(flow, { type: 'opened' }, facts);
    case 'chose':
      return { ...flow, screen: 'starting', asked: { ...flow.asked, options: action.options } };
    case 'new-game':
      return to('resume');
    case 'replace':
      return to(newGame);
    case 'keep':
    case 'started':
      return playing;
    case 'finished':
      return status === 'playing' ? flow : to('ending');
    case 'again':
      return {
        ...playing,
        screen: facts.task ? 'starting' : 'difficulty',
        asked: { options: facts.run?.run.options ?? {} },
      };
  }
}
