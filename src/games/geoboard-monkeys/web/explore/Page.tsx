import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { challengeText } from '../../../../text/catalogues.ts';
import { laterWithWords } from '../../../../web/ui/later.tsx';
import { type PageProps, usePage } from '../../../../web/ui/page.ts';
import { figureAsPlaced } from '../../rules/figure.ts';
import type { ExploreWords } from '../../words/en/explore.ts';
import { Layer } from '../art/draw.tsx';
import { Card } from '../board/Card.tsx';
import { Clearing } from '../board/Clearing.tsx';
import { boldNumbers } from '../board/numbers.tsx';
import { PLOT } from '../board/spots.ts';
import { UndoAndClear } from '../board/Tools.tsx';
import { useHands } from '../board/useHands.ts';
import { Legend } from '../figure/Legend.tsx';
import { Marks } from '../figure/Marks.tsx';
import { Outline, SideLabels, UnitSquares } from '../figure/Sides.tsx';
import { readBoard, routeTo, wholeTroop } from './link.ts';

const ShareDialog = laterWithWords(challengeText, async () => (await import('./ShareDialog.tsx')).ShareDialog);

/** A board with no eagle, which names whatever is built on it. The address always holds the board. */
export function Page({ words, route }: PageProps<ExploreWords>): JSX.Element {
  const { game } = words;
  const { board } = game.screen;
  const [linked] = useState(() => readBoard(route.query));
  const hands = useHands(
    wholeTroop,
    board,
    () => linked.monkeys,
    (monkeys) => {
      history.replaceState(null, '', routeTo(monkeys));
      return game.describe(figureAsPlaced(monkeys)).join(' ');
    },
  );
  const figure = useMemo(() => figureAsPlaced(hands.monkeys), [hands.monkeys]);
  const [name, ...facts] = game.describe(figure);
  const note = hands.note ?? (linked.broken && !hands.canUndo && words.badLink);
  const joined = figure.sides.length > 0;

  const [sharing, setSharing] = useState(false);
  usePage({ title: words.title, help: words.help });

  return (
    <Clearing
      hands={hands}
      words={board}
      feeling="calm"
      outline={figure.outline}
      sign={<h2 data-read>{words.sign}</h2>}
      under={
        joined && (
          <Layer box={PLOT}>
            <UnitSquares figure={figure} />
            <Outline figure={figure} labels="lengths" />
          </Layer>
        )
      }
      over={
        joined && (
          <Layer box={PLOT}>
            <Marks figure={figure} />
            <SideLabels figure={figure} labels="lengths" words={game} />
          </Layer>
        )
      }
    >
      <Card look={facts.length > 0 ? 'gm-special' : 'gm-aside'}>
        {note && <p class="gm-note">{note}</p>}
        {facts.length > 0 ? <h3>{name}</h3> : <p>{hands.canClear ? name : board.howTo}</p>}
        {facts.map((fact) => (
          <p key={fact}>{boldNumbers(fact)}</p>
        ))}
        <Legend figures={[figure]} words={game} />
        <p class="sr-only">{game.marks(figure).join(' ')}</p>
      </Card>
      <div class="gm-actions">
        <UndoAndClear hands={hands} words={board} />
        <button type="button" class="button primary" onClick={() => setSharing(true)}>
          {words.share.open}
        </button>
      </div>
      {sharing && (
        <ShareDialog
          route={routeTo(hands.monkeys)}
          figure={figure}
          share={words.share}
          onClose={() => setSharing(false)}
        />
      )}
    </Clearing>
  );
}
