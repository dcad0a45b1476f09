import '../start/start.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { linksIn, MAX_LINKS } from '../../../../classroom/hand-in/pile.ts';
import { ownAddress } from '../../../platform/links.ts';
import { goTo } from '../../../platform/route.ts';
import { usePage } from '../../../ui/page.ts';
import { useLoaded } from '../../../ui/useLoaded.ts';
import { Playground } from '../../home/art/Playground.tsx';
import { useWords } from '../context.ts';
import { Button } from '../parts/buttons.tsx';
import { LinkField } from '../parts/fields.tsx';
import { Panel, Problem } from '../parts/panels.tsx';
import { addLinks, links, openLinks } from './kept.ts';
import { nameOfTask, resultOf } from './Links.tsx';

/** A hand-in link that was opened by itself, by the child who made it or by their teacher. */
export function OneLink(): JSX.Element | null {
  const all = useWords();
  const words = all.homework;
  const [[route = '']] = useState(() => linksIn(location.hash));
  const [isFull, setFull] = useState(false);
  const [link] = useLoaded(() => openLinks([route]), []) ?? [];
  usePage({ title: words.title, help: [words.about] });

  function add(): void {
    if (links.value.includes(route) || !addLinks(route)) goTo('#/teach/homework');
    else setFull(true);
  }

  if (!link) return null;
  return (
    <>
      <Playground />
      <div class="sheet teach">
        <div class="teach-start homework-one">
          {'fault' in link ? (
            <Panel emblem="magnifier" title={words.one.unread}>
              <Problem>{words.faults[link.fault]}</Problem>
              <a class="button" href="#/teach/homework">
                {words.open}
              </a>
            </Panel>
          ) : (
            <Panel emblem="backpack" title={words.one.title(link.initials)}>
              <p>{nameOfTask(link.task, all)}</p>
              <b>{resultOf(link, all)}</b>
              <LinkField label={words.one.forPupil} link={ownAddress() + route} />
              <Problem>{isFull && words.tooMany(MAX_LINKS)}</Problem>
              <Button look="primary" onPress={add}>
                {words.one.add}
              </Button>
            </Panel>
          )}
        </div>
      </div>
    </>
  );
}
