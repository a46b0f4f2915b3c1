import { isAnswered } from '@hangil/shared/exams/answers';
import type { ShownPaper, ShownQuestion } from '@hangil/shared/exams/attempt';
import CheckRounded from '@mui/icons-material/CheckRounded';
import FlagRounded from '@mui/icons-material/FlagRounded';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { questionsIn, type Section, type Sheet } from '../sheet';

// One rule for all the cells, since a hundred styled buttons would slow every keystroke of an essay.
const cells = {
  '& .cell': {
    position: 'relative',
    display: 'grid',
    placeItems: 'center',
    height: 44,
    p: 0,
    border: '1.5px dashed',
    borderColor: 'text.secondary',
    borderRadius: 1.25,
    bgcolor: 'transparent',
    color: 'text.primary',
    font: 'inherit',
    fontWeight: 700,
  },
  '& button': { cursor: 'pointer' },
  '& .answered': {
    borderStyle: 'solid',
    borderColor: 'primary.ink',
    bgcolor: 'primary.soft',
    color: 'primary.ink',
  },
  '& .current': { border: '3px solid', borderColor: 'text.primary', fontWeight: 900 },
  '& button svg': { position: 'absolute', right: 0, bottom: 0, fontSize: 14 },
  '& svg.flag': { top: -7, right: -5, fontSize: 20, color: 'warning.ink' },
  '& li': { display: 'flex', alignItems: 'center', gap: 0.75 },
  '& li .cell': { width: 20, height: 20, borderRadius: 0.75, '& svg': { fontSize: 14 } },
};

interface Props {
  paper: ShownPaper;
  open: Section[];
  sheet: Sheet;
  currentId?: string;
  onChoose: (question: ShownQuestion) => void;
}

export function NavigationPanel({ paper, open, sheet, currentId, onChoose }: Props): ReactNode {
  const t = useNamespace('exams');
  const firstOpen = paper.sections.findIndex((section) => open.includes(section));

  function cell(question: ShownQuestion): ReactNode {
    const { id, number } = question;
    const [state, flagged] = [
      isAnswered(sheet.answerTo(id)) ? 'answered' : 'unanswered',
      sheet.isFlagged(id),
    ] as const;
    const said = [
      t('paper.question', { number }),
      t(`panel.${state}`),
      flagged && t('panel.flagged'),
    ];
    return (
      <button
        key={id}
        type="button"
        className={`cell ${state} ${id === currentId ? 'current' : ''}`}
        aria-label={said.filter(Boolean).join(', ')}
        aria-current={id === currentId && 'step'}
        onClick={() => onChoose(question)}
      >
        {number}
        {state === 'answered' && <CheckRounded />}
        {flagged && <FlagRounded className="flag" />}
      </button>
    );
  }

  return (
    <Box
      component="nav"
      aria-label={t('panel.title')}
      sx={{ ...cells, display: 'grid', gap: 2, pb: 1 }}
    >
      <Box
        component="ul"
        sx={{
          display: 'grid',
          gridTemplateColumns: '1fr 1fr',
          gap: 0.75,
          m: 0,
          p: 0,
          typography: 'body2',
          color: 'text.secondary',
        }}
      >
        <li>
          <span className="cell current" />
          {t('panel.current')}
        </li>
        <li>
          <span className="cell answered">
            <CheckRounded />
          </span>
          {t('panel.answered')}
        </li>
        <li>
          <span className="cell" />
          {t('panel.unanswered')}
        </li>
        <li>
          <FlagRounded className="flag" />
          {t('panel.flagged')}
        </li>
      </Box>
      {paper.sections.map((section, at) => (
        <div key={section.id}>
          <Typography
            component="h3"
            sx={{ display: 'flex', justifyContent: 'space-between', gap: 1, fontWeight: 800 }}
          >
            {section.name}
            {!open.includes(section) && (
              <Typography component="span" variant="body2" color="textSecondary">
                {t(at < firstOpen ? 'panel.ended' : 'panel.later')}
              </Typography>
            )}
          </Typography>
          {open.includes(section) && (
            <Box
              sx={{
                display: 'grid',
                gridTemplateColumns: 'repeat(auto-fill, minmax(44px, 1fr))',
                gap: 1,
                mt: 1,
              }}
            >
              {questionsIn(paper, [section]).map(cell)}
            </Box>
          )}
        </div>
      ))}
    </Box>
  );
}
