import { expect } from '@playwright/test';
import { enterCode, field, fillRegistration, logIn, submit } from './support/accounts';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { newEmail, PASSWORD } from './support/school';
import { button } from './support/study';

test('a visitor is told each mistake in the form, and reads the terms without losing it', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('/register');
  await expect(page.getByRole('radio', { name: 'Korean' })).toBeChecked();
  for (const [password, strength] of [
    ['Abcdefgh1!xyz', 'Very strong'],
    ['Abcdef1!', 'Strong'],
    ['Abcdefgh', 'Medium'],
    ['abc', 'Weak'],
  ]) {
    await field(page, 'Password').fill(password);
    await expect(page.getByRole('status')).toHaveText(strength);
  }
  await field(page, 'Email').fill('linh@');
  await submit(page, 'Register');
  await expect(page.getByRole('alert')).toHaveText([
    'Invalid email',
    'Please meet all password requirements',
    'Passwords do not match',
    'Please accept the terms to continue.',
  ]);
  await expectAccessible(page);

  await button(page, 'Terms of service').click();
  await expect(page.getByRole('dialog')).toContainText('does not renew by itself');
  await button(page, 'Privacy policy').click();
  await expect(page.getByRole('dialog')).toContainText('within 72 hours');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Terms of service' })).toBeVisible();
  await button(page, 'Close dialog').click();
  await expect(field(page, 'Email')).toHaveValue('linh@');
});

test('registering survives going back, a reload and a wrong code', async ({ page, school }) => {
  const email = newEmail();
  await page.goto('/register');
  await fillRegistration(page, email);
  await expect(page.getByText(`We sent a 6-digit code to ${email}`)).toBeVisible();
  await expect(button(page, /^Resend in/)).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'Back').click();
  await expect(field(page, 'Password')).toHaveValue(PASSWORD);
  await page.getByRole('radio', { name: 'English' }).check();
  await submit(page, 'Register');
  await expect(field(page, 'Verification code')).toBeFocused();
  await page.reload();

  const { code } = await school.mailbox.next(email);
  await enterCode(page, '12');
  await expect(field(page, 'Verification code')).toHaveAccessibleDescription(
    'Please enter a 6-digit OTP code.',
  );
  await enterCode(page, code === '000000' ? '000001' : '000000');
  await expect(field(page, 'Verification code')).toHaveAccessibleDescription(
    'Invalid or expired verification code',
  );
  await page.getByRole('checkbox', { name: 'Keep me signed in' }).check();
  const verifying = page.waitForRequest('**/auth/verify-registration-otp');
  await enterCode(page, ` ${code.slice(0, 3)} ${code.slice(3)}`);
  expect((await verifying).postDataJSON()).toMatchObject({ remember: true });
  await expect(page.getByText('Your free trial runs until')).toBeVisible();

  const stored = await page.evaluate(() => JSON.parse(localStorage.user));
  expect(Object.keys(stored).sort()).toEqual(['email', 'id', 'name', 'role', 'subscription']);
  expect(stored.subscription).toMatchObject({ status: 'trial', languages: ['en'] });
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(PASSWORD);
});

test('an address that has an account is marked in the form', async ({ page, school }) => {
  await page.goto('/register');
  await fillRegistration(page, (await school.account('student')).user.email);
  await expect(field(page, 'Email')).toHaveAccessibleDescription('User already verified');
});

test('someone locked out resets their password and logs in', async ({ page, school }) => {
  const { email } = (await school.account('student')).user;
  await page.goto('/login');
  await logIn(page, email, 'wrong');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(
    'Login failed. Please check your email and password.',
  );
  await expectAccessible(page);
  for (let attempt = 0; attempt < 4; attempt++)
    await school.api('POST /auth/login', { email, password: 'wrong' }).catch(() => undefined);
  await logIn(page, email);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Too many failed attempts');

  await page.goto('/verify-otp');
  await expect(
    page.getByText('Email not found. Please go back to the forgot password page.'),
  ).toBeVisible();
  await page.getByRole('link', { name: 'Ask for a new code' }).click();
  await field(page, 'Email').fill(newEmail());
  await submit(page, 'Send code');
  await expect(field(page, 'Email')).toHaveAccessibleDescription(
    'Email does not exist in the system',
  );
  await field(page, 'Email').fill(email);
  await submit(page, 'Send code');
  await enterCode(page, (await school.mailbox.next(email)).code);
  await field(page, 'New password').fill('Another-one2');
  await field(page, 'Confirm password').fill('Another-one2');
  await expectAccessible(page);
  await submit(page, 'Save password');
  await page.getByRole('main').getByRole('link', { name: 'Log in' }).click();
  await logIn(page, email, 'Another-one2');
  await expect(page.getByRole('heading', { name: /^Hello/ })).toBeVisible();
});

test('an invitee who lost the link resets their password, and must accept the terms', async ({
  page,
  school,
}) => {
  const [{ token }, email] = [await school.account('admin'), newEmail()];
  const file = { name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(`Email\n${email}`) };
  await page.request.post('/api/admin/imports/roster', {
    headers: { Authorization: `Bearer ${token}` },
    multipart: { file },
    failOnStatusCode: true,
  });
  await school.mailbox.next(email);

  await page.goto('/forgot-password');
  await field(page, 'Email').fill(email);
  await submit(page, 'Send code');
  await enterCode(page, (await school.mailbox.next(email)).code);
  for (const label of ['New password', 'Confirm password']) await field(page, label).fill(PASSWORD);
  await submit(page, 'Save password');
  const terms = page.getByRole('checkbox', { name: /I accept/ });
  await expect(terms).toHaveAccessibleDescription('Please accept the terms to continue.');
  await expectAccessible(page);
  await terms.check();
  await submit(page, 'Save password');
  await expect(page.getByRole('main').getByRole('link', { name: 'Log in' })).toBeVisible();

  const session = await school.api('POST /auth/login', { email, password: PASSWORD });
  const { profile } = await school.api('GET /profile/export', undefined, session.token);
  expect(profile.consent).toHaveProperty('termsVersion');
});

test('a failed check keeps the login, and a login ended elsewhere leads to the login page', async ({
  page,
  school,
}) => {
  const session = await school.learner();
  await signIn(page, session);
  await page.route('**/api/auth/user-info', (route) => route.abort());
  await page.goto('/vocabulary-groups');
  await expect(button(page, /^Account of/)).toBeVisible();
  await page.unrouteAll();

  await school.api('POST /auth/logout', undefined, session.token);
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect(page).toHaveURL('/login?next=%2Fvocabulary-groups');
  await expect(page.getByRole('alert')).toHaveText(
    'Your session has expired. Please log in again.',
  );
  expect(await page.evaluate(() => [localStorage.token, localStorage.user])).toEqual([
    undefined,
    undefined,
  ]);
  await logIn(page, session.user.email);
  await expect(page).toHaveURL('/vocabulary-groups');
});

test('each role is offered its own way into the console', async ({ page, school }) => {
  const menu = page.getByRole('navigation', { name: 'Main menu' }).getByRole('link');
  for (const [role, last] of [
    ['admin', 'Admin'],
    ['teacher', 'Teaching'],
    ['student', 'Sidewalk'],
  ]) {
    await signIn(page, await school.account(role));
    await page.goto('/');
    await expect(menu.last()).toHaveText(last);
  }
  await page.goto('/managerment/users');
  await expect(page).toHaveURL('/profile?tab=payment-management');
});
