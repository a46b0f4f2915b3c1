import {
  Box,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  Typography,
} from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useWording } from '../../providers/wording';
import { useDayWording } from './day-wording';
import type { Plotted } from './series';

function Numbers({ title, parts, step, series, format }: Plotted & { title: string }): ReactNode {
  const { t } = useWording();
  const { formatDays } = useDayWording();
  return (
    <TableContainer tabIndex={0} sx={{ maxHeight: 320, mb: 1 }}>
      <Table stickyHeader aria-label={title} sx={{ whiteSpace: 'nowrap' }}>
        <TableHead>
          <TableRow>
            <TableCell>{t(`dashboard.steps.${step}`)}</TableCell>
            {series.map(({ label }) => (
              <TableCell key={label} align="right">
                {label}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {parts.map((part, at) => (
            <TableRow key={part.from}>
              <TableCell component="th" scope="row">
                {formatDays(part)}
              </TableCell>
              {series.map(({ label, values }) => (
                <TableCell key={label} align="right">
                  {format(values[at] ?? 0)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}

interface ExplanationProps {
  title: string;
  meaning: string;
  plotted?: Plotted;
}

/** A chart in words and numbers, folded away. */
export function Explanation({ title, meaning, plotted }: ExplanationProps): ReactNode {
  const { t } = useWording();
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <Box
        component="summary"
        sx={{ py: 1.5, cursor: 'pointer', color: 'primary.main', fontSize: 14, fontWeight: 700 }}
      >
        {t(plotted ? 'dashboard.numbers' : 'dashboard.meaning')}
      </Box>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 1.5, maxWidth: 720 }}>
        {meaning}
      </Typography>
      {isOpen && plotted && <Numbers title={title} {...plotted} />}
    </details>
  );
}
