import type { Id } from '../../platform/database/model';
import type { Span } from '../../platform/database/span';
import { User } from './model';

export const signUpsIn = (span: Span): Promise<number> =>
  User.countDocuments({ role: 'student', createdAt: span }).exec();

export const staffIds = (): Promise<Id[]> =>
  User.distinct('_id', { role: { $ne: 'student' } }).exec();

export const studentsAmong = (ids: readonly Id[]): Promise<Id[]> =>
  User.distinct('_id', { _id: { $in: ids }, role: 'student' }).exec();
