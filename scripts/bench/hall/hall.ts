import type { Part } from '../options';
import { percentile, printTable, progress, verdict, whole } from '../report';
import { clientOf } from '../rig/clients';
import { profiled } from '../rig/profile';
import { enrolment } from '../school/enrol';
import { addModelLearners } from '../school/model-learners';
import { openSchool } from '../school/school';
import { auditSitting, spreadOf } from './audit';
import { sitExam, type Sitting, STAGES } from './sitting';

const TARGET_MS = 300;

export const hall: Part = async ({ seconds = 120, learners: count = 2000, profile }) => {
  const school = await openSchool();
  const { server, database, examId } = school;
  const enrol = await enrolment(school, await addModelLearners(school, 4));
  const learners = await enrol(count);

  progress(`Answering for ${seconds} seconds`);
  const sit = (): Promise<Sitting> =>
    sitExam(examId, learners, seconds, (learner, call) => call(clientOf(server.url, learner)));
  const sitting = await (profile ? profiled(server, 'hall', sit) : sit());
  const { times, failures } = sitting;
  printTable(
    ['Request', 'Count', 'Median ms', 'p95 ms', 'Slowest ms', 'Errors', 'Target', 'Result'],
    STAGES.map((stage) => {
      const errors = failures.filter((failure) => failure.stage === stage).length;
      const met = errors === 0 && percentile(times[stage], 0.95) < TARGET_MS;
      return [
        stage,
        ...spreadOf(times[stage]),
        whole(errors),
        `p95 under ${TARGET_MS}`,
        verdict(met),
      ];
    }),
  );

  const { answers, lost, misscored, extraAttempts } = await auditSitting(database, examId, sitting);
  console.log(
    `Of ${whole(answers)} acknowledged answers, ${whole(lost)} lost. Wrong or missing scores: ${whole(misscored)}. Extra attempts: ${whole(extraAttempts)}. Peak memory: ${whole((await server.usage()).peakMegabytes)} MB.`,
  );
  if (failures[0])
    throw new Error(`${failures.length} requests failed`, { cause: failures[0].error });
  if (lost + misscored + extraAttempts > 0)
    throw new Error('The stored attempts are not as acknowledged');
};
