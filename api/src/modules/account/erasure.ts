import { inTransaction } from '../../platform/database/transaction';
import { eraseAuditDetails } from '../audit/service';
import { eraseEnrolments } from '../classrooms/service';
import { eraseCourseHistory } from '../courses/service';
import { eraseExamHistory } from '../exams/service';
import { removeMedia } from '../media/service';
import { eraseNotifications } from '../members/notification-service';
import { eraseReview } from '../reviews/service';
import { anonymiseMember } from '../sidewalk/service';
import { eraseStudyHistory } from '../study/service';
import { removeUser, type UserRow } from '../users/service';

/** Orders, payments and periods stay, as the record of what was sold. */
export function eraseAccount(user: UserRow): Promise<void> {
  const { _id, avatarId } = user;
  return inTransaction(async () => {
    await removeUser(user);
    await eraseStudyHistory(_id);
    await eraseExamHistory(_id);
    await eraseCourseHistory(_id);
    await eraseEnrolments(user);
    await anonymiseMember(_id);
    await eraseNotifications(_id);
    await eraseReview(_id);
    await eraseAuditDetails(_id.toString(), user);
    // Last, since files are outside the transaction.
    if (avatarId) await removeMedia(avatarId);
  });
}
