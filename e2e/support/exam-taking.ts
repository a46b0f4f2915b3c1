import { expect, type Page } from '@playwright/test';
import { signIn } from './fixtures';
import type { School } from './school';
import { button } from './study';

export const option = (page: Page, number: number) => page.getByRole('radio').nth(number - 1);
export const expectQuestion = (page: Page, number: number) =>
  expect(page.getByRole('heading', { name: `Question ${number}`, exact: true })).toBeVisible();
export const expectSaved = (page: Page) =>
  expect(page.getByRole('img', { name: 'All answers are saved' })).toBeVisible();

/** Starts an attempt for a new learner, as another device might have, and opens the exam. */
export async function sit(page: Page, school: School, fields: object = {}, mode = 'timed') {
  const [exam, learner] = await Promise.all([school.exam(fields), school.learner()]);
  const call = (route: string, body?: object) => school.api(route, body, learner.token);
  const attempt = await call(`POST /practice-tests/${exam.id}/attempts`, { mode });
  await signIn(page, learner);
  await page.goto(`/practice-tests/${exam.id}`);
  if (mode === 'practice') await page.getByRole('link', { name: 'Carry on practising' }).click();
  await expectQuestion(page, 1);
  return { attempt, call, stored: () => call(`GET /attempts/${attempt.id}`) };
}

export async function finishSection(page: Page) {
  await button(page, 'Finish section').first().click();
  await button(page, 'Finish').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export const removeVoices = (page: Page) =>
  page.addInitScript(() => Object.defineProperty(window, 'speechSynthesis', { value: undefined }));

/** Sends a file as the console does. */
export async function upload(school: School, path: string, file: File) {
  const body = new FormData();
  body.set('file', file);
  const headers = { Authorization: `Bearer ${(await school.account('admin')).token}` };
  const response = await fetch(`${school.url}/api${path}`, { method: 'POST', headers, body });
  const answer = await response.json();
  expect(response.ok, JSON.stringify(answer)).toBe(true);
  return answer;
}

/** A minute of silence. */
export function silence() {
  const file = Buffer.alloc(44 + 60 * 8000, 128);
  // WAVE, as PCM: one channel of eight bits, 8,000 times a second.
  file.write('RIFF....WAVEfmt ');
  file.write('1000000001000100401f0000401f00000100080064617461', 16, 'hex');
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(file.length - 44, 40);
  return new File([file], 'silence.wav');
}
