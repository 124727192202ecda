import { afterEach, expect, test, vi } from 'vitest';
import { testModelPath } from '../../build/test-model.ts';
import { studiosInChromium } from '../studio/browser.ts';
import { IS_SWEEP } from '../sweep.ts';
import { noRealModel } from './real-model.ts';
import { chatService, localRegistry, PATIENCE } from './support.ts';

const launch = studiosInChromium();
afterEach(() => vi.unstubAllEnvs());

const press = (page, name) => page.getByRole('dialog').getByRole('button', { name }).click();
const sees = (page, text) => page.getByRole('dialog').getByText(text).waitFor();

test.runIf(IS_SWEEP)(
  'a maker downloads the suggested model, with a pause, and then brings a file',
  async ({ skip }) => {
    skip(Boolean(noRealModel), noRealModel);
    const registry = await localRegistry();
    registry.holding = true;
    vi.stubEnv('PLAYSEED_MODEL_REGISTRY', registry.address);
    const { page, studio } = await launch();
    await page.getByRole('button', { name: 'Playseed’s brain' }).click();
    await sees(page, /^Download · \d\.\d GB/);
    expect(registry.requests).toBe(0);

    await press(page, 'Download');
    await sees(page, /7\d MB of 145 MB/);
    await press(page, 'Pause');
    await sees(page, 'Paused');
    registry.holding = false;
    await press(page, 'Carry on');
    await sees(page, 'Reading with qwen3');

    await page.getByRole('radio', { name: 'My own file' }).check();
    await page.getByLabel('Where the file is').fill(`"${testModelPath()}"`);
    await page.keyboard.press('Enter');
    await sees(page, 'Reading with SmolLM2');

    await page.getByRole('radio', { name: 'No model' }).check();
    await press(page, 'Delete stored models');
    await press(page, 'Yes, delete');
    await expect
      .poll(() => studio.models.status(), PATIENCE)
      .toMatchObject({ choice: { source: 'none' }, storedBytes: 0 });
  },
);

test('in Vietnamese, a service is chosen after a warning, and its key never comes back', async () => {
  const service = await chatService();
  const { page } = await launch({ locale: 'vi-VN' });
  const open = () => page.getByRole('button', { name: 'Bộ não của Playseed' }).click();
  await open();
  await page.getByRole('radio', { name: 'Dịch vụ ngoài' }).check();
  await sees(page, 'sẽ được gửi tới địa chỉ này');
  await page.getByRole('textbox', { name: 'Địa chỉ' }).fill('không phải địa chỉ');
  await page.getByRole('textbox', { name: 'Mô hình' }).fill('<b>tiny</b>');
  await page.getByLabel('Khoá').fill('key-123');
  await press(page, 'Gửi câu của tôi');
  await sees(page, 'Hãy xem lại các ô');

  await page.getByRole('textbox', { name: 'Địa chỉ' }).fill(service.address);
  expect(service.requests).toEqual([]);
  await press(page, 'Gửi câu của tôi');
  await sees(page, 'Đang đọc bằng <b>tiny</b>');
  expect(service.requests[0].key).toBe('Bearer key-123');

  await page.reload();
  const status = page.waitForResponse('**/api/model').then((response) => response.text());
  await open();
  expect(await status).not.toContain('key-123');
  expect(await page.getByPlaceholder('Đã lưu').inputValue()).toBe('');
});
