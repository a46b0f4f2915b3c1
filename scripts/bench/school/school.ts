import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import {
  addressOf as databaseAddress,
  filesIn,
} from '@hangil/api/platform/database/embedded/files';
import type { Client } from '@hangil/shared/http/client';
import { generatePassword } from '@hangil/shared/users/password';
import { type Db, MongoClient } from 'mongodb';
import { SETTINGS } from '../../sandbox/accounts';
import { progress } from '../report';
import { afterwards, scratchFolder } from '../rig/clean-up';
import { addressOf, clientOf, saveRecord, type Visitor } from '../rig/clients';
import { type ServerProcess, startHangil } from '../rig/server-process';
import { addExam, addGroup, type Group, type Save } from './content';

export interface School {
  server: ServerProcess;
  /** Starts one more process on the same data. */
  startServer: (name: string) => Promise<ServerProcess>;
  folder: string;
  secret: string;
  uri: string;
  database: Db;
  owner: Visitor;
  admin: Client;
  save: Save;
  group: Group;
  examId: string;
}

async function embeddedUri(dataDir: string): Promise<string> {
  const { port, password } = filesIn(path.join(dataDir, 'database'));
  return databaseAddress(Number(await readFile(port, 'utf8')), await readFile(password, 'utf8'));
}

/** A new school with the starter content, a paid group, a paid exam and a bank account. */
export async function openSchool({
  name: firstName = 'api',
  outsideUri,
}: { name?: string; outsideUri?: string } = {}): Promise<School> {
  progress('Opening a school');
  const folder = await scratchFolder();
  const secret = randomBytes(32).toString('hex');
  const credentials = { email: 'owner@example.com', password: generatePassword() };
  const startServer: School['startServer'] = (name) =>
    startHangil({
      name,
      folder,
      environment: {
        PORT: '0',
        TRUST_PROXY: '1',
        DATA_DIR: path.join(folder, outsideUri ? name : 'data'),
        MONGODB_URI: outsideUri ?? '',
        APP_SECRET: secret,
        ADMIN_EMAIL: credentials.email,
        ADMIN_PASSWORD: credentials.password,
      },
    });
  const server = await startServer(firstName);
  const uri = outsideUri ?? (await embeddedUri(path.join(folder, 'data')));
  const connection = await MongoClient.connect(uri);
  afterwards(() => connection.close());

  const address = addressOf(0);
  const { token } = await clientOf(server.url, { address })('POST /auth/login', {
    body: credentials,
  });
  const owner = { token, address };
  const admin = clientOf(server.url, owner);
  const save: Save = (place, fields) => saveRecord(server.url, owner, place, fields);
  await admin('PUT /system-settings/{key}', {
    params: { key: 'bank_account' },
    body: { value: SETTINGS.bank_account },
  });
  const group = await addGroup(save, 'Fifty words');
  const examId = await addExam(save, 'The hall');
  const database = connection.db();
  return { server, startServer, folder, secret, uri, database, owner, admin, save, group, examId };
}
