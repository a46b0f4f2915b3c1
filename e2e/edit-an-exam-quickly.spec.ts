import { expect } from '@playwright/test';
import { signIn, test } from './support/fixtures';

// On a busy phone a key or a tap is handled before the page is drawn again. Here that is made certain.
test('an exam keeps both of two changes that come before it is drawn again', async ({
  page,
  school,
}) => {
  const { id, sections } = await school.exam();
  await signIn(page, await school.account('teacher'));
  await page.goto(`/managerment/practice-exams/${id}?lng=en`);

  await page.getByRole('button', { name: 'Section settings' }).first().click();
  await page.getByRole('textbox', { name: 'Section name' }).evaluate((name: HTMLInputElement) => {
    const { json } = Object.getOwnPropertyDescriptors(Response.prototype);
    async function typeOnceHandled() {
      for (let turn = 0; turn < 200; turn += 1) await Promise.resolve();
      name.select();
      document.execCommand('insertText', false, 'Nghe');
    }
    Response.prototype.json = async function () {
      const body = await json.value!.call(this);
      if (body.url?.startsWith('/api/media/')) void typeOnceHandled();
      return body;
    };
  });
  const buffer = Buffer.concat([Buffer.from('RIFF\0\0\0\0WAVEfmt ')], 1024);
  await page.locator('[type=file]').setInputFiles({ name: 'a.wav', mimeType: 'audio/wav', buffer });
  await expect(page.getByRole('button', { name: 'Nghe', exact: true })).toBeVisible();
  await expect(page.getByText('Uploading…')).toBeHidden();

  await page.getByRole('button', { name: /^5\. / }).click();
  await page.getByRole('button', { name: 'Move up: Question 5' }).evaluate((up: HTMLElement) => {
    const [later, TYPING_PAUSE_MS] = [setTimeout, 300];
    Object.assign(window, {
      setTimeout: (work: () => void, wait: number) =>
        later(() => {
          work();
          if (wait !== TYPING_PAUSE_MS) return;
          window.setTimeout = later;
          up.click();
        }, wait),
    });
  });
  await page.getByRole('textbox', { name: 'Model answer' }).fill('수영을 한다.');
  await expect(page.getByRole('button', { name: /^4\. 주말/ })).toBeVisible();

  await page.getByRole('button', { name: 'Save and continue' }).click();
  await expect(page.getByText('Learners take version 2.')).toBeVisible();
  const [short, essay] = sections[2].questions;
  expect((await school.api(`GET /admin/practice-exams/${id}`)).sections).toMatchObject([
    { name: 'Nghe', audioId: expect.stringMatching(/^\w{24}$/) },
    {},
    { questions: [{ id: essay.id, modelAnswer: '수영을 한다.' }, { id: short.id }] },
  ]);
});
