import type { Page } from '@playwright/test';
import { atStep, expect, saved } from './support/arcade.ts';
import { openTab, STAFF_KEY, scanCard, startTask, test, tileOf } from './support/classroom.ts';
import { type Corners, RECTANGLE, SQUARE, TRIANGLE } from './support/sample-class.ts';

// Also gives this test a server of its own, which no device has reached yet.
test.use({ publicUrl: 'https://maths.school.test/', reducedMotion: 'reduce' });

const HER_BOARD = 'The board, with monkeys at (2, 5), (8, 5), (8, 8), and (2, 8)';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function generate(page: Page, corners: Corners) {
  for (const [x, y] of corners) await page.locator(`[aria-label="Tree ${x}, ${y}"]`).press('Enter');
  await press(page, 'Generate forcefield');
  await saved(page);
}

async function win(page: Page, corners: Corners) {
  await generate(page, corners);
  await press(page, 'Next shape');
}

test('a whole lesson on plain http://', async ({ page: teacher, school, device }) => {
  const [ana, zoe, sam] = [await device(), await device(), await device()];
  const cards = { Ana: '', Zoë: '', Sam: '' };

  await test.step('she makes a class, prints cards and assigns a game', async () => {
    await teacher.goto(`${school.url}#/teach?staff=${STAFF_KEY}`);
    expect(await teacher.evaluate(() => isSecureContext)).toBe(false);
    await teacher.getByLabel('Class name').fill('Class 4B');
    expect(teacher.url()).not.toContain(STAFF_KEY);
    await teacher.keyboard.press('Enter');
    await teacher.getByLabel('Or choose a class list').setInputFiles('src/class-list/fixtures/moodle.csv');
    const sent = teacher.waitForRequest('**/api/class/pupils');
    await press(teacher, 'Add 5 pupils');
    expect((await sent).postDataJSON().pupils.slice(0, 2)).toEqual([
      { name: 'Ana', schoolId: '00417' },
      { name: 'Zoë', schoolId: '00522' },
    ]);
    for (const name of ['Ana', 'Zoë', 'Sam'] as const) {
      const card = teacher.locator('.teach-card', { hasText: name });
      await expect(card).toContainText('https://maths.school.test/#/join');
      cards[name] = await card.locator('.teach-card-code').innerText();
    }
    await expect(teacher.getByText('No other device has reached')).toBeVisible();

    await teacher.getByRole('link', { name: 'Next: assign a game' }).click();
    await press(teacher, 'Assign a game');
    await press(teacher, 'Assign');
    await expect(teacher.getByRole('heading', { name: 'Geoboard Monkeys · Story' })).toBeVisible();
  });

  await test.step('one scans her card, and one types hers', async () => {
    await Promise.all([scanCard(ana, school, cards.Ana), zoe.goto(`${school.url}#/join`)]);
    await zoe.getByLabel('Type your code').fill(` ${cards.Zoë.toLowerCase().replace('-', ' ')}`);
    await zoe.keyboard.press('Enter');
    await Promise.all([ana, zoe].map(startTask));
    await expect(tileOf(teacher, 'Zoë')).toContainText('0 shapes built');
    await expect(tileOf(teacher, 'Sam')).toContainText('Not joined yet');
    await expect(teacher.getByText('Another device reached')).toBeVisible();
  });

  await test.step('three rectangles for a square flag her, through a reload on both sides', async () => {
    for (const up of [0, 1, 2]) {
      await expect(tileOf(teacher, 'Ana')).not.toContainText('Stuck');
      if (up === 2) await ana.reload();
      if (up > 0) await press(ana, 'Clear');
      await generate(
        ana,
        RECTANGLE.map(([x, y]) => [x, y + up]),
      );
      await expect(tileOf(teacher, 'Ana')).toContainText('Sides not equal');
    }
    await expect(teacher.getByRole('log')).toContainText('Ana is stuck.');
    await teacher.reload();
    await expect(tileOf(teacher, 'Ana')).toContainText('Stuck');
    await tileOf(teacher, 'Ana').click();
    await expect(teacher.getByRole('dialog').getByRole('img')).toHaveAccessibleName(HER_BOARD);
    await press(teacher, 'Done');
  });

  await test.step('one plays offline, reconnects, and changes device', async () => {
    await zoe.context().setOffline(true);
    await win(zoe, SQUARE);
    await expect(zoe.getByText('Offline. Keep playing!')).toBeVisible();
    await expect(tileOf(teacher, 'Zoë')).toContainText('0 shapes built');
    await zoe.context().setOffline(false);
    await expect(tileOf(teacher, 'Zoë')).toContainText('1 shape built');

    const tablet = await device();
    await scanCard(tablet, school, cards.Zoë);
    await tablet.getByRole('link', { name: 'Keep playing' }).click();
    await generate(tablet, TRIANGLE);
    await expect(tileOf(teacher, 'Zoë')).toContainText('2 shapes built');
    await tablet.close();
    await zoe.reload();
    await expect(zoe.getByRole('log')).toContainText('Build a hexagon');
  });

  await test.step('one joins late, and is removed and readmitted with nothing lost', async () => {
    await scanCard(sam, school, cards.Sam);
    await startTask(sam);
    await openTab(teacher, 'Pupils');
    await press(teacher, 'Remove Sam');
    await expect(sam.getByText('You are not in the class right now.')).toBeVisible();
    await win(sam, SQUARE);
    await press(teacher, 'Readmit Sam');
    await openTab(teacher, 'Lesson');
    await expect(tileOf(teacher, 'Sam')).toContainText('1 shape built');
    await expect(sam.getByText('You are not in the class right now.')).toBeHidden();
  });

  await test.step('a pause covers every screen, and Escape does not lift it', async () => {
    await press(teacher, 'Pause every screen');
    for (const pupil of [ana, zoe, sam])
      await expect(pupil.getByRole('dialog', { name: 'Time to listen' })).toBeVisible();
    for (const key of ['Escape', 'Escape', 'Enter']) await ana.keyboard.press(key);
    await expect(ana.getByRole('dialog', { name: 'Time to listen' })).toBeVisible();
    await press(teacher, 'Resume');
    await expect(ana.getByRole('dialog')).toBeHidden();
    await atStep(ana, 'play');
  });

  await test.step('the flag clears when she succeeds, and the report names her mistake and shows her board', async () => {
    await press(ana, 'Clear');
    await generate(ana, SQUARE);
    await expect(tileOf(teacher, 'Ana')).toContainText('1 shape built');
    await expect(tileOf(teacher, 'Ana')).not.toContainText('Stuck');
    await openTab(teacher, 'Report');
    const mistake = teacher.locator('.teach-mistakes > li');
    await expect(mistake).toContainText(['Sides not equal']);
    await expect(mistake).toContainText('Who: Ana (3)');
    await expect(mistake).toContainText('Try this:');
    await expect(mistake.getByRole('img')).toHaveAccessibleName(HER_BOARD);
    await expect(teacher.getByText('José and Minh Anh')).toBeVisible();
  });
});

test('an assignment link made at localhost points at the address that pupils can reach', async ({ page, school }) => {
  await page.goto(`${school.url.replace('school.test', 'localhost')}#/teach?staff=${STAFF_KEY}`);
  await expect(page.getByLabel('Link for pupils')).toHaveValue(/^https:\/\/maths\.school\.test\/#\/geoboard-monkeys/);
});
