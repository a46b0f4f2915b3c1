import { loginPath } from '@hangil/shared/users/session-storage';
import { useLocation, useNavigate } from 'react-router';
import { useAuth } from '../../lib/auth';

/** Runs an action for a member, and leads a visitor to the login page and then back. */
export function useLogin(backToComment?: string): (action: () => void) => void {
  const { user } = useAuth();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const back = pathname + (backToComment ? `?comment=${backToComment}` : search);
  return (action) => (user ? action() : void navigate(loginPath(back)));
}
