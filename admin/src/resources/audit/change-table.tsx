import type { Line } from '@hangil/shared/audit/reader';
import { Box, Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { FoldButton } from '../../components/ordered/fold';
import { useWording } from '../../providers/wording';
import { MarkedText } from './marked-text';

const FIRST_LINES = 15;
const FOLDED_BEYOND = 240;

type Side = 'before' | 'after';

/** On a phone a field's label takes a row of its own, so that its two values stay side by side. */
const rowStyle = (sides: number): object => ({
  display: 'grid',
  gridTemplateColumns: {
    xs: `repeat(${sides}, minmax(0, 1fr))`,
    md: `minmax(0, 3fr) repeat(${sides}, minmax(0, ${8 / sides}fr))`,
  },
  gap: '4px 16px',
  py: 1.25,
  overflowWrap: 'anywhere',
  textAlign: 'left',
  '& > *': { p: 0 },
});

function ChangeRow({ line, sides }: { line: Line; sides: Side[] }): ReactNode {
  const { t } = useWording();
  const [open, setOpen] = useState(false);
  const long = sides.some((side) => line[side].length > FOLDED_BEYOND);
  const folded = { display: '-webkit-box', WebkitBoxOrient: 'vertical', WebkitLineClamp: 4 };
  return (
    <Box component="tr" sx={{ ...rowStyle(sides.length), borderTop: 1, borderColor: 'divider' }}>
      <Box
        component="th"
        scope="row"
        sx={{ gridColumn: { xs: '1 / -1', md: 'auto' }, fontWeight: 700 }}
      >
        <div>{line.label}</div>
        {long && (
          <FoldButton open={open} toggle={() => setOpen(!open)}>
            {t('audit.wholeText')}
          </FoldButton>
        )}
      </Box>
      {sides.map((side) => (
        <Box key={side} component="td" sx={{ whiteSpace: 'pre-line' }}>
          <Box sx={{ overflow: 'hidden', ...(long && !open && folded) }}>
            {line[side] ? (
              <MarkedText line={line} side={side} marked={sides.length > 1} />
            ) : (
              <Box component="span" sx={{ color: 'text.secondary', fontStyle: 'italic' }}>
                {t('audit.empty')}
              </Box>
            )}
          </Box>
        </Box>
      ))}
    </Box>
  );
}

/** A record that was added has no before, and one that was deleted no after. */
export function ChangeTable({ lines, both }: { lines: Line[]; both: boolean }): ReactNode {
  const { t } = useWording();
  const [all, setAll] = useState(false);
  const sides = (['before', 'after'] as const).filter(
    (side) => both || lines.some((line) => line[side]),
  );
  return (
    <div>
      <Box
        component="table"
        aria-label={t('fields.changes')}
        sx={{ width: 1, borderCollapse: 'collapse' }}
      >
        <thead>
          <Box component="tr" sx={{ ...rowStyle(sides.length), color: 'text.secondary', pt: 0 }}>
            <Box
              component="th"
              scope="col"
              sx={{
                position: { xs: 'absolute', md: 'static' },
                clipPath: { xs: 'inset(50%)', md: 'none' },
              }}
            >
              {t('audit.field')}
            </Box>
            {sides.map((side) => (
              <Box key={side} component="th" scope="col">
                {t(`audit.${side}`)}
              </Box>
            ))}
          </Box>
        </thead>
        <tbody>
          {lines.slice(0, all ? undefined : FIRST_LINES).map((line, at) => (
            <ChangeRow key={at} line={line} sides={sides} />
          ))}
        </tbody>
      </Box>
      {lines.length > FIRST_LINES && (
        <Button variant="outlined" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t('audit.fewerChanges') : t('audit.allChanges', { count: lines.length })}
        </Button>
      )}
    </div>
  );
}
