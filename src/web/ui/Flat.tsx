import { type ComponentChildren, type FunctionComponent, isValidElement, type JSX } from 'preact';

function markupOf(node: ComponentChildren): string {
  if (Array.isArray(node)) return node.map(markupOf).join('');
  if (!isValidElement(node)) return '';
  const { type, props } = node;
  if (typeof type !== 'string') return markupOf((type as FunctionComponent)(props));
  const { children, ...attributes } = props;
  const written = Object.entries(attributes).map(([name, value]) => (value === undefined ? '' : ` ${name}='${value}'`));
  return `<${type}${written.join('')}>${markupOf(children)}</${type}>`;
}

function imageOf(box: string, shapes: ComponentChildren): JSX.Element {
  const [x, y, width, height] = box.split(' ');
  const round = "stroke-linecap='round' stroke-linejoin='round'";
  const picture = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='${box}' ${round}>${markupOf(shapes)}</svg>`;
  return (
    <image x={x} y={y} width={width} height={height} href={`data:image/svg+xml,${picture.replaceAll('#', '%23')}`} />
  );
}

/** Shapes that were written out again would be a new image, and blink while that loads. */
const images = new WeakMap<object, JSX.Element>();

/**
 * Part of a picture that never changes, as one image. The browser goes through every transform and clip on the page
 * whenever anything repaints, but not through an image's. It holds shapes only: no words, hooks or page styles.
 */
export function Flat({ box, children }: { box: string; children: ComponentChildren & object }): JSX.Element {
  const image = images.get(children) ?? imageOf(box, children);
  images.set(children, image);
  return image;
}
