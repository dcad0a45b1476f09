import './projector.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { difficulties } from '../../../../engine/game.ts';
import { usePage } from '../../../ui/page.ts';
import { Segments } from '../../../ui/Segments.tsx';
import { trailsIn, useWords } from '../context.ts';
import { taskRoute } from '../task/tasks.ts';

const pages = ['show', 'paper'] as const;

/** She comes back from one skill to the same choices. */
let last = { page: pages[0] as (typeof pages)[number], difficulty: difficulties[0] as (typeof difficulties)[number] };

/** Every skill, one press from the projector or the printer. */
export function Shelf(): JSX.Element {
  const { projector: words, paper, assign, title, games } = useWords();
  const [choices, setChoices] = useState(last);
  last = choices;
  const { page, difficulty } = choices;
  const trails = trailsIn(games);
  usePage({ title: words.title, hidesPlayer: true, help: [words.about] });
  return (
    <div class="sheet teach">
      <div class="teach-body teach-stack projector-shelf">
        <div class="teach-row teach-set-choices">
          <Segments
            label={words.title}
            choices={pages.map((value) => ({ value, name: value === 'show' ? words.project : paper.worksheet }))}
            value={page}
            onChange={(page) => setChoices({ page, difficulty })}
          />
          <Segments
            label={assign.strength}
            showLabel
            choices={difficulties.map((value) => ({ value, name: trails[0]?.difficulties[value].name }))}
            value={difficulty}
            onChange={(difficulty) => setChoices({ page, difficulty })}
          />
          <span class="teach-grow" />
          <a class="button" href="#/explore?hide=all">
            {words.explore}
          </a>
          <a class="button" href="#/teach/paper/dots">
            {paper.dots}
          </a>
          <a class="button" href="#/teach">
            {title}
          </a>
        </div>
        {trails.map(({ id: game, name, skills, trail }) => (
          <section key={game} class="teach-stack teach-tight">
            <h2>{name}</h2>
            <div class="projector-skills">
              {trail.game.trail.skills.map(({ id }) => (
                <a
                  key={id}
                  class="button"
                  href={taskRoute(page, { game, options: { skills: [id], difficulty }, seed: null })}
                >
                  <span class="teach-skill-icon" aria-hidden="true">
                    <trail.SkillIcon skill={id} />
                  </span>
                  {skills[id]?.name}
                </a>
              ))}
            </div>
          </section>
        ))}
      </div>
    </div>
  );
}
