import { QueryClient } from '@tanstack/react-query';

/** Offline, a request fails and offers a retry, where the default would wait without a word. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: false },
    mutations: { networkMode: 'always' },
  },
});

/** Fetches again whatever is shown of these resources, or under these keys. */
export async function refresh(...names: string[]): Promise<void> {
  await Promise.all(names.map((name) => queryClient.invalidateQueries({ queryKey: [name] })));
}
