import './explore.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { challengeText } from '../../../../text/catalogues.ts';
import { announce } from '../../../../web/ui/announce.ts';
import { laterWithWords } from '../../../../web/ui/later.tsx';
import { type PageProps, usePage } from '../../../../web/ui/page.ts';
import { figureAsPlaced } from '../../rules/figure.ts';
import type { ExploreWords } from '../../words/en/explore.ts';
import { Layer } from '../art/draw.tsx';
import { Card } from '../board/Card.tsx';
import { Clearing } from '../board/Clearing.tsx';
import { boldNumbers } from '../board/numbers.tsx';
import { pointsOf } from '../board/placement.ts';
import { PLOT, ringThrough } from '../board/spots.ts';
import { Tool, UndoAndClear } from '../board/Tools.tsx';
import { useHands } from '../board/useHands.ts';
import { Legend } from '../figure/Legend.tsx';
import { Marks } from '../figure/Marks.tsx';
import { Outline, SideLabels, UnitSquares } from '../figure/Sides.tsx';
import { readBoard, routeTo, type Showing, wholeTroop } from './link.ts';
import { turned } from './turn.ts';

const ShareDialog = laterWithWords(challengeText, async () => (await import('./ShareDialog.tsx')).ShareDialog);

const TURN_STEP = 15;
const HIDE_AFTER = { none: 'all', all: 'names', names: undefined } as const;

/** A board with no eagle, which names whatever is built on it. The address always holds the board. */
export function Page({ words, route }: PageProps<ExploreWords>): JSX.Element {
  const { game, tools } = words;
  const { board } = game.screen;
  const [linked] = useState(() => readBoard(route.query));
  const [showing, setShowing] = useState(linked.showing);
  const { turn, hide } = showing;
  const change = (part: Partial<Showing>): void => setShowing((now) => ({ ...now, ...part }));
  const hands = useHands(
    wholeTroop,
    board,
    () => linked.monkeys,
    (monkeys) => {
      change({ turn: 0 });
      return hide ? undefined : game.describe(figureAsPlaced(monkeys)).join(' ');
    },
  );
  const address = routeTo(hands.monkeys, showing);
  useLayoutEffect(() => history.replaceState(null, '', address), [address]);

  const figure = useMemo(() => figureAsPlaced(hands.monkeys), [hands.monkeys]);
  const held = useMemo(() => (showing.held.length > 1 ? figureAsPlaced(showing.held) : undefined), [showing.held]);
  const shown = turned(figure, turn);
  const [name, ...facts] = game.describe(figure);
  const note = hands.note ?? (linked.broken && !hands.canUndo && words.badLink);
  const joined = figure.sides.length > 0;
  const isShape = facts.length > 0;
  const marked = hide === 'all' ? [] : [...(held ? [held] : []), ...(joined ? [shown] : [])];

  function reveal(): void {
    const next = HIDE_AFTER[hide ?? 'none'];
    change({ hide: next });
    announce(...(next === 'all' ? [words.hidden] : next ? game.marks(figure) : [name, ...facts]));
  }

  function turnOn(): void {
    if (!isShape) return void hands.refuse(words.buildFirst);
    change({ turn: (turn + TURN_STEP) % 360 });
    announce(words.turned((turn + TURN_STEP) % 360));
  }

  function hold(): void {
    if (!held && !isShape) return void hands.refuse(words.buildFirst);
    change({ held: held ? [] : pointsOf(hands.monkeys) });
    if (!held) hands.clear();
    announce(held ? words.letGo : words.nowHeld);
  }

  const [sharing, setSharing] = useState(false);
  usePage({ title: words.title, help: words.help });

  return (
    <Clearing
      hands={hands}
      words={board}
      feeling="calm"
      outline={figure.outline}
      sign={
        <div class="gm-explore-sign">
          <h2 data-read>{words.sign}</h2>
          <Tool icon={hide ? 'hint' : 'help'} onClick={reveal}>
            {tools.hide[hide ?? 'none']}
          </Tool>
          <Tool icon="turn" idle={!isShape} repeatable onClick={turnOn}>
            {tools.turn}
          </Tool>
          <Tool icon="shapes" idle={!held && !isShape} onClick={hold}>
            {held ? tools.letGo : tools.hold}
          </Tool>
        </div>
      }
      under={
        <Layer box={PLOT} class="gm-explored">
          {held && <path class="gm-held-shape" d={ringThrough(held.outline)} />}
          {turn > 0 && <path class="gm-unturned" d={ringThrough(figure.outline)} />}
          {joined && hide !== 'all' && turn === 0 && <UnitSquares figure={figure} />}
          {joined && (hide === 'all' || turn > 0) && <path class="gm-plain-shape" d={ringThrough(shown.outline)} />}
          {joined && hide !== 'all' && <Outline figure={shown} labels="lengths" />}
        </Layer>
      }
      over={
        <Layer box={PLOT} class="gm-explored">
          {marked.map((each, index) => (
            <g key={index}>
              <Marks figure={each} />
              <SideLabels figure={each} labels="lengths" words={game} />
            </g>
          ))}
        </Layer>
      }
    >
      <Card look={isShape ? 'gm-special' : 'gm-aside'}>
        {note && <p class="gm-note">{note}</p>}
        {isShape ? (
          <h3>{hide ? words.whatIsIt : name}</h3>
        ) : (
          <p>{hands.canClear ? name : held ? words.nowHeld : board.howTo}</p>
        )}
        {turn > 0 && <p>{words.turned(turn)}</p>}
        {!hide && facts.map((fact) => <p key={fact}>{boldNumbers(fact)}</p>)}
        {held && !hide && held.families[0] && (
          <p class="gm-held-facts">
            {boldNumbers(words.held(game.names[held.families[0]], held.area, game.lengthLabel(held.perimeter)))}
          </p>
        )}
        <Legend figures={marked} words={game} />
        {hide !== 'all' && <p class="sr-only">{game.marks(figure).join(' ')}</p>}
      </Card>
      <div class="gm-actions">
        <UndoAndClear hands={hands} words={board} />
        <button type="button" class="button primary" onClick={() => setSharing(true)}>
          {words.share.open}
        </button>
      </div>
      {sharing && <ShareDialog route={address} figure={figure} share={words.share} onClose={() => setSharing(false)} />}
    </Clearing>
  );
}
