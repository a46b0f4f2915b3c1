import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: '/managerment/',
  plugins: [react()],
  build: {
    outDir: '../dist/admin',
    emptyOutDir: true,
    // The Content-Security-Policy allows no font from a data: address.
    assetsInlineLimit: 0,
    // Staff load react-admin and MUI once, and every screen needs them.
    chunkSizeWarningLimit: 1300,
  },
});
