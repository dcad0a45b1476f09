import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../../../engine/game.ts';
import { Controller } from '../../../play/controller.ts';
import { type Action, directFlow, type Facts, type Flow, firstFlow, nextFlow, wantedIn } from '../../../play/flow.ts';
import type { Player } from '../../../players/player.ts';
import { takeOffered } from '../../platform/route.ts';
import { choosePlayer, currentPlayer } from '../../platform/storage/players.ts';
import { runStore } from '../../platform/storage/runs.ts';
import { currentTask } from '../../sync/cards.ts';
import type { Screens } from '../../ui/screens.ts';
import type { GameLink } from './link.ts';

/** The current player's controller, with their run open and the screen to play it on fetched. */
export async function openController({ game, Play }: Screens): Promise<Controller | undefined> {
  const player = currentPlayer.peek()?.id;
  if (player === undefined) return undefined;
  const controller = new Controller({ game, player, store: runStore, now: Date.now });
  await controller.open({ ended: history.state?.run });
  if (controller.run) await Play.load();
  return controller;
}

function factsOf(game: Game, controller: Controller | undefined): Facts {
  const task = currentTask.value;
  return {
    hasPlayer: controller !== undefined,
    task: task?.game === game.id ? task : undefined,
    run: controller?.run?.record,
  };
}

export interface FlowOnPage {
  flow: Flow;
  facts: Facts;
  controller: Controller | undefined;
  /** The arcade's own button led here, as a map's stop does. */
  isOffered: boolean;
  act(action: Action): void;
  identify(player: Player): void;
}

/** Joins the flow to the current player's controller, and to the address. */
export function useFlow(screens: Screens, link: GameLink, first: Controller | undefined): FlowOnPage {
  const { game } = screens;
  const [state, setState] = useState(() => ({
    controller: first,
    flow: screens.trail
      ? directFlow(link, factsOf(game, first))
      : firstFlow(link, link.options.difficulty !== undefined && !link.broken, factsOf(game, first)),
  }));
  const [isOffered] = useState(() => takeOffered() || history.state?.isOffered === true);
  const latest = useRef(state);
  const { flow, controller } = state;

  function act(action: Action): void {
    const { controller, flow: before } = latest.current;
    const facts = factsOf(game, controller);
    const flow = nextFlow(before, action, facts);
    if (flow.screen !== 'starting') {
      latest.current = { controller, flow };
      setState(latest.current);
      return;
    }
    // The card stays until the board can be shown, so that no key meant for it is lost. The page reports a failure.
    screens.Play.load().then(() => {
      if (latest.current.flow !== before) return;
      void controller?.start(wantedIn(flow, facts));
      act({ type: 'started' });
    }, console.error);
  }

  useLayoutEffect(() => {
    if (flow.screen === 'starting') act({ type: 'opened' });
  }, []);

  const player = currentPlayer.value?.id;
  const openedFor = useRef(player);

  async function changePlayer(type: 'identified' | 'player-changed'): Promise<void> {
    const id = currentPlayer.peek()?.id;
    openedFor.current = id;
    const [opened] = await Promise.all([openController(screens), screens.Play.load()]);
    if (openedFor.current !== id) return;
    latest.current = { ...latest.current, controller: opened };
    act({ type });
  }

  useLayoutEffect(() => {
    if (openedFor.current !== player) void changePlayer('player-changed');
  }, [player]);

  useLayoutEffect(
    () =>
      controller?.subscribe((source) =>
        source === 'here' ? setState({ ...latest.current }) : act({ type: 'run-changed' }),
      ),
    [controller],
  );

  // The history entry notes the run and the way here, so that a reload comes back to the same ending.
  const shown = flow.screen === 'play' || flow.screen === 'ending' ? controller?.run?.record.id : undefined;
  useLayoutEffect(
    () => history.replaceState({ run: shown, isOffered }, '', shown && !flow.isDirect ? `#/${game.id}` : undefined),
    [shown],
  );

  return {
    flow,
    facts: factsOf(game, controller),
    controller,
    isOffered,
    act,
    identify(chosen) {
      choosePlayer(chosen);
      void changePlayer('identified');
    },
  };
}
