import { Fragment, type JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { hasShellWords, loadShellWords, locale, shellWords } from '../platform/language.ts';
import { closeNotice, dismiss, notices } from '../platform/notices.ts';
import { reloadIfFileIsGone, updateIfQuiet } from '../platform/offline.ts';
import { readRoute, visit } from '../platform/route.ts';
import { announcements } from '../ui/announce.ts';
import { focusBest } from '../ui/focus.ts';
import { Icon } from '../ui/Icon.tsx';
import { Crash } from './Crash.tsx';
import { Classroom } from './classroom.tsx';
import { loadPage } from './routes.tsx';
import { TopBar } from './TopBar.tsx';

/** Shows the route's page. The last page stays until the next one has loaded, and a change of language keeps its state. */
function usePageOfRoute(): { page?: JSX.Element; opened: number } {
  const [shown, setShown] = useState<{ page?: JSX.Element; opened: number }>({ opened: -1 });
  useLayoutEffect(() => {
    const opened = visit.value;
    let wanted = true;
    // The next page says so again, if it meets the same save.
    dismiss('unreadable');
    updateIfQuiet()
      .then(() => Promise.all([loadPage(readRoute()), loadShellWords()]))
      .catch(reloadIfFileIsGone)
      .then(
        ([page]) => wanted && setShown({ page, opened }),
        (error) => {
          console.error(error);
          if (wanted) setShown({ page: <Crash />, opened });
        },
      );
    return () => {
      wanted = false;
    };
  }, [visit.value, locale.value]);
  return shown;
}

function Guarded({ opened, children }: { opened: number; children: JSX.Element }): JSX.Element {
  const [error, retry] = useErrorBoundary((caught) => console.error(caught));
  useLayoutEffect(() => error && retry(), [opened]);
  return error ? <Crash /> : children;
}

export function App(): JSX.Element | null {
  const { page, opened } = usePageOfRoute();
  useLayoutEffect(focusBest, [opened]);
  if (!page || !hasShellWords()) return null;
  const words = shellWords();
  return (
    <Fragment>
      <TopBar />
      <div role="alert">
        {notices.value.map((notice) => (
          <p key={notice} class="notice">
            {words.notices[notice]}
            <button type="button" class="round" aria-label={words.close} onClick={() => closeNotice(notice)}>
              <Icon name="cross" />
            </button>
          </p>
        ))}
      </div>
      <Classroom />
      <main class="stage" tabIndex={-1}>
        <Guarded key={page.key ?? opened} opened={opened}>
          {page}
        </Guarded>
      </main>
      <Announcer />
    </Fragment>
  );
}

function Announcer(): JSX.Element {
  return (
    <div class="sr-only" role="log" aria-live="polite" id="announcer">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
