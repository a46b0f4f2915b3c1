import { posix } from 'node:path';
import type { SheetRow } from '../sheet';
import type { Archive } from './archive';
import { parseAddress } from './merged-cells';

interface Link {
  id: string;
  type: string;
  part: string;
  /** As it is written, for a link that leaves the file. */
  target: string;
}

/** The parts that a part refers to. The empty name stands for the package. */
export async function readLinks(archive: Archive, from: string): Promise<Link[]> {
  const folder = posix.dirname(from);
  const links: Link[] = [];
  await archive.visit(posix.join(folder, '_rels', `${posix.basename(from)}.rels`), {
    open(_name, { Id: id, Type: type, Target: target }) {
      if (!id || !type || !target) return;
      const part = posix.resolve('/', folder, target).slice(1).toLowerCase();
      links.push({ id, type: posix.basename(type), part, target });
    },
  });
  return links;
}

export const partOfType = (links: Link[], type: string): string =>
  links.find((link) => link.type === type)?.part ?? '';

/** Notes on each row where its cells send mail. `linked` has each cell's address and link id. */
export function applyMailLinks(rows: SheetRow[], linked: [string, string][], links: Link[]): void {
  const targetOf = new Map(links.map(({ id, target }) => [id, target]));
  const rowAt = new Map(rows.map((row) => [row.line, row]));
  for (const [address, id] of linked) {
    const [place, target] = [parseAddress(address), targetOf.get(id)];
    const row = place && rowAt.get(place.line);
    if (row && target && /^mailto:/i.test(target)) (row.links ??= {})[place.column] = target;
  }
}
