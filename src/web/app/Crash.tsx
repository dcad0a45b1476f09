import type { JSX } from 'preact';
import { shellWords } from '../platform/language.ts';
import { goTo } from '../platform/route.ts';
import { AnimalFace } from '../ui/AnimalFace.tsx';
import { usePage } from '../ui/page.ts';

export function Crash(): JSX.Element {
  const { crash, arcade } = shellWords();
  usePage({ title: arcade });
  return (
    <section class="card crash" role="alert" data-read>
      <AnimalFace animal="owl" />
      <h2>{crash.title}</h2>
      <p>{crash.about}</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => location.reload()}>
          {crash.retry}
        </button>
        <button type="button" class="button primary" onClick={() => goTo('#/')}>
          {crash.home}
        </button>
      </div>
    </section>
  );
}
