import { posix } from 'node:path';
import type { Archive } from './archive';

interface Link {
  id: string;
  type: string;
  part: string;
}

/** The parts that a part refers to. The empty name stands for the package. */
export async function readLinks(archive: Archive, from: string): Promise<Link[]> {
  const folder = posix.dirname(from);
  const links: Link[] = [];
  await archive.visit(posix.join(folder, '_rels', `${posix.basename(from)}.rels`), {
    open(_name, { Id: id, Type: type, Target: target }) {
      if (!id || !type || !target) return;
      const part = posix.resolve('/', folder, target).slice(1).toLowerCase();
      links.push({ id, type: posix.basename(type), part });
    },
  });
  return links;
}

export const partOfType = (links: Link[], type: string): string =>
  links.find((link) => link.type === type)?.part ?? '';
