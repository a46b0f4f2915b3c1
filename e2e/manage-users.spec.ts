import { expect } from '@playwright/test';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { newEmail, PASSWORD } from './support/school';

test('an admin adds a teacher with a generated password, renames and deletes them', async ({
  page,
  context,
  school,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await signIn(page, await school.account('admin'));
  const email = newEmail();

  await page.goto('/managerment?lng=en');
  await expect(page.getByRole('link', { name: /^Learners \d/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Add user' }).click();
  await page.getByLabel('Email').fill(email);
  await expect(page.getByLabel('Role').getByRole('option')).toHaveText(['Student', 'Teacher']);
  await page.getByLabel('Role').selectOption('Teacher');
  await page.getByRole('button', { name: 'Generate password' }).click();
  await page.getByRole('button', { name: 'Copy' }).click();
  await expect(page.getByRole('alert')).toContainText('Password copied');
  const password = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page.getByRole('textbox', { name: 'Password' })).toHaveValue(password);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();

  await page.getByRole('link', { name: 'Edit details' }).click();
  await page.getByLabel('Full name').fill('Đặng Thu Hương');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('alert')).toHaveText('Saved “Đặng Thu Hương”.');
  // The password field was left empty, so the generated one still works.
  const { user } = await school.api('POST /auth/login', { email, password });
  expect(user).toMatchObject({ role: 'teacher', fullName: 'Đặng Thu Hương' });

  await page.getByRole('main').getByRole('link', { name: 'Users' }).click();
  await page.getByRole('searchbox').fill('dang thu huong');
  await expect(page.getByRole('rowheader')).toHaveText([`Đặng Thu Hương${email}`]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Delete Đặng Thu Hương' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Close dialog' }).click();
  await page.getByRole('button', { name: 'Delete Đặng Thu Hương' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('heading', { name: 'Nothing matches' })).toBeVisible();
  await page.getByRole('button', { name: 'Clear search and filters' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await expect(page.getByRole('rowheader').first()).toBeVisible();
  await expect(page.getByRole('link', { name: email })).toBeHidden();
});

test('a learner from a roster accepts the invitation, and is then suspended', async ({
  page,
  school,
}) => {
  const [admin, email] = [await school.account('admin'), newEmail()];
  await signIn(page, admin);
  await page.goto('/managerment/import-roster?lng=en');
  await page
    .getByRole('textbox', { name: 'Pasted text' })
    .fill(`STT\tHọ\tTên\tSĐT\tEmail\n1\tLê Thị\tBình\t912345678\t${email}\n2\tVõ\tEm\t\t`);
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.getByText('“Võ Em” has no email address.')).toBeVisible();
  await page.getByLabel('Language of the invitation').selectOption('en');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Import 1 person' }).click();

  const [link] = /http\S+/.exec((await school.mailbox.next(email)).text);
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'Welcome, Lê Thị Bình!' })).toBeVisible();
  for (const field of await page.locator('input[type=password]').all()) await field.fill(PASSWORD);
  await page.getByRole('checkbox', { name: /I accept/ }).check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Start learning' }).click();
  await page.waitForFunction((own) => localStorage.getItem('user')?.includes(own), email);
  await expect(page).toHaveURL('/');

  await signIn(page, admin);
  await page.goto('/managerment/users');
  await page.getByRole('link', { name: email }).click();
  await expect(page.getByRole('list', { name: 'Plan' })).toContainText('Trial');
  await page.getByRole('button', { name: 'Suspend' }).click();
  await page.getByLabel('Reason').fill('Left the school');
  await page.getByRole('dialog').getByRole('button', { name: 'Suspend' }).click();
  await expect(page.getByRole('note')).toContainText('Left the school');
  await expectAccessible(page);
  await expect(school.api('POST /auth/login', { email, password: PASSWORD })).rejects.toThrow(
    /account_suspended/,
  );
});

