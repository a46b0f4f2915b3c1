import type { Client } from '@hangil/shared/http/client';
import { after, DAY } from '@hangil/api/platform/clock';
import { clientOf } from '../rig/clients';
import { addExam, keyOf } from '../school/content';
import { enrolment } from '../school/enrol';
import { runJob } from '../school/jobs';
import { addModelLearners, type Learner, type Life } from '../school/model-learners';
import { openSchool, type School } from '../school/school';
import { ObjectId } from 'mongodb';
import * as z from 'zod';

const ANSWERS_EACH = 40;
/** Learners' last visits are spread over this many days. */
const DAYS = 60;

export interface GrownSchool extends Omit<School, 'save'> {
  learners: Learner[];
  classCode: string;
}

async function sitWholeExam(api: Client, examId: string): Promise<void> {
  const { id, questions } = await api('POST /practice-tests/{id}/attempts', {
    params: { id: examId },
  });
  for (const [at, { id: questionId }] of questions.entries()) {
    const body = { value: keyOf(at % 5 === 4 ? at + 1 : at) };
    await api('PUT /attempts/{id}/answers/{questionId}', { params: { id, questionId }, body });
  }
  await api('POST /attempts/{id}/submit', { params: { id } });
}

/** Three models in ten have sat an exam, and the one who posts gets a like and a comment. */
const lifeIn =
  ({ admin }: School, pastExamId: string): Life =>
  async (api, at) => {
    if (at % 3 === 1) await sitWholeExam(api, pastExamId);
    if (at > 0) return;
    for (const { id } of (await api('GET /posts')).items) {
      await admin('PUT /posts/{id}/like', { params: { id }, body: { liked: true } });
      await admin('POST /posts/{id}/comments', {
        params: { id },
        body: { body: '은/는 nêu chủ đề.' },
      });
    }
  };

/** Returns its code. */
async function addClass({ save, group, database }: School): Promise<string> {
  const classId = await save('classes', { name: 'Evening class' });
  await save('assignments', {
    classId,
    kind: 'vocabulary',
    contentId: group.id,
    dueAt: after(new Date(), DAY),
  });
  const stored = await database.collection('classes').findOne({ _id: new ObjectId(classId) });
  return z.object({ code: z.string() }).parse(stored).code;
}

export async function growSchool(name: string, count: number): Promise<GrownSchool> {
  const school = await openSchool({ name });
  const life = lifeIn(school, await addExam(school.save, 'A past paper'));
  const enrol = await enrolment(school, await addModelLearners(school, ANSWERS_EACH, life), DAYS);
  const learners = await enrol(count);
  await runJob(school, 'rankings');
  // Jobs are run by hand here, so that the profiler lays none of their queries at a request's door.
  for (const { _id } of await school.database.collection('schedules').find().toArray())
    await school.save(`cron/${_id.toHexString()}`, { enabled: false });
  const classCode = await addClass(school);
  // A school of this size is not served by the process that seeded it, whose peak would count.
  const server = await school.startServer(`${name}-restarted`);
  await school.server.stop();
  return { ...school, server, admin: clientOf(server.url, school.owner), learners, classCode };
}
