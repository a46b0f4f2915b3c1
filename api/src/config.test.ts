import path from 'node:path';
import express from 'express';
import { expect, test } from 'vitest';
import { readConfig } from './config';
import { OperatorError } from './platform/operator-error';

test('unset and empty variables give the safe defaults', () => {
  expect(readConfig({ PORT: '', SMTP_URL: ' ', UNRELATED: 'x' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    dataDir: path.resolve('data'),
    mongodbUri: undefined,
    smtpUrl: undefined,
    trustProxy: 0,
    allowDatabaseReset: false,
  });
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['HOST', 'my host'],
  ['BACKUP_KEEP', '0.5'],
  ['PUBLIC_URL', 'ftp://files.test'],
  ['MOMO_API_URL', 'https://momo.test/v2/gateway/api'],
  ['STRIPE_API_URL', 'stripe.test'],
  ['MONGODB_URI', 'postgres://user:hunter2@db'],
  ['SMTP_URL', 'user:hunter2@mail.test'],
  ['SMTP_URL', 'smtp://100%:hunter2@mail.test'],
  ['MAIL_FROM', 'a@b.test\nBcc: c@d.test'],
  ['ADMIN_EMAIL', 'root'],
  ['ADMIN_PASSWORD', 'hunter2'],
  ['TRUST_PROXY', 'everyone'],
  ['TRUST_PROXY', '10.0.0.0/99'],
  ['TRUST_PROXY', '0.0.0.0/0'],
  ['ALLOW_DATABASE_RESET', 'maybe'],
  ['LOG_LEVEL', 'loud'],
])('%s=%j gets one sentence that says what to do, without the value', (name, value) => {
  const read = () => readConfig({ [name]: value });
  expect(read).toThrow(OperatorError);
  expect(read).toThrow(new RegExp(`^${name} is not valid: set it to .{10,}, or unset it\\.$`));
  expect(read).not.toThrow(value);
});

test.each([
  ['2', 2],
  ['true', 1],
  ['false', 0],
  ['loopback, 10.0.0.0/8,::1', ['loopback', '10.0.0.0/8', '::1']],
])('TRUST_PROXY=%s is %j, which Express takes', (value, expected) => {
  const { trustProxy } = readConfig({ TRUST_PROXY: value });
  expect(express().set('trust proxy', trustProxy).get('trust proxy')).toEqual(expected);
});
