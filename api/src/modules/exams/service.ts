import type { Id } from '../../platform/database/model';
import { Attempt } from './attempt-model';
import { Miss } from './miss-model';
import { Report } from './report-model';

export { submit, submitOverdue } from './submission';
export { paperOf } from './versions';

export async function eraseExamHistory(userId: Id): Promise<void> {
  await Attempt.deleteMany({ userId });
  await Miss.deleteMany({ userId });
  await Report.deleteMany({ userId });
}
