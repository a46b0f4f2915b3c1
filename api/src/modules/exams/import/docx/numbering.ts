import type { StyleChain } from './styles';
import { child, childrenOf, type Element, valueOf } from './xml';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ROMAN = 'I II III IV V VI VII VIII IX X XI XII XIII XIV XV'.split(' ');
const CIRCLED = '①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳';
const SIGNS: Partial<Record<string, ArrayLike<string>>> = {
  upperLetter: LETTERS,
  lowerLetter: LETTERS.toLowerCase(),
  upperRoman: ROMAN,
  lowerRoman: ROMAN.map((numeral) => numeral.toLowerCase()),
  decimalEnclosedCircle: CIRCLED,
  decimalEnclosedCircleChinese: CIRCLED,
  ganada: '가나다라마바사아자차카타파하',
  chosung: 'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ',
};

const atLevel = (parent: Element | undefined, name: string, level: number): Element | undefined =>
  childrenOf(parent, name).find(({ attributes }) => Number(attributes.ilvl) === level);

/** Word stores no list numbers. This counts them as Word does, so ask in the document's order. */
export class Numbering {
  readonly #part: Element;
  readonly #chainOf: StyleChain;
  /** Lists with one definition share their counters, until one of them overrides the start. */
  readonly #counters = new Map<Element, (number | undefined)[]>();
  readonly #restarted = new Set<Element>();

  constructor(part: Element, chainOf: StyleChain) {
    this.#part = part;
    this.#chainOf = chainOf;
  }

  /** The label that Word prints before a paragraph, and the run properties of its level. */
  next(paragraph: Element): { label: string; properties?: Element } | undefined {
    const styles = this.#chainOf(valueOf(paragraph, 'pPr', 'pStyle'));
    const stated = (name: string): string | undefined =>
      [paragraph, ...styles].map((one) => valueOf(one, 'pPr', 'numPr', name)).find(Boolean);
    const list = this.#list(stated('numId'));
    const definition = this.#definition(list);
    if (!definition) return undefined;

    const ofStyle = childrenOf(definition, 'lvl').find((one) =>
      styles.some(({ attributes }) => attributes.styleId === valueOf(one, 'pStyle')),
    );
    const depth = Number(stated('ilvl') ?? ofStyle?.attributes.ilvl ?? 0);
    const levelAt = (at: number): Element | undefined =>
      child(atLevel(list, 'lvlOverride', at), 'lvl') ?? atLevel(definition, 'lvl', at);
    const startAt = (at: number): number =>
      Number(
        valueOf(atLevel(list, 'lvlOverride', at), 'startOverride') ??
          valueOf(levelAt(at), 'start') ??
          1,
      );
    const level = levelAt(depth);
    if (!level || !(depth >= 0 && depth < 9)) return undefined;

    const counters = (this.#counters.get(definition) ?? []).map((count, at) =>
      at > depth && valueOf(levelAt(at), 'lvlRestart') !== '0' ? undefined : count,
    );
    const restart = child(atLevel(list, 'lvlOverride', depth), 'startOverride');
    const last = restart && !this.#restarted.has(restart) ? undefined : counters[depth];
    if (restart) this.#restarted.add(restart);
    counters[depth] = last === undefined ? startAt(depth) : last + 1;
    this.#counters.set(definition, counters);

    if (valueOf(level, 'numFmt') === 'bullet') return { label: '•' };
    const label = (valueOf(level, 'lvlText') ?? '').replace(/%(\d)/g, (_, place: string) => {
      const at = Number(place) - 1;
      const count = counters[at] ?? startAt(at);
      return SIGNS[valueOf(levelAt(at), 'numFmt') ?? '']?.[count - 1] ?? String(count);
    });
    return { label, properties: child(level, 'rPr') };
  }

  #list(id: string | undefined): Element | undefined {
    return childrenOf(this.#part, 'num').find(({ attributes }) => attributes.numId === id);
  }

  #definition(list: Element | undefined): Element | undefined {
    const all = childrenOf(this.#part, 'abstractNum');
    const own = all.find((one) => one.attributes.abstractNumId === valueOf(list, 'abstractNumId'));
    const link = valueOf(own, 'numStyleLink');
    return link ? all.find((one) => valueOf(one, 'styleLink') === link) : own;
  }
}
