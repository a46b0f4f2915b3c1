import type { Archive } from '../../../../platform/sheets/xlsx/archive';

export interface Element {
  name: string;
  /** By their names without a prefix. */
  attributes: Partial<Record<string, string>>;
  children: Element[];
  text: string;
}

export async function readXml(archive: Archive, part: string): Promise<Element> {
  const root: Element = { name: '', attributes: {}, children: [], text: '' };
  const open = [root];
  await archive.visit(part, {
    open(name, prefixed) {
      const attributes = Object.fromEntries(
        Object.entries(prefixed).map(([key, value]) => [key.slice(key.indexOf(':') + 1), value]),
      );
      const element = { name, attributes, children: [], text: '' };
      open.at(-1)?.children.push(element);
      open.push(element);
    },
    text(text) {
      const element = open.at(-1);
      if (element) element.text += text;
    },
    close: () => void open.pop(),
  });
  return root.children[0] ?? root;
}

export const childrenOf = (parent: Element | undefined, name: string): Element[] =>
  parent?.children.filter((element) => element.name === name) ?? [];

export const child = (parent: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((element, name) => childrenOf(element, name)[0], parent);

export const valueOf = (parent: Element | undefined, ...path: string[]): string | undefined =>
  child(parent, ...path)?.attributes.val;

/** Deleted in a tracked change, or a second copy for older programs. */
const isUnseen = ({ name }: Element): boolean => /^(del|moveFrom|Fallback)$/.test(name);

/** The outermost elements with one of these names, whatever wraps them. */
export const within = (parent: Element, ...names: string[]): Element[] =>
  parent.children.flatMap((element) => {
    if (isUnseen(element)) return [];
    return names.includes(element.name) ? element : within(element, ...names);
  });
