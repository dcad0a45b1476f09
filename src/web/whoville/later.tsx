import type { FunctionComponent } from 'preact';
import { useLoaded } from '../controls/useLoaded.ts';

/** A component that is fetched when it is first shown, so that the first move does not wait for it. */
export function later<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  return (props) => {
    const Component = useLoaded(load, []);
    return Component ? <Component {...props} /> : null;
  };
}
