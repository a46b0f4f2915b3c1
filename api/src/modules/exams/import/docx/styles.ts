import { STYLE } from '../styled';
import { child, childrenOf, type Element, valueOf } from './xml';

/** A style and those that it is based on, nearest first. */
export type StyleChain = (id: string | undefined) => Element[];

export function styleChains(styles: Element): StyleChain {
  const byId = new Map(childrenOf(styles, 'style').map((one) => [one.attributes.styleId, one]));
  return (id) => {
    const chain: Element[] = [];
    let style = byId.get(id ?? '');
    while (style && !chain.includes(style)) {
      chain.push(style);
      style = byId.get(valueOf(style, 'basedOn') ?? '');
    }
    return chain;
  };
}

/** Run properties, nearest first. */
export type Properties = (Element | undefined)[];

const nearest = (properties: Properties, name: string): Element | undefined =>
  properties.map((one) => child(one, name)).find(Boolean);

export function isOn(properties: Properties, name: string): boolean {
  const element = nearest(properties, name);
  return Boolean(element) && !/^(0|false|off|none|white)$/.test(element?.attributes.val ?? '');
}

/** Black, white and greys are no colour. */
function colourOf(hex = ''): number {
  const [red = 0, green = 0, blue = 0] = Buffer.from(hex.length === 6 ? hex : '', 'hex');
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 40) return 0;
  return red > 2 * Math.max(green, blue) ? STYLE.red : STYLE.colour;
}

export function styleOf(properties: Properties): number {
  const shaded = colourOf(nearest(properties, 'shd')?.attributes.fill) > 0;
  return (
    (isOn(properties, 'u') ? STYLE.underline : 0) |
    (isOn(properties, 'b') ? STYLE.bold : 0) |
    (isOn(properties, 'highlight') || shaded ? STYLE.highlight : 0) |
    colourOf(nearest(properties, 'color')?.attributes.val)
  );
}
