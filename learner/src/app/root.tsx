import { loginPath } from '@hangil/shared/users/session-storage';
import { Box } from '@mui/material';
import { type ReactNode, useEffect, useLayoutEffect } from 'react';
import { Outlet, useLocation, useNavigate, useNavigation } from 'react-router';
import { Loading } from '../components/states';
import { keepSendingExamEntries } from '../lib/exam/exam-queue';
import { login } from '../lib/login-store';
import { stopSpeaking } from '../lib/speech';
import { useStore } from '../lib/store';
import { keepSendingAnswers } from '../lib/study/answer-queue';

const overlay = {
  position: 'fixed',
  inset: 0,
  zIndex: 20,
  display: 'grid',
  placeItems: 'center',
  bgcolor: 'background.default',
  // The delay spares a quick change of screen a flash.
  animation: 'arrive 150ms 200ms backwards',
};

/** What happens around every route. */
export function Root(): ReactNode {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const { state } = useNavigation();
  const { user, expired } = useStore(login);
  const userId = user?.id;

  useLayoutEffect(() => {
    window.scrollTo(0, 0);
    return stopSpeaking;
  }, [pathname]);

  useEffect(() => (userId ? keepSendingAnswers(userId) : undefined), [userId]);
  useEffect(() => (userId ? keepSendingExamEntries(userId) : undefined), [userId]);

  useEffect(() => {
    if (!expired) return;
    login.set({ token: null, user: null });
    if (pathname !== '/login') void navigate(loginPath(pathname + search), { replace: true });
  }, [expired, pathname, search, navigate]);

  return (
    <>
      <Outlet />
      {state === 'loading' && (
        <Box sx={overlay}>
          <Loading />
        </Box>
      )}
    </>
  );
}
