import { Component, type ReactNode, Suspense } from 'react';
import { Failed, Loading } from '../../components/states';
import { i18n } from '../../lib/i18n/i18n';

interface State {
  error?: Error;
}

/** Holds what downloads later. If that never comes, the top of the page still works. */
export class BelowTheFold extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override render(): ReactNode {
    const { error } = this.state;
    // A browser never asks again for a script that failed, short of a reload.
    if (error)
      return <Failed title={i18n.t('home.failed')} error={error} retry={() => location.reload()} />;
    return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
  }
}
