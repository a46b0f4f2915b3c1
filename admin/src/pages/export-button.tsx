import type { ReactNode } from 'react';
import { ExportMenu } from '../components/export-menu';
import { api } from '../providers/connection';

export function ExportButton({ id, name }: { id: string; name: string }): ReactNode {
  return (
    <ExportMenu
      name={name}
      fetchAs={(format) =>
        api('GET /admin/vocabulary-groups/{id}/export', { params: { id }, query: { format } })
      }
    />
  );
}
