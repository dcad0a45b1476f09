import './moments.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Step } from '../../../../engine/session.ts';
import { Dialog } from '../../../../web/ui/Dialog.tsx';
import { Icon } from '../../../../web/ui/Icon.tsx';
import { bestChoice, luckyMoment } from '../../rules/moments.ts';
import { type Role, reviewOf } from '../../rules/review.ts';
import type { ReviewWords, RoleWords } from '../../words/review.ts';
import { Art, Line } from '../art/shapes.tsx';
import { Cast, type Placed } from '../art/Tableau.tsx';
import { Review } from '../review/Review.tsx';
import { choiceScene, luckScene } from './scenes.tsx';

interface MomentProps {
  kind: 'own' | 'hinted' | 'lucky' | 'unlucky';
  title: string;
  turn: string;
  line: string;
  figures: readonly Placed[];
}

function Moment({ kind, title, turn, line, figures }: MomentProps): JSX.Element {
  return (
    <div class="who-moment" data-kind={kind}>
      <h4>
        {kind === 'own' && <Icon name="star" />}
        {title}
      </h4>
      <div class="who-diorama" aria-hidden="true">
        <div class="who-scene">
          <Cast figures={figures} />
        </div>
      </div>
      <p>
        <b>{turn}.</b> {line}
      </p>
    </div>
  );
}

interface Props<T extends Role> {
  game: T['id'];
  steps: readonly Step<T>[];
  outcome: 'won' | 'lost';
  role: RoleWords<T> & { reviewTitle: string };
  words: ReviewWords;
  tryAgain(steps: number): void;
}

/** The night in two little scenes, a choice and a stroke of luck, with the way to its chart and to a second try. */
export function Moments<T extends Role>({ game, steps, outcome, role, words, tryAgain }: Props<T>): JSX.Element {
  const review = useMemo(() => reviewOf(steps, outcome), [steps]);
  const [charting, setCharting] = useState(false);
  const turnWords = words.turns[game];
  const choice = bestChoice(review);
  const luck = luckyMoment(review);
  const chosenBy = choice.grade === 'hinted' ? 'hinted' : 'own';
  const fortune = luck?.isLucky ? 'lucky' : 'unlucky';
  const costly = review.costliest?.moves.find((move) => move.choice < 0);
  const secondTry = costly && (
    <button type="button" class="button" onClick={() => tryAgain(costly.step)}>
      <Icon name="undo" />
      {words.tryAgain}
    </button>
  );
  return (
    <>
      <div class="who-moments" data-read>
        <h3>{words.verdicts[review.verdict]}</h3>
        <Moment
          kind={chosenBy}
          title={words.moments[chosenBy]}
          turn={turnWords.name(choice.turn)}
          line={`${role.move(choice.move)}.`}
          figures={choiceScene(choice)}
        />
        {luck && (
          <Moment
            kind={fortune}
            title={words.moments[fortune]}
            turn={turnWords.name(luck.move.turn)}
            line={words.luckIn(luck.event).join(' ')}
            figures={luckScene(luck.event)}
          />
        )}
      </div>
      <div class="who-afterwards">
        {costly && (
          <p class="who-second-try">
            {turnWords.costliest(costly.turn)}. {secondTry}
          </p>
        )}
        <button type="button" class="button" onClick={() => setCharting(true)}>
          <Art box="0 0 24 24" class="icon">
            <Line d="M3 3v18h18M7 15l4-6 4 4 6-8" color="currentColor" width={2.6} />
          </Art>
          {words.seeChart}
        </button>
      </div>
      {charting && (
        <Dialog title={role.reviewTitle} wide onClose={() => setCharting(false)}>
          <Review review={review} role={role} words={words} turnWords={turnWords} />
          {secondTry}
        </Dialog>
      )}
    </>
  );
}