test('a refused form marks the field and keeps what was typed, in any language', async ({
  page,
  school,
}) => {
  const session = await school.account('admin');
  await signIn(page, session);
  await page.goto('/managerment/users/create?lng=en');

  await page.getByLabel('Email').fill('not an address');
  await page.getByLabel('Full name').fill('Kim %{name} $&');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription('Invalid email');
  await expect(page.getByLabel(/^Password/)).toHaveAccessibleDescription(/This field is required/);

  await page.getByLabel('Email').fill(session.user.email);
  await page.getByLabel(/^Password/).fill(PASSWORD);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription(
    'This email already has an account.',
  );
  await expect(page.getByLabel('Email')).toBeFocused();
  await expectAccessible(page);

  // The question opens a moment after the click, and would swallow the next one.
  await Promise.all([
    page.waitForEvent('dialog').then((question) => question.dismiss()),
    page.getByRole('link', { name: 'Overview' }).click(),
  ]);
  await page.getByRole('button', { name: 'Language: English' }).click();
  await page.getByRole('menuitem', { name: 'Tiếng Việt' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'vi');
  expect(await page.evaluate(() => localStorage.getItem('i18nextLng'))).toBe('vi');
  await page.getByLabel('Email').fill(newEmail());
  await page.getByRole('button', { name: 'Lưu' }).click();
  await expect(page.getByRole('alert')).toHaveText('Đã thêm “Kim %{name} $&”.');
});

test('an admin on a phone can look at another admin but not change them', async ({
  page,
  school,
}) => {
  const { user: colleague } = await school.account('admin');
  await signIn(page, await school.account('admin'));
  await page.setViewportSize(PHONE);
  await page.goto('/managerment?lng=en');
  await page.getByRole('button', { name: 'Open menu' }).click();
  await page.getByRole('button', { name: 'People' }).click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Users' }).click();
  await page.getByRole('button', { name: 'Filter and sort' }).click();
  await page.getByRole('combobox', { name: 'Role' }).selectOption('Admin');
  await expect(page.getByRole('listitem').filter({ hasText: 'Super admin' })).toBeHidden();
  await expect(page.getByRole('link', { name: colleague.email })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Delete/ })).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('link', { name: colleague.email }).click();
  await expect(page.getByRole('note')).toHaveText('Only a super admin can change this.');
  await expect(page.getByRole('button', { name: 'Suspend' })).toBeHidden();
  await page.goto(`/managerment/users/${colleague.id}`);
  await expect(page.getByRole('alert')).toHaveText('Only a super admin can change this.');
  await expect(page.getByLabel('Email')).toBeDisabled();
  await expect(page.getByRole('button', { name: 'Save' })).toBeHidden();
});

test('a failed list or deletion says so and signs nobody out', async ({ page, school }) => {
  const { user } = await school.account('student');
  await signIn(page, await school.account('admin'));
  const users = /\/api\/admin\/users/;
  await page.route(users, (route) => route.abort());
  await page.goto('/managerment/users?lng=en');
  await expect(
    page.getByRole('heading', { name: 'Failed to load the list of users' }),
  ).toBeVisible();
  await expectAccessible(page);

  await page.unroute(users);
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByRole('button', { name: `Delete ${user.email}` }).click();
  await page.route(users, (route) => route.abort());
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('alert')).toContainText(
    `Failed to delete “${user.email}”. Cannot connect`,
  );
  await expect(page.getByRole('link', { name: user.email })).toBeVisible();
});

test('a teacher sees content but not users, and logs out', async ({ page, school }) => {
  const session = await school.account('teacher');
  await signIn(page, session);
  await page.goto('/managerment/users?lng=en');
  await expect(page.getByRole('heading', { name: 'This page is not open to you' })).toBeVisible();
  const sections = page.getByRole('navigation').getByRole('button');
  await expect(sections).toHaveText(['Teaching', 'Teaching content', 'Exams', 'Sidewalk']);
  for (const section of await sections.all()) await section.click();
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText([
    'Overview',
    'Classes',
    'Marking',
    'Courses',
    'Vocabulary groups',
    'Words',
    'Grammar groups',
    'Grammar points',
    'Import words',
    'Import grammar',
    'Practice exams',
    'Exam blueprints',
    'Reported questions',
    'Import an exam',
    'Blog',
    'Topics',
    'Posts',
    'Comments',
    'Reported content',
  ]);

  await page.getByRole('button', { name: 'Log out' }).click();
  await expect(page).toHaveURL('/login');
  await signIn(page, session);
  await page.goto('/managerment/words');
  await expect(page).toHaveURL('/login?next=%2Fmanagerment%2Fwords');
  expect(await page.evaluate(() => localStorage.getItem('token'))).toBeNull();
});

test('visitors and students are sent to the learner site', async ({ page, school }) => {
  await page.goto('/managerment/users');
  await expect(page).toHaveURL('/login?next=%2Fmanagerment%2Fusers');

  await signIn(page, await school.account('student'));
  await page.goto('/managerment/users');
  await expect(page).toHaveURL('/profile?tab=payment-management');

  await signIn(page, await school.learner());
  await page.goto('/managerment');
  await expect(page).toHaveURL('/');
});
