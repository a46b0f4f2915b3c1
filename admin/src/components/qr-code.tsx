import { create } from 'qrcode';
import type { ReactNode } from 'react';

const QUIET_ZONE = 4;

/** Black on white in either theme, since some cameras read nothing else. */
export function QrCode(props: { text: string; title: string; width: number | string }): ReactNode {
  const { size, data } = create(props.text).modules;
  const side = size + 2 * QUIET_ZONE;
  const squares = Array.from(data, (dark, at) =>
    dark ? `M${(at % size) + QUIET_ZONE} ${Math.floor(at / size) + QUIET_ZONE}h1v1h-1z` : '',
  );
  return (
    <svg viewBox={`0 0 ${side} ${side}`} style={{ width: props.width }} shapeRendering="crispEdges">
      <title>{props.title}</title>
      <rect width={side} height={side} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
