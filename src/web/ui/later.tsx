import type { FunctionComponent } from 'preact';
import type { Translated } from '../../text/index.ts';
import { loadCatalogue } from '../platform/language.ts';
import { useLoaded } from './useLoaded.ts';

export type Later<Props> = FunctionComponent<Props> & {
  /** Fetches it ahead of time, after which it shows at once. */
  load(): Promise<unknown>;
};

/** A component that is fetched when it is first shown, so that the first screen does not wait for it. */
export function later<Props extends object>(fetchIt: () => Promise<FunctionComponent<Props>>): Later<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  const load = async (): Promise<FunctionComponent<Props>> => (Loaded ??= await fetchIt());
  function Waiting(props: Props) {
    const Component = useLoaded(load, []) ?? Loaded;
    return Component ? <Component {...props} /> : null;
  }
  return Object.assign(Waiting, { load });
}

/** The same, for a component with a catalogue of its own, which it is given as `words`. */
export function laterWithWords<Words, Props extends { words: Words }>(
  catalogue: Translated<Words>,
  fetchIt: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Omit<Props, 'words'>> {
  const Component = later(fetchIt);
  return (props) => {
    const loaded = useLoaded(() => Promise.all([loadCatalogue(catalogue), Component.load()]), []);
    return loaded ? <Component {...({ ...props, words: loaded[0] } as unknown as Props)} /> : null;
  };
}
