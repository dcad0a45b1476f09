import type { JSX } from 'preact';
import { type AnsweredPuzzle, skillsOf } from '../../../classroom/skills.ts';
import { tryOpenRun } from '../../../engine/open.ts';
import type { Step } from '../../../engine/session.ts';
import type { GameId } from '../../../games/rules.ts';
import { loadGame } from '../../../games/screens.ts';
import { evidenceOf } from '../../../play/puzzles/knowledge.ts';
import type { SetTypes } from '../../../play/puzzles/set.ts';
import type { RunRecord } from '../../../play/record.ts';
import type { SummaryWords } from '../../../text/en/skills-summary.ts';
import type { TrailWords } from '../../../text/trail-words.ts';
import { loadSkills, type TrailScreens } from '../../ui/puzzles/parts.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { GameSection } from '../home/PlaygroundSheet.tsx';
import { progressOn } from '../trail/progress.ts';
import { SkillsSummary } from './SkillsSummary.tsx';

interface Props {
  say: SummaryWords;
  game: GameId;
  name: string;
  player: string;
  /** The player's sets on this trail. */
  played: readonly RunRecord[];
}

/** It replays one set for each habit, to show the answer that was really given. */
async function contentsOf({ game, player, played }: Props) {
  const { screens, words } = await loadGame(game);
  const trail = screens.trail as TrailScreens;
  const { knowledge, stars } = await progressOn(trail.game, player);
  const pupil = skillsOf(player, knowledge, [trail.game.trail]);
  const answered = pupil.habits.flatMap((habit): AnsweredPuzzle[] => {
    const [mark] = evidenceOf(knowledge, habit).made;
    const record = played.find(({ id }) => id === mark?.id);
    const session = record && tryOpenRun<SetTypes>(trail.game, record.run);
    if (!mark || !session) return [];
    const steps = session.steps.filter(({ before }) => before.number === mark.number) as unknown as Step[];
    return [{ game, difficulty: session.options.difficulty, at: mark.at, steps }];
  });
  await loadSkills(
    trail,
    pupil.habits.map(({ skill }) => skill),
  );
  const starCount = Object.values(stars).reduce((sum, best) => sum + best.stars, 0);
  return { words: words as TrailWords, pupil, answered, starCount };
}

/** One trail's part of the page. */
export function TrailSection(props: Props): JSX.Element {
  const { say, game, name, played } = props;
  const contents = useLoaded(() => contentsOf(props), [played]);
  return (
    <GameSection game={game} name={name} about={contents?.words.set.stars(contents.starCount)}>
      {contents?.pupil.standings[0] && <SkillsSummary say={say} {...contents} />}
    </GameSection>
  );
}
