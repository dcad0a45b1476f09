import { readFileSync } from 'node:fs';
import { test } from '@playwright/test';

for (const size of [192, 512]) {
  test(`the icon at ${size} px`, async ({ page }) => {
    await page.setViewportSize({ width: size, height: size });
    // Square, as a launcher cuts its own corners.
    await page.setContent(`<body style="margin: 0; background: #22223b">${readFileSync('public/icon.svg', 'utf8')}`);
    await page.screenshot({ path: `public/icon-${size}.png` });
  });
}
