import { type LoggedPerson, NOBODY } from '@hangil/shared/audit/contract';
import type { Resources } from '@hangil/shared/resources';
import { Types } from 'mongoose';
import { matching } from '../../platform/database/list';
import type { ResourceService } from '../../platform/resource-service';
import {
  type EntryRow,
  findEntry,
  idsIn,
  listEntries,
  readEntries,
  staffActors,
  withNames,
} from '../audit/log-service';
import { withinDays } from '../settings/list-service';
import { idsMatching, peopleOf } from '../users/service';
import { entryColumns } from './sheets';

type PersonOf = (id: string, keptName?: string | null) => LoggedPerson;

async function loggedPeople(ids: (string | null | undefined)[]): Promise<PersonOf> {
  const known = [...new Set(ids)].flatMap((id) => (id ? new Types.ObjectId(id) : []));
  const personOf = await peopleOf(known);
  return (id, keptName) => {
    const user = personOf(new Types.ObjectId(id));
    return { id, name: user?.name ?? keptName ?? '', deleted: !user };
  };
}

export async function listActors(): Promise<LoggedPerson[]> {
  const actors = await staffActors();
  const personOf = await loggedPeople(actors.map(({ _id }) => _id));
  return actors
    .map(({ _id, name }) => personOf(_id, name))
    .toSorted(
      (a, b) => Number(a.deleted) - Number(b.deleted) || a.name.localeCompare(b.name, 'vi'),
    );
}

/** By the record's name, a value in it, or the name of who made the change or whom it is about. */
async function bySearch(q: string): Promise<object> {
  const people = { $in: (await idsMatching(q)).map(String) };
  return { $or: [matching(q), { actorId: people }, { recordId: people }, { related: people }] };
}

export const auditLogResource: ResourceService<Resources['audit-log'], EntryRow> = {
  async list({ q, recordId, actorId, from, to, ...filter }, slice, ctx) {
    const conditions = [
      ...(q ? [await bySearch(q)] : []),
      ...(recordId ? [{ $or: [{ recordId }, { related: recordId }] }] : []),
    ];
    return listEntries(
      {
        ...filter,
        actorId: actorId === NOBODY ? null : actorId,
        at: await withinDays(ctx, { from, to }),
        ...(conditions.length > 0 && { $and: conditions }),
      },
      slice,
    );
  },
  find: findEntry,
  columns: entryColumns,
  async present(_ctx, rows) {
    const entries = await readEntries(rows);
    const personOf = await loggedPeople(
      entries.flatMap(({ actorId, subjectId, changes }) => [
        actorId,
        subjectId,
        ...idsIn(changes).map(([, id]) => id),
      ]),
    );
    return entries.map(({ actorId, actorName, subjectId, changes, ...entry }) => ({
      ...entry,
      actor: actorId ? personOf(actorId, actorName) : null,
      subject: subjectId ? personOf(subjectId) : null,
      changes: withNames(changes, (id) => personOf(id).name),
    }));
  },
};
