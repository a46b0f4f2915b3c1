// Loaded into a measured process before its own code. It is idle until asked, and plain JavaScript
// so that the process needs no loader.
import { Session } from 'node:inspector/promises';
import { isMainThread } from 'node:worker_threads';

const session = new Session();

/** @type {Record<string, () => Promise<unknown>>} */
const ANSWERS = {
  async usage() {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    return { cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMegabytes: maxRSS / 1024 };
  },
  async startProfile() {
    session.connect();
    await session.post('Profiler.enable');
    return session.post('Profiler.start');
  },
  async stopProfile() {
    const { profile } = await session.post('Profiler.stop');
    session.disconnect();
    return profile;
  },
};

if (isMainThread) {
  process.on('message', (question) => {
    const answer = typeof question === 'string' ? ANSWERS[question] : undefined;
    void answer?.().then((reply) => process.send?.(reply ?? {}));
  });
  // A benchmark that is killed leaves no server behind.
  process.on('disconnect', () => process.kill(process.pid));
}
