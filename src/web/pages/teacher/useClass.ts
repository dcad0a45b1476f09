import { useEffect, useRef, useState } from 'preact/hooks';
import type { ClassView, PupilCell } from '../../../classroom/answers.ts';
import { toldApart } from '../../../classroom/namesakes.ts';
import { ask, isUnknown, type Trouble, troubleOf } from '../../platform/http.ts';
import { type HeldClass, renameClass } from './keys.ts';

const ASK_EVERY_MS = 1000;

/** A class as her pages work with it. */
export interface Room {
  view: ClassView;
  /** Those who are not removed, with namesakes told apart. */
  pupils: PupilCell[];
  secret: string;
  /** Asks for a change under `api/class`, and shows the class as it then is. */
  change(method: 'POST' | 'PATCH' | 'DELETE', path: string, body?: object): Promise<void>;
}

/** The class, kept up to date while the page is in view. */
export function useClass({ key, name }: HeldClass): { room?: Room; trouble?: Trouble } {
  const [view, setView] = useState<ClassView>();
  const [trouble, setTrouble] = useState<Trouble>();
  const changes = useRef(0);

  function show(fresh: ClassView): void {
    setView(fresh);
    setTrouble(undefined);
  }

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    async function look(): Promise<void> {
      const changesBefore = changes.current;
      try {
        const fresh = document.hidden ? undefined : await ask<ClassView>(key, 'GET', 'class');
        // An answer that set out before a change would undo it on screen.
        if (fresh && wanted && changes.current === changesBefore) show(fresh);
      } catch (error) {
        const found = troubleOf(error);
        // The link that was refused may be the one that she has just replaced.
        if (!wanted) return;
        setTrouble(found);
        if (isUnknown(found)) return;
      }
      if (wanted) timer = setTimeout(look, ASK_EVERY_MS);
    }
    void look();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);

  useEffect(() => {
    if (view && view.name !== name) renameClass(view);
  }, [view?.name]);

  const change: Room['change'] = async (method, path, body) => {
    const fresh = await ask<ClassView>(key, method, `class${path}`, body);
    changes.current++;
    show(fresh);
  };
  return {
    room: view && { view, pupils: toldApart(view.pupils).filter(({ removed }) => !removed), secret: key, change },
    trouble,
  };
}
