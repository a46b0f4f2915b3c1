import { createStore } from './store';

const TOAST_MS = 3000;
const API_ERROR_TOAST_MS = 5000;
const MOST_SHOWN = 3;

interface Toast {
  id: number;
  tone: 'success' | 'info' | 'error';
  message: string;
}

export const toasts = createStore<Toast[]>([]);
let lastId = 0;

function dismissToast(id: number): void {
  toasts.set(toasts.get().filter((one) => one.id !== id));
}

function show(tone: Toast['tone'], message: string, milliseconds: number): void {
  const id = ++lastId;
  const others = toasts.get().filter((one) => one.message !== message);
  toasts.set([...others, { id, tone, message }].slice(-MOST_SHOWN));
  setTimeout(() => dismissToast(id), milliseconds);
}

export const toast = {
  success: (message: string): void => show('success', message, TOAST_MS),
  info: (message: string): void => show('info', message, TOAST_MS),
  apiError: (message: string): void => show('error', message, API_ERROR_TOAST_MS),
};
