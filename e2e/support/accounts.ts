import type { Page } from '@playwright/test';
import { PASSWORD } from './school';

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const submit = (page: Page, name: string) =>
  page.getByRole('main').getByRole('button', { name, exact: true }).click();

export async function logIn(page: Page, email: string, password = PASSWORD) {
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(password);
  await submit(page, 'Log in');
}

export async function fillRegistration(page: Page, email: string) {
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(PASSWORD);
  await field(page, 'Confirm password').fill(PASSWORD);
  await page.getByRole('checkbox', { name: /I accept/ }).check();
  await submit(page, 'Register');
}

export async function enterCode(page: Page, code: string) {
  await field(page, 'Verification code').fill(code);
  await submit(page, 'Verify');
}
