import type { Game } from '../../../engine/game.ts';
import { openRun } from '../../../engine/open.ts';
import type { Session } from '../../../engine/session.ts';
import type { RunRecord } from '../../../play/record.ts';
import { notify } from '../../platform/notices.ts';
import { currentPlayer } from '../../platform/storage/players.ts';
import { brokenRuns, readRun, runInProgress } from '../../platform/storage/runs.ts';
import type { Screens } from '../../ui/screens.ts';
import { type GameLink, linkFits } from './link.ts';

export interface OpenRun {
  record: RunRecord;
  session: Session;
}

/** Where a player is between a game's route and its ending. */
export type FlowStep =
  { name: 'story' | 'initials' | 'difficulty' } | ({ name: 'resume' | 'play' | 'ending' } & OpenRun);

/** A record that does not replay stays in storage as it is. */
function open(game: Game, record: RunRecord | undefined): OpenRun | undefined {
  if (!record) return undefined;
  try {
    return { record, session: openRun([game], record.run) };
  } catch {
    brokenRuns.add(record.id);
    notify('unreadable');
    return undefined;
  }
}

/** The current player's run, with the screen to play it on fetched. */
export async function openRunInProgress({ game, Play }: Screens): Promise<OpenRun | undefined> {
  const player = currentPlayer.peek();
  const running = player && open(game, await runInProgress(player.id, game.id));
  if (running) await Play.load();
  return running;
}

/** Notes the run in this history entry, so that a reload comes back to its ending too. The link has done its job. */
export function rememberRun(game: Game, id: string | undefined): void {
  history.replaceState({ run: id }, '', `#/${game.id}`);
}

export async function firstStep(screens: Screens, link: GameLink): Promise<FlowStep> {
  const running = await openRunInProgress(screens);
  if (running) return { name: linkFits(link, running.record.run) ? 'play' : 'resume', ...running };
  const shown = typeof history.state?.run === 'string' ? await readRun(history.state.run) : undefined;
  const ended = shown?.player === currentPlayer.peek()?.id ? open(screens.game, shown) : undefined;
  return ended?.session.result ? { name: 'ending', ...ended } : { name: 'story' };
}
