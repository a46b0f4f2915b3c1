import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { beforeAll, expect, test, vi } from 'vitest';
import { useAuth } from '../lib/auth';
import { DialogProvider } from '../lib/dialog-stack';
import { loadEnglish } from '../testing/wording';
import { Dialog } from './dialog';

beforeAll(loadEnglish);

function Dialogs({ names }: { names: string[] }) {
  const [closed, setClosed] = useState<string[]>([]);
  return (
    <DialogProvider>
      {names
        .filter((name) => !closed.includes(name))
        .map((name) => (
          <Dialog key={name} title={name} onClose={() => setClosed([...closed, name])}>
            text
          </Dialog>
        ))}
    </DialogProvider>
  );
}

const layers = () =>
  [...document.querySelectorAll<HTMLElement>('.MuiDialog-root')].map(
    (one) => `${one.querySelector('h2')!.textContent} ${one.style.zIndex}`,
  );

test('each dialog opens ten above the highest open one, from 50', () => {
  const { rerender } = render(<Dialogs names={['a', 'b']} />);
  expect(layers()).toEqual(['a 50', 'b 60']);
  rerender(<Dialogs names={['b', 'c']} />);
  expect(layers()).toEqual(['b 60', 'c 70']);
  rerender(<Dialogs names={['d']} />);
  expect(layers()).toEqual(['d 50']);
});

test('Escape closes only the topmost, and the page scrolls again after the last', async () => {
  const { rerender } = render(<Dialogs names={['a']} />);
  rerender(<Dialogs names={['a', 'b']} />);
  await userEvent.keyboard('{Escape}');
  expect(layers()).toEqual(['a 50']);
  expect(document.body.style.overflow).toBe('hidden');
  await userEvent.click(screen.getByRole('button', { name: 'Close dialog' }));
  expect(layers()).toEqual([]);
  expect(document.body.style.overflow).toBe('');
});

test('a dialog or the login outside its provider is an error', () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const Name = () => useAuth().user?.name;
  expect(() => render(<Name />)).toThrow('<AuthProvider>');
  expect(() =>
    render(
      <Dialog title="a" onClose={() => undefined}>
        text
      </Dialog>,
    ),
  ).toThrow('<DialogProvider>');
});
