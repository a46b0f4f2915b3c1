import { createContext, type ReactNode, use, useLayoutEffect, useState } from 'react';

const FIRST_LAYER = 50;
const LAYER_STEP = 10;

const OpenLayers = createContext<Set<number> | null>(null);

export function DialogProvider({ children }: { children: ReactNode }): ReactNode {
  const [layers] = useState(() => new Set<number>());
  return <OpenLayers value={layers}>{children}</OpenLayers>;
}

/** The z-index of a dialog that has just opened: a step above the highest open one. */
export function useDialogLayer(): number {
  const layers = use(OpenLayers);
  if (!layers) throw new Error('A dialog must be used inside <DialogProvider>.');
  const [layer, setLayer] = useState(FIRST_LAYER);
  useLayoutEffect(() => {
    const taken = Math.max(FIRST_LAYER - LAYER_STEP, ...layers) + LAYER_STEP;
    layers.add(taken);
    // oxlint-disable-next-line react/set-state-in-effect -- two dialogs may open in one render, and only an effect sees the other
    setLayer(taken);
    return () => void layers.delete(taken);
  }, [layers]);
  return layer;
}
