import type { JSX } from 'preact';
import type { Session } from '../../../engine/session.ts';
import type { GameId } from '../../../games/rules.ts';
import { loadGame } from '../../../games/screens.ts';
import { setThatHelps } from '../../../play/puzzles/next.ts';
import type { TrailWords } from '../../../text/trail-words.ts';
import { trailSummary } from '../../platform/storage/trail.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { gameRoute } from '../game/link.ts';
import { nameOf } from './progress.ts';

/** Offers the set that helps with a game's commonest mistake, if it had one. */
export function Practice({
  sets,
  player,
  session,
}: {
  sets: GameId;
  player: string;
  session: Session;
}): JSX.Element | null {
  const offer = useLoaded(async () => {
    const {
      screens: { trail },
      words,
    } = await loadGame(sets);
    const next = trail && setThatHelps(trail.game, (await trailSummary(player, trail.game)).knowledge, session);
    return next && { ...next, words: words as TrailWords };
  }, []);
  return offer ? (
    <a class="button" href={gameRoute(offer.game, undefined, offer.options)}>
      {offer.words.set.practise(nameOf(offer.options, offer.words))}
    </a>
  ) : null;
}
