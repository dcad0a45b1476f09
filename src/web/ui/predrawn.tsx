import { type ComponentChildren, Fragment, type FunctionComponent, isValidElement, type JSX } from 'preact';

/** A `live` component must run in each place that shows it, as one that makes an id must. */
type Drawer = FunctionComponent & { live?: boolean };

function shapesOf(node: ComponentChildren): ComponentChildren {
  if (Array.isArray(node)) return node.map(shapesOf);
  if (!isValidElement(node)) return node;
  const { props } = node;
  const Type = node.type as Drawer;
  if (typeof Type === 'function' && Type !== Fragment && !Type.live) return shapesOf(Type(props));
  return props.children ? <Type {...props}>{shapesOf(props.children)}</Type> : node;
}

/**
 * A picture that never changes, with its components run now. Preact would run them all again each time that it is
 * shown, and keep each one's output. Only the live ones may use hooks.
 */
export function predrawn(picture: JSX.Element): JSX.Element {
  return shapesOf(picture) as JSX.Element;
}
