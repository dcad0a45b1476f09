import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Task } from '../../../../classroom/requests.ts';
import { isLoopback } from '../../../platform/links.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { QrCode } from '../../../ui/QrCode.tsx';
import { routeOf } from '../../pupil/task.ts';
import { useWords } from '../context.ts';
import { Button } from '../parts/buttons.tsx';
import { LinkField } from '../parts/fields.tsx';
import { Panel } from '../parts/panels.tsx';
import { TaskFields } from '../TaskFields.tsx';
import { describe, firstTask, problemWith, taskRoute } from '../task/tasks.ts';

/** She comes back from trying a task, or printing it, to the same task. */
let lastTask: Task | undefined;

/** An assignment that is all in its link, so it needs no server. */
export function LinkMaker({ address, isMain }: { address: string; isMain: boolean }): JSX.Element {
  const all = useWords();
  const { link: words, games } = all;
  const [task, setTask] = useState(() => lastTask ?? firstTask(all));
  lastTask = task;
  const [large, setLarge] = useState(false);
  const link = address + routeOf(task);
  const isMet = !problemWith(task, all);
  const code = <QrCode text={link} label={words.qr} />;
  return (
    <Panel emblem="shape" title={words.title}>
      <p>{words.about}</p>
      <div class="teach-columns">
        <div class="teach-stack">
          <TaskFields task={task} onChange={setTask} />
        </div>
        {isMet && (
          <div class="teach-beside teach-share">
            {code}
            <div class="teach-stack">
              <LinkField label={words.label} link={link} />
              <div class="teach-row">
                <Button look={isMain ? 'primary' : undefined} onPress={() => setLarge(true)}>
                  {words.show}
                </Button>
                <a class="button" href={taskRoute('show', task)}>
                  {words.tryIt}
                </a>
                {games[task.game].trail && (
                  <a class="button" href={taskRoute('paper', task)}>
                    {all.paper.worksheet}
                  </a>
                )}
              </div>
              {isLoopback(link) && <p class="teach-tip">{words.loopback}</p>}
            </div>
          </div>
        )}
      </div>
      {large && (
        <Dialog wide title={describe(task, all).title} onClose={() => setLarge(false)}>
          <div class="teach-beside teach-projected">
            {code}
            <div class="teach-stack">
              <p>{words.scan}</p>
              <p class="teach-address">{link}</p>
            </div>
          </div>
        </Dialog>
      )}
    </Panel>
  );
}
