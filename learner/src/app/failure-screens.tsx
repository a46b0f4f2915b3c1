import ErrorOutlineRounded from '@mui/icons-material/ErrorOutlineRounded';
import { Button } from '@mui/material';
import { Component, type ReactNode } from 'react';
import { isRouteErrorResponse, useRouteError } from 'react-router';
import { FullPage, Notice } from '../components/states';
import { bootWording } from '../lib/i18n/i18n';

const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

function Failure({ title, text }: { title: string; text: string }): ReactNode {
  const { refresh, home } = bootWording();
  return (
    <FullPage>
      <Notice heading="h1" icon={<ErrorOutlineRounded />} tone="error" title={title} text={text}>
        <Button variant="contained" onClick={() => location.reload()}>
          {refresh}
        </Button>
        <Button variant="outlined" href="/">
          {home}
        </Button>
      </Notice>
    </FullPage>
  );
}

export function RouteFailure(): ReactNode {
  const error = useRouteError();
  const text = isRouteErrorResponse(error)
    ? `${error.status} ${error.statusText}`
    : messageOf(error);
  return <Failure title={bootWording().routeFailed} text={text} />;
}

interface Crash {
  message?: string;
}

/** Catches what goes wrong outside any route. */
export class CrashBoundary extends Component<{ children: ReactNode }, Crash> {
  override state: Crash = {};

  static getDerivedStateFromError(error: unknown): Crash {
    return { message: messageOf(error) };
  }

  override render(): ReactNode {
    const { message } = this.state;
    return message === undefined ? (
      this.props.children
    ) : (
      <Failure title={bootWording().crashed} text={message} />
    );
  }
}
