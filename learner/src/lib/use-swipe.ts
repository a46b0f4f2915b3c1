import { type DOMAttributes, useRef, useState } from 'react';

const SWIPE_PX = 80;
const TAP_PX = 8;

interface Swipe {
  /** How far the finger has moved sideways. */
  offset: number;
  handlers: DOMAttributes<HTMLElement>;
}

export function useSwipe(actions: Record<'left' | 'right' | 'tap', () => void>): Swipe {
  const start = useRef<number>(undefined);
  const [offset, setOffset] = useState(0);
  const release = (): void => {
    start.current = undefined;
    setOffset(0);
  };
  return {
    offset,
    handlers: {
      onPointerDown({ target, currentTarget, clientX, pointerId, button }) {
        if (button !== 0 || (target instanceof Element && target.closest('button, a, summary')))
          return;
        start.current = clientX;
        currentTarget.setPointerCapture(pointerId);
      },
      onPointerMove({ clientX }) {
        if (start.current !== undefined) setOffset(clientX - start.current);
      },
      onPointerUp({ clientX }) {
        if (start.current === undefined) return;
        const moved = clientX - start.current;
        release();
        if (Math.abs(moved) < TAP_PX) actions.tap();
        else if (Math.abs(moved) > SWIPE_PX) actions[moved > 0 ? 'right' : 'left']();
      },
      onPointerCancel: release,
    },
  };
}
