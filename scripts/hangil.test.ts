import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import manifest from '../package.json';
import { installation } from './testing/installation';

const COMMANDS = [
  'start',
  'demo',
  'seed',
  'create-admin',
  'import',
  'reset-database',
  'backup',
  'restore',
];
const read = (file: string) => readFileSync(new URL(`../${file}`, import.meta.url), 'utf8');

describe('hangil', () => {
  it.each(COMMANDS)('%s is an npm script, with --help that touches nothing', async (name) => {
    expect(manifest.scripts).toHaveProperty(name, expect.stringContaining(`hangil.js ${name}`));
    const school = installation();
    const { status, stdout } = await school.run([name, '--help']);
    expect([status, stdout]).toEqual([0, expect.stringContaining(`Usage: hangil ${name}`)]);
    expect(readdirSync(school.directory)).toEqual([]);
  });

  it.each([
    ['sead', 'unknown command'],
    ['reset-database --force', 'unknown option'],
    ['create-admin', 'missing required argument'],
    ['restore', 'There is none in'],
    ['bench rates --seconds 1', 'need a checkout'],
  ])('refuses "%s"', async (line, fault) => {
    const result = await installation().run(line.split(' '));
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(fault) });
  });

  it('has every variable in .env.example and in the manual', () => {
    const names = read('api/src/config.ts').match(/(?<=^ {2})[A-Z_]+(?=:)/gm)!;
    expect(names).toContain('PORT');
    expect(
      read('.env.example')
        .match(/(?<=^# )[A-Z_]+(?==)/gm)!
        .sort(),
    ).toEqual([...names, 'MONGO_PASSWORD'].toSorted());
    expect(
      names.filter((name) => !read('docs/configuration.md').includes(`| \`${name}\``)),
    ).toEqual([]);
  });
});
