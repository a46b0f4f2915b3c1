import type { ImportReport } from './importer';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Facts } from '../../components/facts';
import { Tag } from '../../components/tag';
import { UserText } from '../../components/user-text';
import { useWording } from '../../providers/wording';
import { OUTCOME_TONES } from './outcome-counts';

interface LineProps {
  place: { line: number; sheet?: string };
  withSheet: boolean;
  children: ReactNode;
}

export function Line({ place: { line, sheet }, withSheet, children }: LineProps): ReactNode {
  const { t } = useWording();
  return (
    <Box
      component="li"
      sx={{
        display: { sm: 'flex' },
        alignItems: 'baseline',
        gap: 2,
        py: 1.25,
        overflowWrap: 'anywhere',
      }}
    >
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{ flex: `0 0 ${withSheet ? 150 : 88}px` }}
      >
        {withSheet && sheet && <UserText>{`${sheet} · `}</UserText>}
        {line > 0 && t('import.line', { line })}
      </Typography>
      <Box sx={{ flex: 1, minWidth: 0 }}>{children}</Box>
    </Box>
  );
}

interface RemarkLineProps {
  remark: ImportReport['problems'][number];
  withSheet: boolean;
}

export function RemarkLine({ remark, withSheet }: RemarkLineProps): ReactNode {
  return (
    <Line place={remark} withSheet={withSheet}>
      <UserText>{remark.message}</UserText>
    </Line>
  );
}

interface ItemLineProps {
  row: LineProps['place'] & { outcome: keyof typeof OUTCOME_TONES };
  withSheet: boolean;
  title: string;
  facts: (string | undefined)[];
  children: ReactNode;
}

/** A row that goes in, with what happens to it. */
export function ItemLine({ row, withSheet, title, facts, children }: ItemLineProps): ReactNode {
  const { t } = useWording();
  return (
    <Line place={row} withSheet={withSheet}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '1fr auto', lg: '2fr 3fr 96px' },
          alignItems: 'baseline',
          columnGap: 2,
        }}
      >
        <Typography sx={{ fontSize: '1.0625rem', fontWeight: 700 }}>
          <UserText>{title}</UserText>
        </Typography>
        <Box sx={{ order: { xs: 1, lg: 0 }, gridColumn: { xs: 'span 2', lg: 'auto' } }}>
          {children}
          <Facts>
            {facts.map((fact, at) => (
              <span key={at}>{fact && <UserText>{fact}</UserText>}</span>
            ))}
          </Facts>
        </Box>
        <Box sx={{ textAlign: 'right' }}>
          <Tag tone={OUTCOME_TONES[row.outcome]}>{t(`import.outcomes.${row.outcome}`)}</Tag>
        </Box>
      </Box>
    </Line>
  );
}
