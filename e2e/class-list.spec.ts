import { expect, expectAccessible } from './support/arcade.ts';
import { openTab, test } from './support/classroom.ts';

test.use({ reducedMotion: 'reduce' });

test('she picks the columns of an unclear list, and adds a workbook and a late namesake', async ({ page, school }) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
  const [file, pasted] = [page.getByLabel('Or choose a class list'), page.getByLabel('Paste their names')];
  const cards = page.locator('.teach-card h3');
  async function addMore() {
    await openTab(page, 'Pupils');
    await press('Add pupils');
  }
  await page.goto((await school.makeClass('4B', [])).link);
  await openTab(page, 'Pupils');
  await file.setInputFiles({ name: 'list.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.7') });
  await expect(page.getByText('This is not a list that can be read.')).toBeVisible();

  await pasted.fill('Efternamn,Förnamn,Nummer\nReyes,Ana,00417\nRuiz,Ana,00900\nTotal,2,');
  await expect(page.getByText('It is unclear which of these columns')).toBeVisible();
  await page.getByLabel('Column 1').selectOption('Last name');
  await page.getByLabel('Column 2').selectOption('First name');
  await expect(page.locator('.teach-reading')).toContainText(/First name from “Förnamn”.*1 row left out:Total 2/);
  await page.getByLabel('Name to show for Ana Ruiz').fill('ana re.');
  await expect(page.getByText('More than one pupil would be shown as “Ana Re.”')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Name to show for Ana Ruiz').fill('Anita');
  await press('Add 2 pupils');
  await expect(cards).toHaveText(['Ana Re.', 'Anita']);

  await addMore();
  await file.setInputFiles('src/class-list/fixtures/excel.xlsx');
  await expect(page.getByRole('row', { name: 'Ana Reyes' })).toContainText('In the class already, as Ana Re.');
  await press('Add 4 pupils');
  await expect(cards).toHaveCount(6);

  await addMore();
  await pasted.fill('Sam Hill');
  await page.getByLabel('Your class already has “Sam”').selectOption('No');
  await press('Add 1 pupil');
  await expect(cards.filter({ hasText: 'Sam' })).toHaveText(['Sam', 'Sam H.']);
});
