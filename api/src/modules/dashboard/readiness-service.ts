import type { Readiness } from '@hangil/shared/dashboard/contract';
import type { Context } from '../../platform/context';
import { takesMoney } from '../billing/service';
import { hasOwnCourse } from '../courses/service';
import { hasOwnExam } from '../exams/catalogue-service';
import { grammarGroups } from '../grammar/service';
import { failingJobs } from '../jobs/service';
import { mailStatus } from '../settings/mail-service';
import { schoolName } from '../settings/service';
import { vocabularyGroups } from '../vocabulary/group-service';

const STARTER_NAME = 'Hangil';

export async function readinessOf(ctx: Context): Promise<Readiness> {
  const { source, failing } = await mailStatus(ctx);
  const own = await Promise.all([
    vocabularyGroups.hasOwn(),
    grammarGroups.hasOwn(),
    hasOwnCourse(),
    hasOwnExam(),
  ]);
  return {
    done: {
      name: (await schoolName(ctx)) !== STARTER_NAME,
      mail: source !== 'none',
      bank: await takesMoney(ctx),
      content: own.includes(true),
    },
    mail: source === 'none' ? 'unset' : failing ? 'failing' : 'sent',
    failingJobs: await failingJobs(),
  };
}
