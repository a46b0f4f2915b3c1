import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  build: {
    outDir: '../dist/learner',
    emptyOutDir: true,
    // The Content-Security-Policy allows no font or translation from a data: address.
    assetsInlineLimit: 0,
    // React, the router and MUI, which every screen needs.
    chunkSizeWarningLimit: 700,
  },
});
