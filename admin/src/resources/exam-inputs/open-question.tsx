import { MAX_QUESTIONS } from '@hangil/shared/exams/constants';
import type { Question, Section } from '@hangil/shared/exams/paper';
import ArrowForwardRounded from '@mui/icons-material/ArrowForwardRounded';
import ContentCopyRounded from '@mui/icons-material/ContentCopyRounded';
import DriveFileMoveOutlined from '@mui/icons-material/DriveFileMoveOutlined';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { MenuButton } from '../../components/menu-button';
import { draftId } from '../../components/random';
import type { Bound } from '../../generator/inputs/bound';
import { useWording } from '../../providers/wording';
import type { Spot } from './moves';
import { PassageFields } from './passage-fields';
import { QuestionFields } from './question-fields';
import type { Paper } from './use-paper';

interface OpenQuestionProps {
  paper: Paper;
  section: Bound<Section>;
  question: Bound<Question>;
  spot: Spot;
  firstNumber: number;
}

export function OpenQuestion(props: OpenQuestionProps): ReactNode {
  const { paper, section, question, spot, firstNumber } = props;
  const { t } = useWording();
  const { id, passageId } = question.value;
  const all = paper.sections.value.flatMap(({ questions }) => questions);
  const next = all[all.findIndex((one) => one.id === id) + 1];
  const categories = all.flatMap((one) => (one.id !== id && one.category.trim()) || []);
  const destinations = paper.sections.value
    .map(({ name }, to) => ({
      key: String(to),
      label: name || t('paper.section', { number: to + 1 }),
      choose: () => paper.sendTo(id, to),
    }))
    .toSpliced(spot.section, 1);
  const duplicate = (): void =>
    paper.insert(spot.section, spot.question + 1, {
      ...structuredClone(question.value),
      id: draftId(),
    });

  return (
    <>
      <QuestionFields
        question={question}
        categories={[...new Set(categories)].toSorted()}
        needsSound={section.value.skill === 'listen' && !section.value.audioId && !passageId}
      >
        <PassageFields section={section} at={spot.question} firstNumber={firstNumber} />
      </QuestionFields>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1, ml: -1 }}>
        {all.length < MAX_QUESTIONS && (
          <Button startIcon={<ContentCopyRounded />} onClick={duplicate}>
            {t('paper.duplicate')}
          </Button>
        )}
        {destinations.length > 0 && (
          <MenuButton startIcon={<DriveFileMoveOutlined />} choices={destinations}>
            {t('paper.moveQuestion')}
          </MenuButton>
        )}
        {next && (
          <Button startIcon={<ArrowForwardRounded />} onClick={() => paper.jumpTo(next.id)}>
            {t('paper.next')}
          </Button>
        )}
      </Box>
    </>
  );
}
