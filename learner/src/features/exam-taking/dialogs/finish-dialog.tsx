import type { ShownQuestion } from '@hangil/shared/exams/attempt';
import { Box, Button, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Callout } from '../../../components/callout';
import { Dialog } from '../../../components/dialog';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { type Sheet, unansweredOf } from '../sheet';

const MOST_LISTED = 15;

const numbersOf = (questions: ShownQuestion[]): string =>
  questions
    .slice(0, MOST_LISTED)
    .map(({ number }) => number)
    .join(', ') + (questions.length > MOST_LISTED ? '…' : '');

interface Props {
  /** The name of the section to end. Without one, the whole exam is submitted. */
  section?: string;
  /** Those that this would close. */
  questions: ShownQuestion[];
  sheet: Sheet;
  confirm: () => Promise<void>;
  onClose: () => void;
}

export function FinishDialog({ section, questions, sheet, confirm, onClose }: Props): ReactNode {
  const t = useNamespace('exams');
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<string>();
  const unanswered = unansweredOf(questions, sheet);
  const flagged = questions.filter(({ id }) => sheet.isFlagged(id));
  const whole = section === undefined;

  // After a success it stays busy, until the next section or the result takes its place.
  function send(): void {
    setSending(true);
    setProblem(undefined);
    confirm().catch((error: Error) => {
      setProblem(error.message);
      setSending(false);
    });
  }

  return (
    <Dialog
      title={whole ? t('finish.submitTitle') : t('finish.sectionTitle', { name: section })}
      // An answer given now could miss the submission.
      onClose={() => sending || onClose()}
      actions={
        <>
          <Button variant="outlined" disabled={sending} onClick={onClose}>
            {t('finish.back')}
          </Button>
          <Button variant="contained" loading={sending} onClick={send}>
            {t(whole ? 'finish.confirmSubmit' : 'finish.confirmSection')}
          </Button>
        </>
      }
    >
      <Box sx={{ display: 'grid', gap: 1.5 }}>
        <Callout tone={unanswered.length > 0 ? 'warning' : 'success'}>
          {unanswered.length > 0
            ? t('finish.unanswered', { count: unanswered.length, numbers: numbersOf(unanswered) })
            : t('finish.allAnswered')}
        </Callout>
        {flagged.length > 0 && (
          <Callout tone="info">{t('finish.flagged', { numbers: numbersOf(flagged) })}</Callout>
        )}
        <Typography color="textSecondary">
          {t(whole ? 'finish.submitText' : 'finish.sectionText')}
        </Typography>
        {problem && (
          <Callout tone="error">
            <b>{t(whole ? 'finish.submitFailed' : 'finish.sectionFailed')}</b>
            <div>{problem}</div>
          </Callout>
        )}
      </Box>
    </Dialog>
  );
}
