import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';

export const ROOT = path.join(import.meta.dirname, '../../..');
export const RESULTS = path.join(ROOT, 'bench-results');

const steps: (() => Promise<unknown>)[] = [];
let cleaning: Promise<void> = Promise.resolve();

/** Runs when the part ends or is interrupted, latest first. */
export const afterwards = (step: () => Promise<unknown>): void => void steps.push(step);

export function cleanUp(): Promise<void> {
  cleaning = cleaning.then(async () => {
    for (let step = steps.pop(); step; step = steps.pop()) await step().catch(console.error);
  });
  return cleaning;
}

/** Inside the checkout, because the system's temporary folder may be in memory. */
export async function scratchFolder(): Promise<string> {
  await mkdir(RESULTS, { recursive: true });
  const folder = await mkdtemp(path.join(RESULTS, 'data-'));
  afterwards(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
