import { setTimeout as delay } from 'node:timers/promises';
import { SECOND } from '@hangil/api/platform/clock';
import { RequestError } from '@hangil/shared/http/request-error';
import { generatePassword } from '@hangil/shared/users/password';
import sharp from 'sharp';
import { addressOf, clientOf } from '../rig/clients';
import { inTurns, numbers, pick } from '../rig/in-turns';
import { until } from '../rig/until';
import type { Finding, Site } from './site';

/** Tries a minute from one address at the routes that sign in. */
const SENSITIVE_LIMIT = 600;
const STRANGER = { address: addressOf(100_000) };

const statusOf = (request: Promise<unknown>): Promise<number> =>
  request.then(
    () => 200,
    (error: unknown) => (error instanceof RequestError ? error.status : Promise.reject(error)),
  );

async function logins({ school, servers: [one, other] }: Site): Promise<Finding> {
  const body = { email: 'traveller@example.com', password: generatePassword() };
  await school.save('users', { ...body, role: 'student' });
  const { token } = await clientOf(one.url, STRANGER)('POST /auth/login', { body });
  const [here, there] = [
    clientOf(one.url, { ...STRANGER, token }),
    clientOf(other.url, { ...STRANGER, token }),
  ];
  const before = await statusOf(there('GET /auth/user-info'));
  await here('POST /auth/logout');
  const after = await statusOf(there('GET /auth/user-info'));
  return {
    check: 'Logins are shared',
    seen: `${before} on the other process, ${after} after logout`,
    holds: before === 200 && after === 401,
  };
}

async function limits({ servers }: Site): Promise<Finding> {
  const [visitor, tries] = [{ address: addressOf(100_001) }, SENSITIVE_LIMIT + 20];
  const statuses = await inTurns(numbers(tries), 4, (at) =>
    statusOf(
      clientOf(pick(servers, at).url, visitor)('POST /auth/login', {
        body: { email: '', password: '' },
      }),
    ),
  );
  const heard = statuses.filter((status) => status !== 429).length;
  return {
    check: 'The sign-in limit is shared',
    seen: `${heard} of ${tries} tries heard by the two`,
    holds: heard === SENSITIVE_LIMIT,
  };
}

async function media({ school, servers }: Site): Promise<Finding> {
  const picture = await sharp({
    create: { width: 64, height: 64, channels: 3, background: 'teal' },
  })
    .png()
    .toBuffer();
  const { url } = await school.admin('POST /admin/media', {
    file: new File([picture], 'teal.png'),
  });
  const response = await fetch(servers[1].url + url);
  const width = response.ok ? (await sharp(await response.arrayBuffer()).metadata()).width : 0;
  return {
    check: 'Media is shared',
    seen: `${response.status} on the other process, ${width} pixels wide`,
    holds: width === 64,
  };
}

async function settings({ school, servers }: Site): Promise<Finding> {
  const there = clientOf(servers[1].url, STRANGER);
  async function timeToFollow(value: boolean, status: number): Promise<number> {
    await school.admin('PUT /system-settings/{key}', {
      params: { key: 'maintenance_mode' },
      body: { value },
    });
    const began = performance.now();
    await until('the setting', async () => (await statusOf(there('GET /topics'))) === status);
    return performance.now() - began;
  }
  const slowest = Math.max(await timeToFollow(true, 503), await timeToFollow(false, 200));
  return {
    check: 'Settings are shared',
    seen: `the other process followed in ${Math.round(slowest)} ms`,
    holds: slowest < 2 * SECOND,
  };
}

async function content({ school: { group, save }, servers, learners }: Site): Promise<Finding> {
  const there = clientOf(servers[1].url, pick(learners, 0));
  const open = (): Promise<number> =>
    statusOf(there('GET /vocabulary-groups/{id}', { params: { id: group.id } }));
  const before = await open();
  await save(`vocabulary-groups/${group.id}`, { status: 'draft' });
  const after = await open();
  await save(`vocabulary-groups/${group.id}`, { status: 'published' });
  return {
    check: 'No cache outlives its content',
    seen: `${before} on the other process, ${after} once withdrawn`,
    holds: before === 200 && after === 404,
  };
}

/** Both processes look for due jobs in the same second, so they race for it. */
async function jobs({ school: { database } }: Site): Promise<Finding> {
  const ofJob = { job: 'provider-look-back' };
  const since = { ...ofJob, startedAt: { $gte: new Date() } };
  const runs = database.collection('jobruns');
  await until('the schedule', () =>
    database.collection('schedules').findOneAndUpdate(ofJob, { $set: { nextRunAt: new Date() } }),
  );
  await until('the job', () => runs.findOne({ ...since, status: 'succeeded' }));
  await delay(2 * SECOND);
  const count = await runs.countDocuments(since);
  return { check: 'A due job runs once', seen: `runs: ${count}`, holds: count === 1 };
}

export const sharing = (site: Site): Promise<Finding[]> =>
  inTurns([logins, limits, media, settings, content, jobs], 1, (check) => check(site));
