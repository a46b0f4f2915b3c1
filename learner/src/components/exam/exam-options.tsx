import type { AnswerValue, ShownQuestion } from '@hangil/shared/exams/attempt';
import type { Language } from '@hangil/shared/language/languages';
import CheckRounded from '@mui/icons-material/CheckRounded';
import CloseRounded from '@mui/icons-material/CloseRounded';
import { Box } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { Tag } from '../tag';
import { ExamPicture } from './exam-picture';
import { ExamText } from './exam-text';

const row = {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  minHeight: 54,
  px: 1.5,
  py: 1,
  border: 2,
  borderRadius: 1.75,
  fontSize: '1.125rem',
  fontWeight: 600,
  // The radio button covers the row unseen, so the focus ring is drawn around all of it.
  '& input': {
    position: 'absolute',
    inset: 0,
    width: 1,
    height: 1,
    m: 0,
    appearance: 'none',
    borderRadius: 'inherit',
    cursor: 'pointer',
  },
};

/** The paper's ①, which is filled in when chosen, as on an answer sheet. */
const bubble = {
  flex: 'none',
  display: 'grid',
  placeItems: 'center',
  width: 28,
  height: 28,
  border: '1.5px solid',
  borderRadius: '50%',
  fontSize: '0.9375rem',
  fontWeight: 800,
  lineHeight: 1,
};

interface Props {
  options: ShownQuestion['options'];
  language: Language;
  given: AnswerValue | undefined;
  /** Without it the options are only read. */
  onChoose?: (index: number) => void;
  /** The key. With it, the key and the given answer are marked. */
  correct?: number | null;
}

export function ExamOptions({ options, language, given, onChoose, correct }: Props): ReactNode {
  const t = useNamespace('exams');
  const { t: app } = useWording();
  const name = useId();
  const marked = typeof correct === 'number';
  const pictures = options.some(({ image }) => image);
  return (
    <Box
      role={onChoose ? 'radiogroup' : 'group'}
      aria-label={app('study.options')}
      sx={{
        display: 'grid',
        gridTemplateColumns: `repeat(${pictures ? 2 : 1}, minmax(0, 1fr))`,
        gap: 1,
      }}
    >
      {options.map(({ text, image }, index) => {
        const chosen = index === given;
        const tone = index === correct ? 'success' : chosen && (marked ? 'error' : 'primary');
        return (
          <Box
            key={index}
            component={onChoose ? 'label' : 'div'}
            sx={{
              ...row,
              ...(pictures && { flexDirection: 'column', alignItems: 'start', gap: 0.75, px: 1 }),
              borderColor: tone ? `${tone}.ink` : 'divider',
              bgcolor: tone ? `${tone}.soft` : 'background.paper',
            }}
          >
            {onChoose && (
              <input type="radio" name={name} checked={chosen} onChange={() => onChoose(index)} />
            )}
            <Box
              component="span"
              sx={{
                ...bubble,
                ...(chosen && {
                  bgcolor: `${tone}.ink`,
                  borderColor: `${tone}.ink`,
                  color: 'background.paper',
                }),
              }}
            >
              {index + 1}
            </Box>
            <Box component="span" sx={{ flex: 1, minWidth: 0, width: 1 }}>
              {image && (
                <ExamPicture link={image} label={t('paper.optionPicture', { number: index + 1 })} />
              )}
              <ExamText text={text} language={language} />
              {marked && tone && (
                <Box
                  component="span"
                  sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', ml: -1.25 }}
                >
                  {index === correct && (
                    <Tag tone={tone}>
                      <CheckRounded />
                      {app('study.rightAnswer')}
                    </Tag>
                  )}
                  {chosen && (
                    <Tag tone={tone}>
                      {index !== correct && <CloseRounded />}
                      {app('study.yourAnswer')}
                    </Tag>
                  )}
                </Box>
              )}
            </Box>
          </Box>
        );
      })}
    </Box>
  );
}
