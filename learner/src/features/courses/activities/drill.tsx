import { Box, Button, Typography } from '@mui/material';
import { Fragment, type ReactNode, useEffect, useRef, useState } from 'react';
import { Callout } from '../../../components/callout';
import { ProgressBar } from '../../../components/progress-bar';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';

/** Whether this is the lesson's running drill, and how it becomes that. */
export interface Turn {
  mine: boolean;
  take: () => void;
}

interface Props<Item> {
  items: Item[];
  turn: Turn;
  lead: string;
  /** Stands under the result. */
  remark?: string;
  onStart?: () => void;
  children: (item: Item, done: (right: boolean) => void) => ReactNode;
}

/** Asks about each item in turn. One that is left for another drill keeps its place. */
export function Drill<Item>(props: Props<Item>): ReactNode {
  const { items, turn, lead, remark, onStart, children } = props;
  const { t: app } = useWording();
  const t = useNamespace('courses');
  const [results, setResults] = useState<boolean[]>([]);
  const [at, total] = [results.length, items.length];
  const item = items[at];
  const finished = item === undefined;
  const [frame, button] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];

  useEffect(() => {
    const shown = frame.current ?? button.current;
    if (!turn.mine || !shown) return undefined;
    // The control that had the focus has gone, and a question may not take it.
    if (!shown.contains(document.activeElement)) shown.focus({ preventScroll: true });
    // A verdict makes the question taller, and on a phone pushes its buttons off the screen.
    const observer = new ResizeObserver(() => shown.scrollIntoView({ block: 'nearest' }));
    observer.observe(shown);
    return () => observer.disconnect();
  }, [turn.mine, at, frame, button]);

  if (turn.mine && !finished)
    return (
      <Box
        ref={frame}
        tabIndex={-1}
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr)',
          gap: 1.5,
          '&&': { outline: 0 },
          // A phone has no room for the page's whole scroll padding.
          scrollMarginBlock: -24,
        }}
      >
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
          <ProgressBar share={at / total} label={app('study.progress')} />
          <Typography variant="body2" color="textSecondary">
            {at + 1}/{total}
          </Typography>
        </Box>
        <Fragment key={at}>{children(item, (right) => setResults([...results, right]))}</Fragment>
      </Box>
    );

  const right = results.filter(Boolean).length;
  return (
    <>
      {finished ? (
        <Callout tone={right === total ? 'success' : 'info'}>
          <b>{t('drill.result', { right, total })}</b> {remark}
        </Callout>
      ) : (
        <Typography color="textSecondary">{lead}</Typography>
      )}
      <Button
        ref={button}
        variant="outlined"
        onClick={() => {
          if (finished) setResults([]);
          if (finished || at === 0) onStart?.();
          turn.take();
        }}
        sx={{ justifySelf: { sm: 'start' }, minWidth: 160, scrollMarginTop: 120 }}
      >
        {finished ? t('drill.again') : at > 0 ? t('drill.resume') : t('drill.start')}
      </Button>
    </>
  );
}
