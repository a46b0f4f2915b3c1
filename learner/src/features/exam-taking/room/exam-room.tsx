import type { ShownPaper, ShownQuestion } from '@hangil/shared/exams/attempt';
import { Box, Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useKeys } from '../../../lib/use-keys';
import type { Bookmarks } from '../bookmarks';
import { questionsIn, type Section, type Sheet, unansweredOf } from '../sheet';
import { NavigationPanel } from './navigation-panel';
import { PanelHolder } from './panel-holder';
import { QuestionView } from './question-view';
import { type End, RoomFooter } from './room-footer';
import { RoomHeader } from './room-header';
import { SectionRecording } from './section-recording';

interface Props {
  paper: ShownPaper;
  /** The sections that may be seen now. */
  open: Section[];
  sheet: Sheet;
  bookmarks?: Bookmarks;
  onLeave: () => void;
  /** What follows the last question. */
  end: End;
  status?: ReactNode;
  notices?: ReactNode;
  tools?: (question: ShownQuestion) => ReactNode;
  panelActions?: ReactNode;
}

/** One question at a time, with the ways to move between them. */
export function ExamRoom({ paper, open, sheet, bookmarks, end, ...slots }: Props): ReactNode {
  const questions = questionsIn(paper, open);
  const [currentId, setCurrentId] = useState(() => bookmarks?.read('question'));
  const [panelOpen, setPanelOpen] = useState(false);
  const at = Math.max(
    0,
    questions.findIndex(({ id }) => id === currentId),
  );
  const question = questions[at];
  const section = open.find(({ id }) => id === question?.sectionId) ?? open[0];
  const unanswered = unansweredOf(questions, sheet).length;

  function goTo({ id }: ShownQuestion): void {
    setCurrentId(id);
    setPanelOpen(false);
    bookmarks?.write('question', id);
  }
  const [previous, next] = [questions[at - 1], questions[at + 1]].map(
    (to) => to && (() => goTo(to)),
  );
  // Taken even at either end, where a focused option would otherwise change the answer.
  useKeys({ ArrowLeft: () => previous?.(), ArrowRight: () => next?.(), Enter: next });

  return (
    <Box sx={{ display: 'flex', minHeight: '100dvh' }}>
      <Box component="main" sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
        <RoomHeader paper={paper} section={section?.name} onLeave={slots.onLeave}>
          {slots.status}
        </RoomHeader>
        {section?.audio && (
          <SectionRecording
            key={section.id}
            id={section.id}
            link={section.audio}
            bookmarks={bookmarks}
          />
        )}
        <Box sx={{ flex: 1 }}>
          {question && (
            <QuestionView
              paper={paper}
              question={question}
              sheet={sheet}
              tools={slots.tools?.(question)}
            />
          )}
        </Box>
        <RoomFooter
          notices={slots.notices}
          previous={previous}
          next={next}
          end={end}
          answered={questions.length - unanswered}
          total={questions.length}
          onOpenPanel={() => setPanelOpen(true)}
        />
      </Box>
      <PanelHolder
        open={panelOpen}
        onClose={() => setPanelOpen(false)}
        actions={
          <>
            <Button variant={unanswered > 0 ? 'outlined' : 'contained'} onClick={end.onPress}>
              {end.label}
            </Button>
            {slots.panelActions}
          </>
        }
      >
        <NavigationPanel
          paper={paper}
          open={open}
          sheet={sheet}
          currentId={question?.id}
          onChoose={goTo}
        />
      </PanelHolder>
    </Box>
  );
}
