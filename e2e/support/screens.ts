import type { Page } from '@playwright/test';
import { expect, expectAccessible, test as plainTest } from './arcade.ts';

const ZOOMED = '683x325';
/** The main target, a tablet, a laptop at 200% zoom, the smallest phone and a usual one. */
const SIZES = ['1366x650', '1024x768', ZOOMED, '320x568', '390x844'];

interface State {
  /** Brings the state up, from a seeded run where it can. The page is in Spanish, the longer language. */
  open(page: Page): Promise<unknown>;
  /** More that must hold at every size. */
  check?(page: Page): Promise<unknown>;
  /** Whether to walk the Tab key through it at 200% zoom. */
  tabs?: boolean;
  /** Windows that it must fit besides the usual ones. */
  sizes?: string[];
  /** Whether axe sees it in forced colors too. */
  forcedColors?: boolean;
}

/** Runs in the page: the controls and words that are off the screen, cut off or, for a control, covered. */
function misfits() {
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const scrolls = (box) =>
    /auto|scroll/.test(getComputedStyle(box).overflow) &&
    (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1);
  const scrollerOf = (part) => part && (scrolls(part) ? part : scrollerOf(part.parentElement));
  const faults = [...layer.querySelectorAll('a[href], button, label, input, h1, h2, h3, p')].flatMap((part) => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    if (width <= 1 || height <= 1 || part.closest('.sr-only, [aria-hidden="true"]')) return [];
    if (!part.checkVisibility({ visibilityProperty: true }) || getComputedStyle(part).clipPath !== 'none') return [];
    if (scrollerOf(part.parentElement)) return [];
    const name = part.outerHTML.slice(0, 120);
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) return `off the screen: ${name}`;
    if (part.matches('p, h2, h3') && part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 1)
      return `cut off: ${name}`;
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    return part.matches('button, a') && !part.contains(onTop) ? `covered: ${name}` : [];
  });
  const cards = [...layer.querySelectorAll('.cover-card, .sheet, .dialog-body')];
  const tooWide = [document.documentElement, ...cards].filter((box) => box.scrollWidth > box.clientWidth);
  return [...faults, ...tooWide.map((box) => `scrolls sideways: ${box.className}`)];
}

/** Each stop of the Tab key is on the screen with nothing over it. */
async function expectTabStopsSeen(page: Page) {
  const stops = await page.evaluateHandle(() => new Set());
  const lookAtFocus = (seen) => {
    const focused = document.activeElement;
    if (focused === document.body) return 'outside';
    if (seen.has(focused)) return 'again';
    seen.add(focused);
    const control = focused.labels?.[0] ?? focused;
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const middle = (from, to, size) => (Math.max(from, 0) + Math.min(to, size)) / 2;
    const hit = document.elementFromPoint(middle(left, right, innerWidth), middle(top, bottom, innerHeight));
    return control.contains(hit) ? 'seen' : `hidden: ${control.outerHTML.slice(0, 200)}`;
  };
  for (let found = ''; found !== 'again'; ) {
    await page.keyboard.press('Tab');
    found = await stops.evaluate(lookAtFocus);
    expect(found).not.toMatch(/^hidden/);
  }
}

/** Mounts each state once, for fit at every size and then for axe. With `SHOTS` set to a folder, it takes pictures. */
export function testScreens(group: string, states: Record<string, State['open'] | State>, test = plainTest): void {
  test.describe(() => {
    test.use({ locale: process.env.SHOTS_LOCALE ?? 'es', reducedMotion: 'reduce' });
    test(`every screen of ${group} fits and is accessible`, async ({ page }) => {
      for (const [name, state] of Object.entries(states)) {
        if (!name.includes(process.env.STATE ?? '')) continue;
        const {
          open,
          check,
          tabs,
          sizes = [],
          forcedColors,
        }: State = typeof state === 'function' ? { open: state } : state;
        await test.step(name, async () => {
          await open(page);
          for (const size of [...sizes, ...SIZES]) {
            const [width, height] = size.split('x').map(Number);
            await page.setViewportSize({ width, height });
            if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${group} ${name} ${size}.png` });
            expect.soft(await page.evaluate(misfits), `${name} at ${size}`).toEqual([]);
            await check?.(page);
            if (tabs && size === ZOOMED) await expectTabStopsSeen(page);
          }
          await expectAccessible(page);
          if (!forcedColors) return;
          await page.emulateMedia({ forcedColors: 'active' });
          if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${group} ${name} forced.png` });
          await expectAccessible(page);
          await page.emulateMedia({ forcedColors: 'none' });
        });
      }
    });
  });
}
