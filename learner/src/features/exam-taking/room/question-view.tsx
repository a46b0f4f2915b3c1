import type { ShownPaper, ShownQuestion } from '@hangil/shared/exams/attempt';
import FlagRounded from '@mui/icons-material/FlagRounded';
import OutlinedFlagRounded from '@mui/icons-material/OutlinedFlagRounded';
import { Box, Button, Typography } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { ExamOptions } from '../../../components/exam/exam-options';
import { Passage } from '../../../components/exam/passage';
import { QuestionStem } from '../../../components/exam/question-stem';
import { gutter } from '../../../components/page';
import { Tag } from '../../../components/tag';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useKeys } from '../../../lib/use-keys';
import type { Sheet } from '../sheet';
import { WrittenAnswer } from '../../../components/exam/written-answer';

interface Props {
  paper: ShownPaper;
  question: ShownQuestion;
  sheet: Sheet;
  tools: ReactNode;
}

const single = 'minmax(0, 1fr)';

export function QuestionView({ paper, question, sheet, tools }: Props): ReactNode {
  const t = useNamespace('exams');
  const { id, kind, options } = question;
  const { language } = paper;
  const passage = paper.passages.find((one) => one.id === question.passageId);
  const beside = Boolean(passage?.text || passage?.image);
  const [value, flagged] = [sheet.answerTo(id), sheet.isFlagged(id)];
  const choose = (index: number): void => sheet.answer(id, index);
  useKeys(Object.fromEntries(options.map((_, index) => [index + 1, () => choose(index)])));

  const heading = useRef<HTMLHeadingElement>(null);
  const shownPassage = useRef<string>(undefined);
  const passageId = passage?.id;
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    // A passage that has been read need not be scrolled past again.
    if (passageId && passageId === shownPassage.current)
      heading.current?.scrollIntoView({ block: 'nearest' });
    else window.scrollTo(0, 0);
    shownPassage.current = passageId;
  }, [id, passageId]);

  return (
    <Box
      sx={{
        ...gutter,
        display: 'grid',
        gridTemplateColumns: { xs: single, md: beside ? `${single} ${single}` : single },
        alignItems: 'start',
        gap: { xs: 1.5, md: 3 },
        maxWidth: { xs: 720, md: beside ? 1280 : 720 },
        mx: 'auto',
        py: { xs: 1.5, md: 3 },
      }}
    >
      {passage && <Passage passage={passage} language={language} />}
      <Box key={id} sx={{ display: 'grid', gridTemplateColumns: single, gap: 1.5 }}>
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
          <Typography ref={heading} tabIndex={-1} variant="h3" component="h2">
            {t('paper.question', { number: question.number })}
          </Typography>
          <Tag>{t('paper.points', { count: question.points })}</Tag>
          <Button
            aria-pressed={flagged}
            startIcon={flagged ? <FlagRounded /> : <OutlinedFlagRounded />}
            onClick={() => sheet.flag(id, !flagged)}
            sx={{ ml: 'auto', mr: -1, px: 1, color: flagged ? 'warning.ink' : 'text.secondary' }}
          >
            {t('room.flag')}
          </Button>
        </Box>
        <QuestionStem question={question} language={language} />
        {kind === 'choice' ? (
          <ExamOptions options={options} language={language} given={value} onChoose={choose} />
        ) : (
          <WrittenAnswer
            question={question}
            language={language}
            value={value}
            onChange={(typed) => sheet.answer(id, typed)}
          />
        )}
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            justifyContent: 'space-between',
            mx: -1,
            '& > button': { px: 1, color: 'text.secondary', fontSize: '0.875rem' },
          }}
        >
          {tools}
          {typeof value === 'number' && (
            <Button onClick={() => sheet.answer(id, null)}>{t('room.clear')}</Button>
          )}
        </Box>
      </Box>
    </Box>
  );
}
