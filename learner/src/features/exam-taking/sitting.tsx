import type { Attempt } from '@hangil/shared/exams/attempt';
import { Button } from '@mui/material';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { api } from '../../lib/api';
import { flush } from '../../lib/exam/exam-queue';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { toast } from '../../lib/toast';
import { bookmarksOf, forgetBookmarks } from './bookmarks';
import { FinishDialog } from './dialogs/finish-dialog';
import { LeaveDialog } from './dialogs/leave-dialog';
import { ReportButton } from '../../components/exam/report-button';
import { ExamRoom } from './room/exam-room';
import { SaveMark, SaveWarnings } from './room/save-state';
import { Timer } from './room/timer';
import { questionsIn } from './sheet';
import { TimeUp } from './time-up';
import { useLiveAttempt } from './use-live-attempt';
import { useMediaAhead } from './use-media-ahead';
import { usePaths } from '../../lib/exam/use-paths';
import { useMovedDueTime } from './use-moved-due-time';
import { useSheet } from './use-sheet';
import { useTicking } from './use-ticking';

/** An attempt that is under way: which sections are open, and the ways in which it ends. */
export function Sitting({ userId, first }: { userId: string; first: Attempt }): ReactNode {
  const t = useNamespace('exams');
  const navigate = useNavigate();
  const paths = usePaths();
  const { attempt, clock, unsure, update } = useLiveAttempt(first);
  const sheet = useSheet(userId, attempt, clock);
  useMediaAhead(attempt);
  useMovedDueTime(attempt);
  const [asking, setAsking] = useState<{ to: 'leave' | 'submit' | 'finish'; at: number }>();
  const submittedHere = useRef(false);
  const { id, sections, status } = attempt;

  const at = useTicking(() =>
    sections.findIndex(({ endsAt }) => !endsAt || Date.parse(endsAt) > clock.now()),
  );
  const section = sections[at];
  const open = sections.filter(({ endsAt }) => endsAt === section?.endsAt);
  const isLast = at + open.length === sections.length;
  // A question about one section must not be left standing over the next.
  const asked = asking?.at === at ? asking.to : undefined;
  const close = (): void => setAsking(undefined);

  async function afterSaving(request: () => Promise<Attempt>): Promise<void> {
    const count = await flush(userId, id);
    if (count > 0) throw new Error(t('finish.unsent', { count }));
    await update(request);
  }
  const submit = (): Promise<void> =>
    afterSaving(() => {
      submittedHere.current = true;
      return api('POST /attempts/{id}/submit', { params: { id } });
    });
  // The teacher may have given more time since the server was last heard.
  async function submitAtTime(): Promise<void> {
    if (attempt.withheldUntil) {
      const state = await api('GET /attempts/{id}/state', { params: { id } });
      const extended = (state.sectionEnds.at(-1) ?? '') > (sections.at(-1)?.endsAt ?? '');
      if (state.status === 'open' && extended && (state.deadline ?? '') > state.serverTime)
        return update(() => Promise.resolve(state));
    }
    return submit();
  }
  const finish = (sectionId: string): Promise<void> =>
    afterSaving(() =>
      api('POST /attempts/{id}/sections/{sectionId}/finish', { params: { id, sectionId } }),
    );

  const shownAt = useRef(at);
  const onSectionChange = useEffectEvent(() => {
    void flush(userId, id);
    if (section && shownAt.current >= 0) toast.info(t('room.sectionBegun', { name: section.name }));
  });
  useEffect(() => {
    if (shownAt.current !== at) onSectionChange();
    shownAt.current = at;
  }, [at]);

  const onSubmitted = useEffectEvent(() => {
    void flush(userId, id);
    forgetBookmarks(id);
    // A result that is withheld does not say whether time ran out.
    const timedOut = attempt.result?.timedOut ?? !section;
    const elsewhere = !submittedHere.current && !timedOut;
    toast.success(t(elsewhere ? 'finish.submittedElsewhere' : 'finish.submitted'));
    void navigate(paths.result(id), { replace: true });
  });
  useEffect(() => {
    if (status === 'submitted') onSubmitted();
  }, [status]);

  if (!section) return <TimeUp attemptId={id} submit={submitAtTime} />;
  return (
    <>
      <ExamRoom
        key={section.id}
        paper={attempt}
        open={open}
        sheet={sheet}
        bookmarks={bookmarksOf(id)}
        onLeave={() =>
          section.endsAt ? setAsking({ to: 'leave', at }) : void navigate(paths.exit)
        }
        status={
          <>
            <SaveMark attemptId={id} />
            <Timer clock={clock} endsAt={section.endsAt} />
          </>
        }
        notices={<SaveWarnings attemptId={id} unsure={unsure && section.endsAt !== null} />}
        tools={(question) => <ReportButton attemptId={id} question={question} />}
        end={{
          label: t(isLast ? 'finish.submit' : 'finish.section'),
          onPress: () => setAsking({ to: isLast ? 'submit' : 'finish', at }),
        }}
        panelActions={
          !isLast && (
            <Button onClick={() => setAsking({ to: 'submit', at })}>{t('finish.submitAll')}</Button>
          )
        }
      />
      {asked === 'leave' && <LeaveDialog onClose={close} />}
      {(asked === 'submit' || asked === 'finish') && (
        <FinishDialog
          section={asked === 'finish' ? section.name : undefined}
          questions={questionsIn(attempt, asked === 'finish' ? open : sections.slice(at))}
          sheet={sheet}
          confirm={asked === 'finish' ? () => finish(section.id) : submit}
          onClose={close}
        />
      )}
    </>
  );
}
